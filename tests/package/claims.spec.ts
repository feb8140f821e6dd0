// What the library and the command line say of a model is true of the model that they return.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { EXAMPLE, type Kernel, nk, readData } from './library-loaded';
import { Random, times } from './library-random';

const path = (name: string) => `tests/data/faults/${name}.csv`;
const read = (name: string) => readData(readFileSync(path(name)));
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const codesOf = ({ warnings }: { warnings: { code: string }[] }) => warnings.map(({ code }) => code);

function novikoff(args: string[], input?: string) {
  return spawnSync(process.execPath, ['dist/cli.js', ...args], { input, encoding: 'utf8' });
}

test("a far point does not change SMO's answer, wherever it stands in the file", () => {
  const file = read('far-first-row');
  for (const far of [1e6, 99999999, 1e14]) {
    const x = times(file.y.length, (i) => [i ? file.x[2 * i] : far, file.x[2 * i + 1]]);
    for (let first = 0; first < x.length; first++) {
      const turned = <T>(rows: T[]) => [...rows.slice(first), ...rows.slice(0, first)];
      expect(nk.smo({ x: turned(x), y: turned([...file.y]) }), `${far}, from row ${first}`).toMatchObject({
        stop: 'converged',
        objective: expect.closeTo(1.847409396, 8),
        primal: expect.closeTo(1.847409396, 5),
        w: [expect.closeTo(0.2185235, 5), expect.closeTo(1.1350336, 5)],
      });
    }
  }
});

test("SMO's primal, slack and KKT residuals are those of its model's predictions", () => {
  const kernels: Kernel[] = [{ type: 'linear' }, { type: 'polynomial', degree: 3 }, { type: 'rbf', gamma: 0.01 }];
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(seed);
    const [kernel, C] = [kernels[seed % 3], random.pick([1, 1000])];
    const shift = kernel.type === 'linear' ? random.pick([0, 1e6, 1e11]) : random.pick([0, 30]);
    const y = times(20, (i) => (i % 2 ? 1 : -1));
    const data = { x: y.map((label) => times(2, () => shift + label + random.uniform(-2, 2))), y };
    const model = nk.smo(data, { C, kernel, maxSteps: 5000 });
    const excess = nk.predict(model, data).scores.map((score, i) => y[i] * score - 1);
    const slack = sum(excess.map((value) => Math.max(0, -value)));
    const most = (values: number[]) => Math.max(0, ...values);
    expect({ ...model.kkt, slack: model.slack }, `seed ${seed}`).toMatchObject({
      feasibility: most(excess.map((value, i) => (model.alpha[i] < C ? -value : 0))),
      complementarity: most(excess.map((value, i) => (model.alpha[i] > 0 ? value : 0))),
      slack,
    });
    if (model.w) expect(model.primal).toBe(sum(model.w.map((value) => value * value)) / 2 + C * slack);
  }
});

test('a model that rounding keeps from the tolerance says so', () => {
  const rows = [
    [3.1, 2, 1],
    [2.3, 3.4, 1],
    [1.2, 0.7, -1],
    [0.3, 1.9, -1],
  ];
  const file = rows.map(([a, b, label]) => `${1e11 + a},${1e11 + b},${label}\n`).join('');
  const { stderr } = novikoff(['train', '-', '-a', 'smo'], file);
  expect(stderr).toMatch(/Converged .* Rounding leaves the KKT conditions off by 0\.000015/);
});

test('a model that rounding ruins is not converged', () => {
  const stops = times(20, (seed) => {
    const random = new Random(seed);
    const y = times(8, (i) => (i % 2 ? 1 : -1));
    const { stop, kkt } = nk.smo({ x: y.map((label) => times(3, () => 1e14 + label + random.uniform(-1, 1))), y });
    expect(stop, `seed ${seed}`).toBe(Math.max(kkt.feasibility, kkt.complementarity) > 1e-3 ? 'range' : 'converged');
    return stop;
  });
  expect(stops).toContain('range');
});

test('a plane that doubles cannot hold is not called solved', () => {
  const data = read('rounded-plane');
  const svm = nk.maxMargin(data);
  if (!svm.separable) throw new Error('The points are separable.');
  expect(svm.errors).toBe(nk.evaluate(svm, data).errors);
  expect(codesOf(svm)).toEqual(['rounded-plane']);
  const { stderr } = novikoff(['train', path('rounded-plane'), '-a', 'svm']);
  expect(stderr).not.toContain('Solved');
  expect(stderr).toContain(svm.warnings[0].message);
  expect(novikoff(['check', path('rounded-plane')]).stdout).toContain(svm.warnings[0].message);
  expect(nk.maxMargin(EXAMPLE)).toMatchObject({ errors: 0, warnings: [] });
});

test('a kernel that is too narrow gets a warning, and the gamma that it names works', () => {
  const [train, unseen] = [read('wide-range-train'), read('wide-range-test')];
  for (const [algorithm, method] of [
    ['smo', nk.smo],
    ['dual', nk.dualPerceptron],
  ] as const) {
    const narrow = method(train, { kernel: { type: 'rbf' } });
    expect(codesOf(narrow)).toEqual(['narrow-kernel']);
    const { message } = narrow.warnings[0];
    expect(novikoff(['train', path('wide-range-train'), '-a', algorithm, '--kernel', 'rbf']).stderr).toContain(message);
    const wide = method(train, { kernel: { type: 'rbf', gamma: Number(message.match(/gamma = (\S+)/)?.[1]) } });
    expect(wide.warnings).toEqual([]);
    expect(nk.evaluate(wide, unseen).accuracy).toBeGreaterThan(0.9);
  }
  const twice = { x: new Float64Array([...train.x, ...train.x]), features: 4, y: [...train.y, ...train.y] };
  expect(codesOf(nk.smo(twice, { kernel: { type: 'rbf' } }))).toEqual(['narrow-kernel']);
  expect(nk.smo(EXAMPLE, { kernel: { type: 'rbf' } }).warnings).toEqual([]);
});

test('SMO at its cap names the remedy, and the remedy works', () => {
  const data = read('unscaled');
  const capped = nk.smo(data, { maxSteps: 1000 });
  expect(capped.warnings).toEqual([{ code: 'unscaled', message: expect.stringMatching(/2,000 times.*Standardise/) }]);
  const { stderr } = novikoff(['train', path('unscaled'), '-a', 'smo', '--max-steps', '1000']);
  expect(stderr).toContain(capped.warnings[0].message);
  const standardised = nk.rescale(data).data;
  expect(nk.smo(standardised, { maxSteps: 1000 })).toMatchObject({ converged: true, warnings: [] });
  expect(codesOf(nk.smo(standardised, { maxSteps: 1 }))).toEqual(['short-of-optimum']);
});

test('check, train and the library say the same of overlapping points with dependent features', () => {
  const random = new Random(1);
  const y = times(2000, (i) => (i % 2 ? 1 : -1));
  const x = y.map(() => {
    const own = times(135, () => random.whole(0, 1000));
    return [...own, ...times(15, (j) => own[j] + own[j + 15])].map((value) => value / 100);
  });
  const svm = nk.maxMargin({ x, y });
  if (svm.separable === true) throw new Error('The classes overlap.');
  const { message } = svm.witness;
  expect(message).toMatch(/^Not separable, within rounding error/);
  const csv = x.map((point, i) => `${point},${y[i]}\n`).join('');
  expect(novikoff(['check', '-', '--max-epochs', '1'], csv).stdout).toContain(message);
  expect(novikoff(['train', '-', '-a', 'svm'], csv).stderr).toContain(message);
  expect(novikoff(['train', '-', '-a', 'smo', '-C', 'Infinity'], csv).stderr).toContain(message);
});
