import { expect, test } from '@playwright/test';
import { EXAMPLE, load, nk } from './library-loaded';
import { Random, times } from './library-random';

const XOR = {
  x: [
    [0, 0],
    [2, 2],
    [0, 2],
    [2, 0],
  ],
  y: [1, 1, -1, -1],
};
/** Separable, but only after some 20,000 epochs. */
const SLOW = { x: [[100], [101]], y: [-1, 1] };

function noisy(points: number) {
  const random = new Random(points);
  const x = times(points, () => [random.uniform(-1, 1), random.uniform(-1, 1)]);
  return { x, y: x.map(([a, b]) => (a + b + random.uniform(-0.5, 0.5) > 0 ? 1 : -1)) };
}

test('check gives the textbook answer, from rows or from a flat array', async () => {
  const report = nk.check(EXAMPLE);
  expect(report).toMatchObject({
    points: 3,
    features: 2,
    classes: { positive: '1', negative: '-1' },
    separable: true,
    perceptron: { converged: true, mistakes: 7, visits: 18, w: [1, 1], b: -3 },
    novikoff: { radius: Math.sqrt(26), gamma: expect.closeTo(Math.SQRT2 / 3, 15), bound: 117, exact: true },
    svm: { w: [0.5, 0.5], b: -2, margin: Math.SQRT2, alpha: [0.25, 0, 0.25], supportVectors: [0, 2] },
  });
  const flat = { x: new Float64Array([9, ...EXAMPLE.x.flat()]).subarray(1), features: 2, y: Int8Array.from(EXAMPLE.y) };
  expect((await load()).check(flat)).toEqual(report);
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
});

test("perceptron and maxMargin are check's own parts, default cap included", () => {
  for (const data of [EXAMPLE, XOR, SLOW]) {
    for (const options of [{}, { rate: 0.1, maxEpochs: 3 }, { bias: false }]) {
      expect(nk.perceptron(data, options)).toEqual(nk.check(data, options).perceptron);
    }
    const report = nk.check(data);
    const part = report.separable ? report.svm : { witness: report.witness };
    expect(nk.maxMargin(data)).toEqual({ separable: report.separable, ...part });
  }
  expect(nk.perceptron(SLOW).stop).toBe('converged');
  expect(nk.perceptron(XOR)).toMatchObject({ stop: 'cap', epochs: 1000 });
});

test('without a bias, separable means through the origin', () => {
  expect(nk.check(EXAMPLE, { bias: false })).toMatchObject({
    separable: false,
    witness: { weights: [0.25, 0, 0.75], throughOrigin: true, undecided: false },
  });
});

test('orders, picks, starts and seeds reach the perceptron', () => {
  const picks = [0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2];
  expect(nk.perceptron(EXAMPLE, { order: 'manual', picks })).toMatchObject({ w: [2, 1], b: -5, converged: true });
  expect(nk.perceptron(EXAMPLE, { order: 'manual', picks: [0] }).stop).toBe('waiting');
  expect(nk.perceptron(EXAMPLE, { start: { w: [1, 0], b: -2 } })).toMatchObject({ mistakes: 0, w: [1, 0], b: -2 });
  for (const options of [{ start: 'random' }, { order: 'shuffled' }, { order: 'random' }] as const) {
    const run = (seed: number) => nk.perceptron(noisy(20), { ...options, seed, maxEpochs: 20 });
    expect(run(5)).toEqual(run(5));
    expect(run(5)).not.toEqual(run(6));
  }
});

test('a trace gives the first steps, and changes nothing else', () => {
  const { trace, ...rest } = nk.perceptron(EXAMPLE, { trace: 2 });
  expect(rest).toEqual(nk.perceptron(EXAMPLE));
  expect(trace).toEqual([
    { point: 0, score: 0, visits: 1, w: [3, 3], b: 1 },
    { point: 2, score: 7, visits: 3, w: [2, 2], b: 0 },
  ]);
  expect(nk.dualPerceptron(EXAMPLE, { trace: 100 }).trace?.map(({ alpha }) => alpha)).toEqual([1, 1, 2, 3, 2, 4, 5]);
  expect(nk.perceptron(XOR, { trace: 5000 }).trace).toHaveLength(nk.perceptron(XOR).mistakes);
  expect(nk.maxMargin(EXAMPLE, { trace: 9 })).toMatchObject({ trace: [{ point: 2, margin: Math.SQRT2 }] });
  expect(nk.smo(EXAMPLE, { C: 0.125, trace: 1 }).trace).toMatchObject([
    { points: [0, 2], errors: [-1, 1], curvature: 8, unclipped: 0.25, low: 0, high: 0.125, after: [0.125, 0.125] },
  ]);
});

test('the dual form gives Example 2.2', () => {
  expect(nk.dualPerceptron(EXAMPLE)).toMatchObject({ alpha: [2, 0, 5], w: [1, 1], b: -3, supportVectors: [0, 2] });
  expect(nk.gram(EXAMPLE)).toEqual([
    [18, 21, 6],
    [21, 25, 7],
    [6, 7, 2],
  ]);
  const kernel = { type: 'polynomial', gamma: 0.5, coef0: 2, degree: 3 } as const;
  expect(nk.gram({ x: [[2], [0]] }, { kernel })).toEqual([
    [64, 8],
    [8, 8],
  ]);
});

test('the pocket and the average keep other weights than the last', () => {
  const data = noisy(60);
  const { w, b } = nk.perceptron(data);
  for (const kept of [nk.pocket(data), nk.averaged(data)]) {
    expect(kept.last).toEqual({ w, b });
    expect(kept.errors).toBe(nk.evaluate(kept, data).errors);
    expect(kept.errors).toBeLessThan(nk.evaluate({ w, b }, data).errors);
  }
  const pocket = nk.pocket(data, { trace: 100_000 });
  expect(pocket.trace?.[pocket.keptAt - 1]).toMatchObject({ w: pocket.w, b: pocket.b });
});

test('smo gives Example 7.2, with its KKT conditions', () => {
  expect(nk.smo(EXAMPLE, { C: Infinity })).toMatchObject({
    stop: 'converged',
    alpha: [0.25, 0, 0.25],
    w: [0.5, 0.5],
    b: -2,
    objective: 0.25,
    primal: 0.25,
    kkt: { stationarity: 0, balance: 0, feasibility: 0, complementarity: 0, roles: ['support', 'outside', 'support'] },
  });
});

test('smo says why it stopped', () => {
  const witness = { weights: [0.5, 0.5, 0.5, 0.5] };
  expect(nk.smo(XOR, { C: Infinity })).toMatchObject({ converged: false, stop: 'not-separable', steps: 0, witness });
  const alternating = { x: [[0], [1], [2], [3]], y: [1, -1, 1, -1] };
  const hard = (degree: number) => nk.smo(alternating, { C: Infinity, kernel: { type: 'polynomial', degree } });
  expect(hard(2)).toMatchObject({ stop: 'not-separable', steps: 0 });
  expect(hard(3).stop).toBe('converged');
  expect(nk.smo(noisy(30), { maxSteps: 2 })).toMatchObject({ stop: 'cap', steps: 2 });
  expect(nk.smo(SLOW, { kernel: { type: 'polynomial', degree: 100 } })).toMatchObject({ stop: 'range', objective: 0 });
});

test('a model predicts after a trip through JSON, as the sum of its terms', () => {
  const points = { x: [...XOR.x, [0.2, 1.7]] };
  for (const model of [nk.smo(XOR, { kernel: { type: 'rbf' } }), nk.dualPerceptron(XOR, { kernel: { type: 'rbf' } })]) {
    const { scores, labels, terms = [] } = nk.predict(JSON.parse(JSON.stringify(model)), points, { terms: true });
    expect(labels).toEqual([...XOR.y, -1]);
    expect(terms.map((own) => own.reduce((sum, { value }) => sum + value, model.b))).toEqual(
      scores.map((score) => expect.closeTo(score, 12)),
    );
  }
  expect(nk.predict({ w: [1, 1], b: -6 }, EXAMPLE)).toEqual({ scores: [0, 1, -4], labels: [1, 1, -1] });
});

test('scaling a plane moves its functional margins and not its geometric ones', () => {
  const [small, large] = [1, 2].map((scale) => nk.margins({ w: [3 * scale, 4 * scale], b: -17 * scale }, EXAMPLE));
  expect(small).toEqual({ functional: [4, 7, 10], geometric: [0.8, 1.4, 2], norm: 5, closest: 0, margin: 0.8 });
  expect(large).toEqual({ ...small, functional: [8, 14, 20], norm: 10 });
});

test('split gives data to train and to test on', () => {
  const data = noisy(40);
  const { train, test: held } = nk.split(data, { testShare: 0.5, seed: 3 });
  expect([...train.indices, ...held.indices].toSorted((a, b) => a - b)).toEqual([...data.y.keys()]);
  expect(held.x).toEqual(held.indices.map((i) => data.x[i]));
  expect(held.y).toEqual(held.indices.map((i) => data.y[i]));
  expect(nk.evaluate(nk.smo(train), held).accuracy).toBeGreaterThan(0.7);
  expect(nk.evaluate({ w: [1, 0], b: -3.5 }, EXAMPLE)).toMatchObject({
    accuracy: 2 / 3,
    confusion: { truePositive: 1, falseNegative: 1, falsePositive: 0, trueNegative: 1 },
    errors: 1,
    loss: 0.5,
  });
});

test('data that a kernel separates gets the long default cap too', () => {
  const data = {
    x: [
      [1, 100],
      [2, 100],
    ],
    y: [-1, 1],
  };
  const run = nk.dualPerceptron(data, { kernel: { type: 'polynomial', degree: 1, coef0: 0 } });
  expect(run.epochs).toBeGreaterThan(1000);
  expect(run).toMatchObject({ converged: true, mistakes: nk.perceptron(data).mistakes });
});
