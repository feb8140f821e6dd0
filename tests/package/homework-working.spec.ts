// The working: that what it prints is true, and that each format holds it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import MarkdownIt from 'markdown-it';
import {
  evaluated,
  type Functions,
  formulasIn,
  type Reading,
  read,
  type Symbols,
  type Value,
} from './homework/formulas';
import { Fraction } from './homework/fractions';
import { EXERCISE_7_2, SEEDS, smallProblem } from './homework/problems';
import { EXAMPLE, type ExactSettings, nk } from './library-loaded';
import { Random, times } from './library-random';
import { outputOf } from './programs';

const numberOf = (written: string | number) => Fraction.of(written).number;
const dot = (a: Value, b: Value) => [a].flat().reduce((sum, value, j) => sum + value * [b].flat()[j], 0);
/** A point on a line is written (3), which reads as a number. */
const asRead = (values: number[]): Value => (values.length === 1 ? values[0] : values);

/** A rule for any i, a definition in x or z, or a formula in the kernel's own space: none has numbers to check. */
const GENERAL = /_i\b|_j\b|\{ij\}|\{ji\}|(?<![a-z\\])[xz](?![a-z_}])|\\psi|\\mu|\\min|pmatrix|^L =/;

function readingOf(data: { x: (string | number)[][]; y: number[] }, settings: ExactSettings): Reading {
  const x = data.x.map((row) => row.map(numberOf));
  const { degree } = settings.kernel ?? {};
  const kernel = (a: Value, b: Value) => (degree ? (dot(a, b) + 1) ** degree : dot(a, b));
  const indices = x.map((_, i) => i + 1);
  const symbols: Symbols = new Map();
  const each = (name: string, value: (i: number) => Value) => {
    for (const i of indices) symbols.set(`${name}_${i}`, value(i - 1));
  };
  each('x', (i) => asRead(x[i]));
  each('y', (i) => data.y[i]);
  for (const j of indices) for (const i of indices) symbols.set(`G_${i},${j}`, kernel(x[i - 1], x[j - 1]));
  const dualSum = (at: Value, alpha = indices.map((i) => symbols.get(`\\alpha_${i}`) as number)) =>
    dot(
      alpha,
      x.map((point, j) => data.y[j] * kernel(point, at)),
    );
  const objective = (alpha: number[]) =>
    dot(
      alpha,
      x.map((point, i) => (data.y[i] * dualSum(point, alpha)) / 2 - 1),
    );
  /** Of three points, one is alone in its class, and its α is the sum of the other two. */
  const withLone = (pair: number[]) =>
    pair.toSpliced(
      data.y.findIndex((y) => data.y.indexOf(y) === data.y.lastIndexOf(y)),
      0,
      pair[0] + pair[1],
    );
  const functions: Functions = {
    indices,
    call(name, values) {
      if (name === 'K') return kernel(values[0], values[1]);
      if (name === 'g') return dualSum(values[0]) + ((symbols.get('b') as number) ?? 0);
      return name === 's'
        ? objective(values.length === 2 ? withLone(values as number[]) : (values[0] as number[]))
        : undefined;
    },
  };

  const { svm } = nk.exact(data, settings);
  const isSvm = ['svm', 'smo'].includes(settings.algorithm);
  if (isSvm && svm) {
    const alpha = svm.alpha.map(numberOf);
    each('\\alpha', (i) => alpha[i]);
    symbols.set('b', numberOf(svm.b));
    each('\\xi', (i) => Math.max(0, 1 - data.y[i] * (functions.call('g', [x[i]]) as number)));
    for (const [j, weight] of (svm.w ?? []).entries()) symbols.set(`w_${j + 1}`, numberOf(weight));
    // In the kernel's space, only the length of w is used.
    symbols.set(
      'w',
      svm.w
        ? asRead(svm.w.map(numberOf))
        : Math.sqrt(
            2 *
              (objective(alpha) +
                dot(
                  alpha,
                  alpha.map(() => 1),
                )),
          ),
    );
  } else if (!isSvm) each('\\alpha', () => 0);
  each('c', () => 0);

  const reading: Reading = { checked: 0, wrong: [], open: [] };
  const markdown = nk.working(data, settings, { visits: true });
  const formulas = formulasIn(markdown);
  // The multipliers of γ and of a witness are used before they are given, and the others are 0.
  each('\\lambda', () => 0);
  for (const [, name, i, value] of formulas.map(
    (each) => /^(\\lambda|c)_\{(\d+)\} (?:=|\\approx) (.*)/.exec(each) ?? [],
  ))
    if (name) symbols.set(`${name}_${i}`, evaluated(value, symbols, functions));
  for (const formula of formulas) {
    symbols.set(
      '\\alpha',
      indices.map((i) => symbols.get(`\\alpha_${i}`) as number),
    );
    const matrix = /pmatrix\} (.*) \\end/.exec(formula)?.[1].split(/ \\\\(?:\[3pt\])? /);
    const rows = matrix?.map((row, i) => row.split(' & ').map((entry, j) => `G_{${i + 1},${j + 1}} = ${entry}`));
    const isRule = /\\leftarrow.*_i|\\psi|\\min|^L =|^f\(x\)|x\^\{\(|K\(x_\{\d+\}, x\)|^K\(x, z\)|\\mu/.test(formula);
    for (const part of rows?.flat() ?? (isRule ? [] : [formula])) read(part, symbols, functions, reading);
    const polynomial = /^s\(.*= (.*\^2.*)/.exec(formula)?.[1];
    if (!polynomial || polynomial.includes('\\sum')) continue;
    // The dual's polynomial is right away from the optimum too.
    const alpha = formula.startsWith('s(\\alpha)') ? indices.map((i) => 1 / i) : withLone([0.317, 0.743]);
    const elsewhere: Symbols = new Map(indices.map((i) => [`\\alpha_${i}`, alpha[i - 1]]));
    if (Math.abs((evaluated(polynomial, elsewhere, functions) as number) / objective(alpha) - 1) > 1e-7)
      reading.wrong.push(formula);
  }
  // The kernel's v has no coordinates, and points with no hard margin give w and b no values.
  const isOpenAnyway = (formula: string) =>
    GENERAL.test(formula) || (degree && /\\hat|\\lVert v/.test(formula)) || (isSvm && !svm && /\\ge 1$/.test(formula));
  return { ...reading, open: reading.open.filter((formula) => !isOpenAnyway(formula)) };
}

function settingsFor(seed: number): ExactSettings {
  const random = new Random(seed);
  const kernel = random.uniform() < 0.2 ? { kernel: { type: 'polynomial', degree: 2 } } : {};
  const online = {
    rate: random.pick([1, 1, 0.5]),
    bias: random.uniform() < 0.8,
    order: random.pick(['cyclic', 'first', 'worst', 'shuffled', 'random']),
  };
  return random.pick([
    { algorithm: random.pick(['perceptron', 'pocket', 'averaged']), ...online },
    { algorithm: 'dual', ...online, ...kernel },
    { algorithm: 'svm' },
    { algorithm: 'smo', C: random.pick([0.1, 1, 5]), ...kernel },
  ]);
}

test('on 1,000 small problems, every equation of the working is true', () => {
  let checked = 0;
  for (const seed of SEEDS) {
    const reading = readingOf(smallProblem(seed), settingsFor(seed));
    expect({ wrong: reading.wrong, open: reading.open }, `seed ${seed}`).toEqual({ wrong: [], open: [] });
    checked += reading.checked;
  }
  expect(checked).toBeGreaterThan(50_000);
});

test('the reader of formulas finds a false one', () => {
  const reading: Reading = { checked: 0, wrong: [], open: [] };
  const formulas = [
    'w = \\frac{1}{4} \\times (3, 3) = \\left(\\frac{3}{4}, \\frac{3}{4}\\right)',
    'w \\cdot w = 1',
    '1 \\le 0',
  ];
  const symbols: Symbols = new Map();
  for (const formula of formulas) read(formula, symbols, { indices: [], call: () => undefined }, reading);
  expect(reading.wrong).toEqual(formulas.slice(1));
});

test('the textbook’s examples read as they do in the book', () => {
  const plain = (data: object, settings: ExactSettings) =>
    nk
      .working(data, settings)
      .replace(/\\(?:left|right)(?=[()])| \\\\\n&\\qquad \{\}|\\(?=alpha|frac)/g, '')
      .replace(/_\{(\d)\}/g, '$1');
  const contains = (text: string, ...parts: string[]) =>
    expect(parts.filter((part) => !text.includes(part))).toEqual([]);
  contains(
    plain(EXAMPLE, {}),
    '| $4$ | $x3$ | $(0, 0)$ | $-2$ | $-2$ |',
    '| $7$ | $x3$ | $(1, 1)$ | $-3$ | $x^{(1)} + x^{(2)} - 3$ |',
    'k = 7 \\le 117',
  );
  contains(
    plain(EXAMPLE, { algorithm: 'dual' }),
    '18 & 21 & 6 \\\\ 21 & 25 & 7 \\\\ 6 & 7 & 2',
    '2 \\times (3, 3) - 5 \\times (1, 1) = (1, 1)',
  );
  contains(
    plain(EXAMPLE, { algorithm: 'svm' }),
    '3w1 + 3w2 + b \\ge 1',
    '18alpha1^2 + 25alpha2^2 + 2alpha3^2 + 42alpha1alpha2 - 12alpha1alpha3 - 14alpha2alpha3',
    '4alpha1^2 + frac{13}{2}alpha2^2 + 10alpha1alpha2 - 2alpha1 - 2alpha2',
    '(frac{3}{2}, -1)',
    's(0, frac{2}{13}) = -frac{2}{13}',
    's(frac{1}{4}, 0) = -frac{1}{4}',
    'frac{1}{2}x^{(1)} + frac{1}{2}x^{(2)} - 2 = 0',
  );
  contains(
    plain(EXERCISE_7_2, { algorithm: 'svm' }),
    '(frac{1}{2}, 0, 2, 0, frac{5}{2})',
    '-x^{(1)} + 2x^{(2)} - 2 = 0',
    'frac{1}{\\sqrt{5}}',
  );
});

test('a start that is not zero gets the general bound, which is the library’s', () => {
  const settings = { start: { w: [-2, 1], b: 3 }, rate: 0.5 };
  const limit = formulasIn(nk.working(EXAMPLE, settings)).find((formula) => formula.startsWith('k \\le'));
  const value = evaluated(limit.replace('k \\le', ''), new Map(), { indices: [], call: () => undefined });
  expect(value).toBeCloseTo(nk.bound(EXAMPLE, settings).bound, 9);
});

test('points that are held out are left out, and the others keep their numbers', () => {
  const rows = nk
    .working(EXERCISE_7_2, {}, { split: { testShare: 0.4, seed: 1 } })
    .split('## ')[1]
    .match(/^\| \$\d/gm);
  const { train } = nk.split(EXERCISE_7_2, { testShare: 0.4, seed: 1 });
  expect(rows).toEqual(train.indices.map((i) => `| $${i + 1}`));
});

const NAMES = {
  featureNames: [
    '<b>a_1</b> & $x$ 100% #1 {\\input{x}} ~^"--',
    '花萼长度 | *Größe* [l](u) 😀 βάρος\n<tex-inline>x</tex-inline>',
  ],
  classes: { positive: '`yes` \u0001\\end{document}', negative: '<script>no</script>' },
};

test('names stay text in Markdown and in HTML', () => {
  const sentence = (html: string) =>
    /<p>Here .*/.exec(html)[0].replace(/<span class="formula">.*?<\/span>(?= is|\.| )/g, '');
  const markdown = new MarkdownIt({ html: true }).render(nk.working({ ...EXAMPLE, ...NAMES }));
  expect(sentence(markdown).match(/<[^>]*>/g)).toEqual(['<p>', '</p>']);
  expect(markdown).toContain('&lt;b&gt;a_1&lt;/b&gt; &amp; $x$ 100% #1 {\\input{x}}');
  expect(formulasIn(nk.working({ ...EXAMPLE, ...NAMES }))).not.toContain('x');
  const html = nk.working({ ...EXAMPLE, ...NAMES }, {}, { format: 'html' });
  expect(html).not.toMatch(/<script|<b>|<tex-|(?:src|href)=|url\((?!data:)/);
  expect(html).toContain('&#60;tex-inline&#62;x&#60;/tex-inline&#62;');
});

test('the Chinese working has no English left in it, and the same formulas', () => {
  for (const seed of SEEDS.slice(0, 150)) {
    const [english, chinese] = ['en', 'zh'].map((language) =>
      nk.working(smallProblem(seed), settingsFor(seed), { language, visits: true }),
    );
    expect(chinese.replace(/\$\$.*?\$\$|\$.*?\$|!\[\]\(.*?\)|Gram|Novikoff|KKT/gs, '').match(/[a-z]+/gi)).toBeNull();
    expect(formulasIn(chinese).sort()).toEqual(formulasIn(english).sort());
  }
});

const WIDE = {
  x: times(12, (i) => times(6, (j) => (((7 * i + 3) * (j + 2) ** 2) % 11) / 10)),
  y: times(12, (i) => (i % 3 ? 1 : -1)),
};
const DOCUMENTS: Record<string, () => string> = {
  names: () => nk.working({ ...EXAMPLE, ...NAMES }, { algorithm: 'dual' }, { format: 'latex', visits: true }),
  chinese: () =>
    nk.working(EXERCISE_7_2, { C: 1, kernel: { type: 'polynomial' } }, { format: 'latex', language: 'zh' }),
  'wide-svm': () => nk.working(WIDE, { C: 1 }, { format: 'latex' }),
  'wide-run': () => nk.working(WIDE, { algorithm: 'pocket' }, { format: 'latex' }),
  'wide-vote': () => nk.working(WIDE, { algorithm: 'voted' }, { format: 'latex' }),
  'passive-aggressive': () => nk.working(EXERCISE_7_2, { algorithm: 'passive-aggressive' }, { format: 'latex' }),
  sheet: () => nk.exerciseSheet({ kind: 'svm', variants: 3, points: 12, format: 'latex', language: 'zh' }).sheet,
  gram: () => nk.exerciseSheet({ kind: 'dual', points: 12, format: 'latex' }).key,
  key: () => nk.exerciseSheet({ kind: 'bound', variants: 3, format: 'latex' }).key,
};

for (const [name, write] of Object.entries(DOCUMENTS)) {
  test(`the LaTeX compiles, with nothing past the margin: ${name}`, () => {
    const folder = test.info().outputPath();
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}.tex`, write());
    outputOf(folder, ['pdflatex', '-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', name]);
    const log = readFileSync(`${folder}/${name}.log`, 'latin1');
    expect(log).toContain(`Output written on ${name}.pdf`);
    expect(log.match(/^(?:Overfull \\hbox|Missing character).*/gm)).toBeNull();
  });
}
