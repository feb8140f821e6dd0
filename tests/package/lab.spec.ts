import { expect, test } from '@playwright/test';
import { load, type Novikoff } from 'novikoff';

const textbook = { x: Float64Array.of(3, 3, 4, 3, 1, 1), features: 2, y: [1, 1, -1] };
const xor = { x: Float64Array.of(0, 0, 0, 1, 1, 0, 1, 1), features: 2, y: [-1, 1, 1, -1] };
const rbf = { type: 'rbf', gamma: 0.5 } as const;
const near = (value: number) => expect.closeTo(value, 9);

let nk: Novikoff;
test.beforeAll(async () => {
  nk = await load();
});

test('bound names the form in force', () => {
  expect(nk.bound(textbook)).toMatchObject({ form: 'zero-start', bound: 117, farthest: 1 });
  expect(nk.bound(textbook, { start: { w: [-9, 4] } })).toMatchObject({ form: 'any-start' });
  expect(nk.bound(xor)).toMatchObject({ separable: false, witness: { undecided: false } });
  const gammaSquared = (1 - Math.exp(-0.5)) ** 2 / 4;
  expect(nk.bound(xor, { kernel: rbf })).toMatchObject({ form: 'kernel', bound: near(2 / gammaSquared) });
});

test('proof gives every step of Example 2.1', () => {
  const proof = nk.proof(textbook);
  expect(proof).toMatchObject({ form: 'zero-start', bound: 117, mistakes: 7, converged: true });
  expect(proof.steps.map(({ length }) => length ** 2)).toEqual([0, 19, 8, 3, 4, 19, 12, 11].map(near));
  expect(proof.steps[0]).toMatchObject({ angle: null, slack: { growth: null } });
  expect(proof.steps[7]?.slack.growth).toEqual(near((7 * 26) / 11));
  expect(proof.csv.trimEnd().split('\n')).toHaveLength(9);
});

test("proof turns to Freund and Schapire's bound, and says that the run met its cap", () => {
  const proof = nk.proof(xor, { maxEpochs: 10 });
  expect(proof).toMatchObject({ form: 'not-separable', converged: false, stop: 'cap' });
  expect(proof.bound).toBeGreaterThanOrEqual(proof.mistakes);
});

test('a shuffle and an attack can be run again', () => {
  const { runs, mistakes, histogram } = nk.shuffles(textbook);
  expect(histogram.reduce((sum, bin) => sum + bin.converged, 0)).toBe(1000);
  for (const run of runs.slice(0, 20)) {
    expect(nk.perceptron(textbook, { order: 'shuffled', seed: run.seed }).mistakes).toBe(run.mistakes);
  }
  const { picks } = nk.adversary(textbook);
  expect(picks).toHaveLength(mistakes?.most ?? 0);
  expect(nk.perceptron(textbook, { order: 'manual', picks })).toMatchObject({ mistakes: 11, converged: true });
});

test('shuffles that meet their cap are not counted as converged', () => {
  expect(nk.shuffles(xor, { runs: 5 })).toMatchObject({ bound: null, unfinished: 5, mistakes: null });
});

test('the sweep against the margin shows the inverse square', () => {
  const { slopes, rows } = nk.sweep({ over: 'margin' });
  expect(slopes.bound).toEqual(near(-2));
  for (const row of rows) expect(row.mistakes).toBeLessThan(row.bound);
});

test('rescale gives the data with the bound before and after', () => {
  const far = { x: [[100], [102]], y: [-1, 1] };
  const { data, before, after } = nk.rescale(far, { method: 'centre' });
  expect(data.x).toEqual([[-1], [1]]);
  expect(before).toEqual(nk.bound(far));
  expect(after).toMatchObject({ bound: 2 });
});

test('what cannot be studied is refused with a reason', () => {
  expect(() => nk.adversary(xor)).toThrow('no bound to attack');
  expect(() => nk.proof(xor, { start: 'random' })).toThrow('needs a zero start');
  expect(() => nk.bound(xor, { kernel: rbf, start: 'random' })).toThrow("'zero' with a kernel");
  expect(() => nk.bound({ x: [[1]], y: [1] })).toThrow('both classes');
  expect(() => nk.sweep({ values: [0] })).toThrow('Each margin');
  expect(() => nk.shuffles(textbook, { runs: 0 })).toThrow('options.runs');
});

test('orders proves the extremes, and says when it has only searched', () => {
  const found = nk.orders(textbook);
  expect(found).toMatchObject({ complete: true, states: 23, least: 4, mean: 6.5, most: 11, bound: 117, replays: true });
  expect(nk.perceptron(textbook, { order: 'manual', picks: found.worst })).toMatchObject({
    mistakes: 11,
    converged: true,
  });
  expect(nk.orders(textbook, { maxStates: 10 })).toMatchObject({
    complete: false,
    limit: 'states',
    least: null,
    most: 11,
  });
  expect(
    nk.orders(
      {
        x: [
          [1, 0],
          [0, 1],
        ],
        y: [1, -1],
      },
      { bias: false },
    ),
  ).toMatchObject({ states: 4, least: 2, most: 2 });
  expect(() => nk.orders(xor)).toThrow('no order of the mistakes ends');
});

test('cycle finds the loop of a run that cannot converge', () => {
  expect(nk.cycle(xor, { rate: 0.5 })).toEqual({ first: 0, period: 4, w: [0, 0], b: 0 });
  expect(nk.cycle(textbook)).toBeNull();
});

test('typed features give a run its true bound, and stay with its model', () => {
  const featureMap = 'x1, x2, x1*x2';
  const columns = {
    x: [
      [0, 0, 0],
      [0, 1, 0],
      [1, 0, 0],
      [1, 1, 1],
    ],
    y: xor.y,
  };
  const model = nk.perceptron(xor, { featureMap });
  expect(model).toEqual({ ...nk.perceptron(columns), featureMap });
  expect(nk.bound(xor, { featureMap })).toEqual(nk.bound(columns));
  expect(nk.predict(model, xor).labels).toEqual(xor.y);
  expect(() => nk.smo(xor, { featureMap: 'x1 +' })).toThrow('At character 5');
  expect(() => nk.predict(model, { x: [[1]] })).toThrow('needs x2');
});
