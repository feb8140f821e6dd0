// Checking a student's answer: what is accepted, and which slip is named.
import { expect, test } from '@playwright/test';
import { cyclicUpdates, dot, Fraction, ONE, pointsOf } from './homework/fractions';
import { EXERCISE_7_2, SEEDS, smallProblem } from './homework/problems';
import { type Attempt, EXAMPLE, type ExactSettings, nk } from './library-loaded';

const codesOf = (data: object, attempt: Attempt, settings?: ExactSettings) =>
  nk
    .verify(data, attempt, settings)
    .faults.map(({ code }) => code)
    .join();
const scaled = (value: string, factor: string) => String(Fraction.of(value).times(Fraction.of(factor)));

test('on 1,000 small problems, the exact answers are accepted and each seeded slip is named', () => {
  const seen = new Map<string, number>();
  const wrong: string[] = [];
  for (const seed of SEEDS) {
    const data = smallProblem(seed);
    const gives = (code: string, attempt: Attempt, settings?: ExactSettings) => {
      const found = codesOf(data, attempt, settings);
      if (found !== code) wrong.push(`seed ${seed}: ${JSON.stringify(attempt)} gives '${found}', not '${code}'`);
      seen.set(code, (seen.get(code) ?? 0) + 1);
    };
    const soft = nk.exact(data, { C: 0.5 }).svm;
    gives('', { w: soft.w, b: soft.b, alpha: soft.alpha }, { C: 0.5 });
    const found = nk.exact(data);
    if (!found.separable) {
      gives('not-separable', { w: soft.w, b: soft.b });
      continue;
    }
    const { radius, gamma, bound, svm } = found;
    const { w, b, alpha, margin } = svm;
    gives('', { w, b, alpha, margin, radius, gamma, bound });
    gives('not-canonical', { w: w.map((each) => scaled(each, '3/2')), b: scaled(b, '3/2') });
    gives('reversed', { w: w.map((each) => scaled(each, '-1')), b: scaled(b, '-1') });
    gives('not-widest', { w, b: String(Fraction.of(b).plus(Fraction.of('1/2'))) });
    gives('misclassified', { w, b: String(Fraction.of(b).plus(ONE)) });
    gives('unbalanced', { alpha: alpha.with(0, String(Fraction.of(alpha[0]).plus(ONE))) });
    gives('band-width', { margin: `2*(${margin})` });
    expect(codesOf(data, { alpha: alpha.map((each) => scaled(each, '2')) })).toMatch(/^(?:slackness|inside-margin)$/);
    if (margin !== gamma) gives('svm-margin-as-gamma', { gamma: margin });

    const updates = cyclicUpdates(data);
    if (updates.length > 500) continue;
    const last = updates[updates.length - 1];
    gives('', { updates, w: last.w, b: last.b, mistakes: updates.length });
    const k = seed % updates.length;
    const forgotten = updates.with(k, { ...updates[k], b: updates[k - 1]?.b ?? '0' });
    gives('bias-not-updated', { updates: forgotten });
    expect(nk.verify(data, { updates: forgotten }).faults[0]).toMatchObject({ step: k + 1, point: updates[k].point });
    const strict = cyclicUpdates(data, { strict: true });
    const parts = strict.findIndex(({ point }, at) => point !== updates[at]?.point);
    if (strict.length > 500 || (parts < 0 && strict.length === updates.length)) continue;
    gives('strict-inequality', { updates: strict });
    const before = updates[(parts < 0 ? strict.length : parts) - 1];
    const scores = pointsOf(data).map((x) => dot(x, before.w.map(Fraction.of)).plus(Fraction.of(before.b)).top);
    expect(scores).toContain(0n);
  }
  expect(wrong).toEqual([]);
  expect(Math.min(...seen.values())).toBeGreaterThan(40);
});

test('any optimal α is accepted, and no other', () => {
  const square = {
    x: [
      [0, 0],
      [0, 1],
      [2, 0],
      [2, 1],
    ],
    y: [-1, -1, 1, 1],
  };
  for (const alpha of ['1/2 0 1/2 0', '0, 1/2, 0, 1/2', '(1/6, 1/3, 1/6, 1/3)'])
    expect(nk.verify(square, { w: [1, 0], b: -1, alpha })).toEqual({ correct: true, faults: [] });
  expect(codesOf(square, { alpha: '1/2 0 0 1/2' })).toBe('inside-margin');
  expect(codesOf(square, { alpha: [1, -0.5, 0.5, 0] })).toBe('negative-alpha');
  // With every α at C, b has a range.
  const pair = { x: [[0], [1]], y: [-1, 1] };
  expect([-1, 0, 0.5, 0.6].map((b) => codesOf(pair, { w: [0.5], b }, { C: 0.5 }))).toEqual(['', '', '', 'not-optimal']);
});

test('an answer may be typed in the ways that people type', () => {
  for (const margin of ['1/√5', '√5/5', 'sqrt(5) / 5', 'sqrt(1/5)', '0.447', '0,4472', 1 / Math.sqrt(5), '１／√５'])
    expect(codesOf(EXERCISE_7_2, { margin }), `${margin}`).toBe('');
  for (const w of [
    '(1/2, 1/2)',
    '0.5 .5',
    '[1/2; 2/4]',
    '(0.5,0.5)^T',
    '(1/2, 1/2)ᵀ',
    'w = （１／２，0.5）',
    Float64Array.of(0.5, 0.5000000000000001),
  ])
    expect(codesOf(EXAMPLE, { w, b: '−2' }), `${w}`).toBe('');
  const rows = cyclicUpdates({ ...EXAMPLE, x: EXAMPLE.x.map((row) => row.map(String)) });
  const forms: ((k: number, i: number, w: string[], b: string) => string)[] = [
    (_, i, w, b) => `x${i} (${w}) ${b}`,
    (k, i, w, b) => `第${k}次：x${i}，w${k}=(${w})T，b${k}=${b}`,
    (k, i, w, b) => `Step ${k}: x${i} -> w=(${w}) b=${b}`,
    (k, i, w, b) => `${k}\t${i}\t${w.join('\t')}\t${b}\r`,
    (k, i, w, b) => `| ${k} | x${'₁₂₃'[i - 1]} | (${w.join(', ')}) | ${b.replace('-', '−')} | 3x(1) + 3x(2) + 1 |`,
    (k, i, w, b) => `${k} & $x_{${i}}$ & $(${w})$ & $${b}$ \\\\`,
    (k, i, w, b) => `k = ${k}: x_${i}, w = (${w}), b = ${b}`,
  ];
  for (const form of forms) {
    const table = [
      'k point w b',
      '---',
      '0 (0, 0) 0',
      ...rows.map(({ point, w, b }, k) => form(k + 1, point + 1, w, b)),
    ];
    expect(codesOf(EXAMPLE, { updates: table.join('\n') }), table[3]).toBe('');
  }
  expect(codesOf(EXAMPLE, { updates: 'x1 1 1\nx3 (1, 0, 1) 0', partial: true }, { algorithm: 'dual' })).toBe('');
});

test('each slip of a table, a final model and a bound has its own name', () => {
  const perceptron = { algorithm: 'perceptron' } as const;
  for (const [code, attempt, settings] of [
    ['not-a-mistake', { updates: 'x1 3 3 1\nx2 7 6 2' }],
    ['out-of-order', { updates: 'x3 -1 -1 -1' }],
    ['', { updates: 'x3 -1 -1 -1', partial: true }, { order: 'manual' }],
    ['wrong-sign', { updates: 'x1 3 3 1\nx3 4 4 0' }],
    ['rate-left-out', { updates: 'x1 3 3 1' }, { rate: 0.5 }],
    ['wrong-weights', { updates: 'x1 3 4 1' }],
    ['wrong-bias', { updates: 'x1 3 3 2' }],
    ['rounded', { updates: 'x1 1 1 0.333' }, { rate: 1 / 3 }],
    ['unfinished', { updates: 'x1 3 3 1' }],
    ['strict-inequality', { w: [0, 0], b: 0 }, perceptron],
    ['bias-not-updated', { w: [1, 1], b: 0 }, perceptron],
    ['another-run', { w: [2, 1], b: -5 }, perceptron],
    ['', { w: [2, 1], b: -5 }, { ...perceptron, order: 'random' }],
    ['', { alpha: [2, 0, 5], b: -3 }, { algorithm: 'dual' }],
    ['', { w: [2, 2], b: 0, updates: 'x1 3 3 1\nx3 2 2 0' }, { maxEpochs: 1 }],
    ['wrong-weights', { w: [3, 3], b: 1 }, { ...perceptron, maxEpochs: 1 }],
    ['', { w: [2, 1], b: -5 }, { ...perceptron, order: 'manual' }],
    ['wrong-weights', { alpha: '9 9 9', w: '1 1', b: -3 }, { algorithm: 'dual', order: 'random' }],
    ['wrong-weights', { alpha: '2 0 5', b: -4 }, { algorithm: 'dual', order: 'random' }],
    ['', { alpha: '0 1 3', b: -2, mistakes: 4 }, { algorithm: 'dual', order: 'random' }],
    ['last-weights', { w: [1, 1], b: -3 }, { algorithm: 'averaged' }],
    ['', { alpha: 'α3 = 1/4, α1 = 1/4', w: 'w1=w2=½' }],
    ['unbalanced', { alpha: 'α1=1/4, α3=0, α2=1/4' }],
    ['', { radius: '≈5.099', gamma: '根号2/3', bound: '≤117' }],
    ['', { gamma: '\\sqrt{2}/3' }],
    ['wrong-count', { mistakes: 8 }],
    ['radius-without-bias', { radius: 5 }],
    ['not-rooted', { gamma: '2/9' }],
    ['svm-margin-as-gamma', { bound: 13 }],
    ['not-squared', { bound: '3√13' }],
    ['wrong-radius,wrong-gamma,wrong-bound', { radius: 6, gamma: 1, bound: 118 }],
  ] as [string, Attempt, ExactSettings?][]) {
    expect(codesOf(EXAMPLE, attempt, settings), JSON.stringify(attempt)).toBe(code);
  }
  expect(codesOf(EXERCISE_7_2, { w: [-0.67, 1.33], b: -1 }, { C: 1 })).toBe('rounded');
});

test('on points that are not separable, R and the pocket still have answers', () => {
  const xor = {
    x: [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    y: [-1, 1, 1, -1],
  };
  expect(codesOf(xor, { radius: '√3' })).toBe('');
  expect(codesOf(xor, { gamma: 1 })).toBe('not-separable');
  const { w, b } = nk.pocket(xor);
  expect(codesOf(xor, { w, b }, { algorithm: 'pocket' })).toBe('');
});

test('a fault names a point and the student’s own numbers, and not the answer', () => {
  expect(nk.verify(EXAMPLE, { w: [1, 1], b: -3 }).faults).toEqual([
    {
      code: 'not-widest',
      message: 'Your plane separates, and has the right direction, but is not midway. Point 3 is only 1/√2 from it.',
      point: 2,
    },
  ]);
});

test('a table of single values quotes a bad one as it was typed', () => {
  expect(() => nk.verify(EXAMPLE, { updates: 'x1 1/0 1' }, { algorithm: 'dual' })).toThrow('“1/0” is not a number');
});

test('an answer that cannot be read is an error that says why', () => {
  for (const [attempt, words] of [
    [{}, 'nothing to check'],
    [{ w: [1] }, 'w needs 2 values, and has 1'],
    [{ b: '1 1/2' }, '“1 1/2” is not a number'],
    [{ b: '1/0' }, 'is not a number'],
    [{ b: '1,500' }, 'two ways'],
    [{ b: '√2' }, 'no roots'],
    [{ b: '1e999999' }, 'is not a number'],
    [{ b: '('.repeat(5000) }, '80 characters'],
    [{ updates: 'x9 1 1 1' }, '“x9” is not one of the training points'],
    [{ updates: 'k w b\nx1 3 3' }, 'Line 2 needs a point, 2 values of w, and b'],
    [{ updates: 'x1 3 3 1\n'.repeat(501) }, '500 updates'],
    [{ beta: 1 }, "no 'beta'"],
  ] as [Attempt, string][]) {
    expect(() => nk.verify(EXAMPLE, attempt), words).toThrow(words);
  }
});
