// Exercises, their sheets, and the commands that write them.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { codeIn, decodeScene } from '../../web/formats/scene/link';
import { EXERCISE_KINDS, EXERCISE_RANGES } from '../../web/homework/documents';
import { exactSvm } from './exact/oracle';
import { Fraction } from './homework/fractions';
import { EXAMPLE, type ExerciseOptions, nk } from './library-loaded';
import { times } from './library-random';
import { outputOf } from './programs';

const KINDS = ['perceptron', 'dual', 'bound', 'svm'] as const;
const largestDenominator = (forms: string[]) => Math.max(...forms.map((form) => Number(Fraction.of(form).bottom)));

for (const kind of KINDS) {
  test(`a ${kind} exercise has what was asked, and can be done by hand`, () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < 110; seed++) {
      const points = 2 + (seed % 11);
      const counts =
        kind === 'svm'
          ? { supportVectors: Math.min(points, 2 + (seed % 2)) }
          : { updates: 2 + (seed % (points > 2 ? 9 : 4)) };
      const { data, settings } = nk.exercise({ kind, seed, points, ...counts });
      seen.add(JSON.stringify(data));
      expect(new Set(data.x.map(String)).size).toBe(points);
      expect(data.x.flat().filter((value) => !Number.isInteger(value) || Math.abs(value) > 5)).toEqual([]);
      expect(settings.algorithm).toBe(kind === 'bound' ? 'perceptron' : kind);
      const { svm, gammaSquared, bound } = nk.exact(data);
      if (kind === 'svm') {
        expect(exactSvm(data).alpha?.filter((alpha) => alpha > 0)).toHaveLength(counts.supportVectors);
        expect(largestDenominator([...svm.w, svm.b, ...svm.alpha, svm.marginSquared])).toBeLessThanOrEqual(20);
      } else expect(nk.perceptron(data).mistakes).toBe(counts.updates);
      if (kind === 'bound') expect(largestDenominator([gammaSquared, bound])).toBeLessThanOrEqual(20);
    }
    expect(seen.size).toBe(110);
  });
}

test('the same request gives the problem that it gave when exercises were first released', () => {
  const frozen: { request: ExerciseOptions; x: number[][]; y: number[] }[] = JSON.parse(
    readFileSync('tests/data/exercises.json', 'utf8'),
  );
  expect(new Set(frozen.map(({ request }) => request.kind))).toEqual(new Set(KINDS));
  for (const { request, x, y } of frozen) expect(nk.exercise(request).data).toMatchObject({ x, y });
});

test('the command line and the dialog offer what the solvers take', () => {
  const kinds = EXERCISE_KINDS.map((kind) => `'${kind}'`).join(', ');
  expect(() => nk.exercise({ kind: 'essay' })).toThrow(`one of ${kinds}.`);
  for (const [name, [least, most]] of Object.entries(EXERCISE_RANGES)) {
    const kind = name === 'supportVectors' ? 'svm' : 'perceptron';
    expect(() => nk.exercise({ kind, [name]: most + 1 })).toThrow(new RegExp(` ${least} (to|or) ${most}\\b`));
  }
});

test('a request that cannot be met is refused', () => {
  for (const [request, words] of [
    [{ kind: 'svm', supportVectors: 4, points: 6 }, '2 or 3 support vectors'],
    [{ kind: 'svm', supportVectors: 3, points: 2 }, '2 or 3 support vectors'],
    [{ kind: 'svm', updates: 3 }, 'the updates for the other kinds'],
    [{ points: 2, updates: 6 }, 'No small problem was found'],
    [{ points: 13 }, 'from 2 to 12'],
    [{ updates: 1000 }, 'from 1 to 40'],
    [{ kind: 'essay' }, "one of 'perceptron'"],
  ] as [ExerciseOptions, string][]) {
    expect(() => nk.exercise(request)).toThrow(words);
  }
  expect(() => nk.exerciseSheet({ variants: 1001 })).toThrow('1,000 variants');
  expect(() => nk.exerciseSheet({ site: 'javascript:alert(1)' })).toThrow('must start with http');
  expect(nk.exerciseSheet({ site: null }).sheet).not.toContain('playground');
});

test('a sheet links each variant to its practice, and only the key has the solutions', async () => {
  const request = { kind: 'svm', seed: 7, points: 5 } as const;
  const { sheet, key } = nk.exerciseSheet({ ...request, variants: 3, site: 'https://example.org/a (b)/' });
  const links = [...sheet.matchAll(/\]\((.*)\)/g)].map(([, link]) => link);
  expect(links.map((link) => link.split('#')[0])).toEqual(times(3, () => 'https://example.org/a%20%28b%29/'));
  for (const [k, link] of links.entries()) {
    const exercise = nk.exercise({ ...request, seed: 7 + k });
    expect(await decodeScene(codeIn(link))).toMatchObject({ ...exercise, view: { practice: 'model' } });
    const solution = nk.working(exercise.data, exercise.settings).split('## The result')[1];
    expect(key).toContain(solution);
  }
  expect(sheet).not.toContain('The result');
});

test('the command line writes the working, the sheet and its key, and check has the exact forms', () => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const novikoff = (...args: string[]) => outputOf(folder, [process.execPath, resolve('dist/cli.js'), ...args]);
  const saved = (name: string) => readFileSync(`${folder}/${name}`, 'utf8');
  writeFileSync(`${folder}/points.csv`, '3,3,1\n4,3,1\n1,1,-1\n');
  expect(novikoff('working', 'points.csv', '-a', 'svm')).toBe(nk.working(EXAMPLE, { algorithm: 'svm' }));
  const settings = { algorithm: 'smo', C: 2, kernel: { type: 'polynomial', degree: 3, gamma: 1, coef0: 0 } } as const;
  writeFileSync(
    `${folder}/scene.json`,
    JSON.stringify({ format: 'novikoff-scene', version: 1, data: EXAMPLE, settings }),
  );
  novikoff('working', 'scene.json', '--degree', '2', '--language', 'zh', '-o', 'working.tex');
  const changed = { ...settings, kernel: { ...settings.kernel, degree: 2 } };
  expect(saved('working.tex')).toBe(nk.working(EXAMPLE, changed, { format: 'latex', language: 'zh' }));

  novikoff('exercise', '--kind', 'dual', '--variants', '2', '--seed', '5', '-o', 'sheet.html', '--key', 'key.md');
  expect(saved('sheet.html')).toBe(nk.exerciseSheet({ kind: 'dual', variants: 2, seed: 5, format: 'html' }).sheet);
  expect(saved('key.md')).toBe(nk.exerciseSheet({ kind: 'dual', variants: 2, seed: 5 }).key);
  expect(JSON.parse(novikoff('exercise', '--json'))).toEqual({ seed: 1, ...nk.exercise() });

  writeFileSync(`${folder}/thirds.csv`, 'a,b,label\n1,1,1\n4/3,1,1\n1/3,1/3,-1\n');
  expect(novikoff('check', 'thirds.csv', '--exact')).toMatch(
    /Exactly.*radius R +√34\/3\n.*SVM w +\(3\/2, 3\/2\)\n.*SVM margin +√2\/3\n/s,
  );
  expect(novikoff('check', 'thirds.csv')).not.toContain('Exactly');
  expect(JSON.parse(novikoff('check', 'points.csv', '--json')).exact).toEqual(nk.exact(EXAMPLE));
});
