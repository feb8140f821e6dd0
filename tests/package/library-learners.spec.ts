// The voted, margin and multi-class perceptrons, passive-aggressive and Pegasos, beside plain loops.
import { expect, test } from '@playwright/test';
import { load as loadWorker } from 'novikoff/worker';
import { clouds } from '../peers/problems';
import { differences, EXAMPLE, nk, readData, readModel, readPoints, writeModel } from './library-loaded';
import { Random, times } from './library-random';

type Labelled = { x: number[][]; y: number[] };

const dot = (u: number[], v: number[]) => u.reduce((sum, value, j) => sum + value * v[j], 0);
const plus = (u: number[], factor: number, v: number[]) => u.map((value, j) => value + factor * v[j]);
const sign = (score: number) => (score >= 0 ? 1 : -1);
const planeOf = (weights: number[]) => ({ w: weights.slice(0, -1), b: weights.at(-1) });

/** Whole coordinates, so that ties are many and exact, and settings for a short cyclic run. */
function smallRun(seed: number, classes = [-1, 1]) {
  const random = new Random(seed);
  const [size, features] = [random.whole(classes.length + 1, 9), random.whole(1, 3)];
  const points = (count: number) => times(count, () => times(features, () => random.whole(-4, 4)));
  const data = { x: points(size), y: times(size, (i) => classes[i] ?? random.pick(classes)) };
  const options = { firstPoint: random.whole(0, size - 1), bias: random.uniform() < 0.8, maxEpochs: 6 };
  return { data, options, fresh: points(20), hat: (x: number[]) => [...x, options.bias ? 1 : 0], random };
}

/** Visits the points in turn until a pass makes no update. `visit` says whether it made one. */
function cycle({ y }: Labelled, { firstPoint, maxEpochs }, visit: (i: number) => boolean) {
  let [updates, visits] = [0, 0];
  for (let epoch = 0, before = -1; epoch < maxEpochs && updates > before; epoch++) {
    before = updates;
    for (const k of y.keys()) if (visit((firstPoint + k) % y.length)) updates++;
    visits += y.length;
  }
  return { updates, visits };
}

const SEEDS = times(150, (k) => k + 1);

test('the vote and the mean are those of a plain loop, with and without a kernel', () => {
  for (const seed of SEEDS) {
    const { data, options, fresh } = smallRun(seed);
    const kernel = { type: seed % 2 ? 'linear' : 'polynomial' };
    const K = (u: number[], v: number[]) => (seed % 2 ? dot(u, v) : (dot(u, v) + 1) ** 2) + (options.bias ? 1 : 0);
    const score = (updated: number[], x: number[]) => updated.reduce((f, i) => f + data.y[i] * K(data.x[i], x), 0);
    const [updated, counts]: number[][] = [[], [0]];
    const run = cycle(data, options, (i) => {
      const isMistake = data.y[i] * score(updated, data.x[i]) <= 0;
      if (isMistake) counts[updated.push(i)] = 0;
      counts[updated.length]++;
      return isMistake;
    });
    const scoresAt = (x: number[]) => counts.map((_, k) => score(updated.slice(0, k), x));

    const voted = nk.voted(data, { ...options, kernel, rate: 0.3, trace: 100 });
    expect(voted, `seed ${seed}`).toMatchObject({ ...run, mistakes: run.updates, vote: { counts } });
    expect(voted.vote.updates.map((i) => voted.supportVectors[i])).toEqual(updated);
    expect(voted.trace.map(({ count }) => count)).toEqual(counts.slice(1));
    const votesAt = (x: number[]) => dot(counts, scoresAt(x).map(sign));
    expect(nk.predict(voted, { x: fresh }).scores).toEqual(fresh.map(votesAt));
    expect(voted.errors).toBe(data.x.filter((x, i) => data.y[i] * votesAt(x) <= 0).length);
    const means = fresh.map((x) => expect.closeTo(dot(counts, scoresAt(x)) / run.visits, 9));
    expect(nk.predict(nk.averaged(data, { ...options, kernel }), { x: fresh }).scores).toEqual(means);
  }
});

test('a vote from a start that is not zero counts that start', () => {
  const voted = nk.voted(EXAMPLE, { start: { w: [1, 1], b: -3 }, rate: 0.5 });
  expect(voted.vote).toMatchObject({ x: [], updates: [], counts: [3], start: { w: [2, 2], b: -6 } });
  expect(nk.predict(voted, EXAMPLE).scores).toEqual([3, 3, -3]);
  expect(() => nk.voted(EXAMPLE, { start: 'random', kernel: { type: 'rbf' } })).toThrow("must be 'zero' with a kernel");
});

test('the margin perceptron, passive-aggressive and Pegasos are their plain loops', () => {
  for (const seed of SEEDS) {
    const { data, options, hat, random } = smallRun(seed);
    const [threshold, C] = [random.pick([0, 1, 7.5]), random.pick([0.03, 1, 50])];
    /** `step` gives the new ŵ, or nothing. */
    const looped = (points: Labelled, step: (w: number[], a: number[], margin: number) => number[] | false) => {
      let [w, mistakes] = [hat(points.x[0]).fill(0), 0];
      const run = cycle(points, options, (i) => {
        const a = hat(points.x[i]).map((value) => value * points.y[i]);
        const next = step(w, a, dot(a, w));
        if (dot(a, w) <= 0) mistakes++;
        w = next || w;
        return Boolean(next);
      });
      return { ...run, ...planeOf(w), mistakes, margins: points.x.map((x, i) => points.y[i] * dot(hat(x), w)) };
    };
    const agree = ({ margins: _, ...plain }, result: object) =>
      expect(differences(plain, result, 1e-9), `seed ${seed}`).toEqual([]);

    const wide = looped(data, (w, a, margin) => margin <= threshold && plus(w, 0.5, a));
    const reached = Math.min(...wide.margins) / Math.hypot(...wide.w, wide.b) || 0;
    agree({ ...wide, margin: reached }, nk.marginPerceptron(data, { ...options, threshold, rate: 0.5 }));

    // Off the grid, rounding decides no tie.
    const moved = { ...data, x: data.x.map((x) => x.map((value) => value + random.uniform(0.1, 0.9))) };
    let squaredLosses = 0;
    const { updates: _, ...passive } = looped(moved, (w, a, margin) => {
      squaredLosses += Math.max(0, 1 - margin) ** 2;
      return margin < 1 && plus(w, Math.min(C, (1 - margin) / dot(a, a)), a);
    });
    const { visits: __, ...sameEnd } = passive; // a step leaves y·f(x) at 1 only to within rounding
    agree({ ...sameEnd, squaredLosses }, nk.passiveAggressive(moved, { ...options, C }));

    let t = 0;
    const descent = looped(moved, (w, a, margin) => {
      t++;
      const shrunk = w.map((value, j) => (j < w.length - 1 ? value * (1 - 1 / t) : value));
      return plus(shrunk, margin < 1 ? (C * data.y.length) / t : 0, a);
    });
    const slack = descent.margins.reduce((sum, margin) => sum + Math.max(0, 1 - margin), 0);
    agree({ ...descent, objective: dot(descent.w, descent.w) / 2 + C * slack }, nk.pegasos(moved, { ...options, C }));
  }
});

test('the multi-class perceptron is its plain loop, and counts its one run once', () => {
  for (const seed of SEEDS) {
    const classes = times(2 + (seed % 3), (c) => c);
    const { data, options, fresh, hat } = smallRun(seed, classes);
    const weights = classes.map(() => hat(data.x[0]).fill(0));
    const best = (among: number[], x: number[]) =>
      among.reduce((first, c) => (dot(weights[c], hat(x)) > dot(weights[first], hat(x)) ? c : first));
    const steps: object[] = [];
    const run = cycle(data, options, (point) => {
      const [x, own] = [data.x[point], data.y[point]];
      const rival = best(classes.toSpliced(own, 1), x);
      const lead = dot(weights[own], hat(x)) - dot(weights[rival], hat(x));
      if (lead > 0) return false;
      [weights[own], weights[rival]] = [plus(weights[own], 1, hat(x)), plus(weights[rival], -1, hat(x))];
      return steps.push({ point, class: own, rival, lead, byClass: weights.map(planeOf) }) > 0;
    });
    const model = nk.multiclassPerceptron(data, { ...options, trace: 100 });
    const expected = { ...run, mistakes: run.updates, byClass: weights.map(planeOf), trace: steps };
    expect(JSON.parse(JSON.stringify(model)), `seed ${seed}`).toMatchObject(JSON.parse(JSON.stringify(expected)));
    // Of two classes, a score of 0 gives the later one, as it does for every other learner.
    const order = classes.length === 2 ? classes.toReversed() : classes;
    expect(nk.predict(model, { x: fresh }).labels).toEqual(fresh.map((x) => best(order, x)));
  }
});

test('on Example 2.1, each run has its known values, and its own theorem', () => {
  const theorem = true;
  const gamma = Math.SQRT2 / 3;
  const has = (expected: object, result: object) => expect(differences(expected, result, 1e-6)).toEqual([]);
  has(
    {
      w: [2, 2],
      b: -6,
      mistakes: 12,
      theorem: { counted: 'updates', count: 14, limit: 126, gamma, leastMargin: gamma / 28 },
    },
    nk.marginPerceptron(EXAMPLE, { theorem }),
  );
  has({ w: [6, 6], b: -24, updates: 54, mistakes: 20, margin: gamma }, nk.marginPerceptron(EXAMPLE, { threshold: 10 }));
  has(
    { w: [0.5, 0.5], b: -2, mistakes: 12, theorem: { counted: 'squaredLosses', count: 47.23585, limit: 117 } },
    nk.train(EXAMPLE, { algorithm: 'passive-aggressive', C: 'Infinity', theorem }),
  );
  has({ counted: 'mistakes', limit: 450 }, nk.passiveAggressive(EXAMPLE, { C: 0.01, theorem }).theorem);
  has({ name: 'novikoff', count: 7, limit: 117 }, nk.voted(EXAMPLE, { theorem }).theorem);
  const pegasos = nk.pegasos(EXAMPLE, { C: 0.1, theorem, trace: 2 });
  has({ name: 'none', optimum: nk.softMargin(EXAMPLE, { C: 0.1 }).primal }, pegasos.theorem);
  expect(pegasos.objective).toBeGreaterThanOrEqual(pegasos.theorem.optimum);
  has({ mistake: false, loss: 0, stepSize: 0.15, w: [0.45, 0.45], b: 0.3 }, pegasos.trace[1]);
  has({ mistake: true, loss: 1, tau: 1 / 19 }, nk.passiveAggressive(EXAMPLE, { trace: 1 }).trace[0]);
  expect(nk.check(EXAMPLE, { firstPoint: 2 }).perceptron).toMatchObject(nk.perceptron(EXAMPLE, { firstPoint: 2 }));
  expect(() => nk.check(EXAMPLE, { firstPoint: 3 })).toThrow('The first point must be');
});

test("the multi-class bound has Kesler's γ, or a witness whose leads cancel", () => {
  const x = [0, 2, 1, 3, 3, 1, 4, 1, -1, -1, -2, 0];
  const three = { x: new Float64Array(x), features: 2, y: [...'AABBCC'] };
  const { byClass, mistakes, theorem } = nk.train(three, { algorithm: 'multiclass-perceptron', theorem: true });
  expect([mistakes, ...byClass.map(({ w, b }) => `${w},${b}`)]).toEqual([4, '0,2,-2', '3,-1,0', '-3,-1,2']);
  expect(differences({ count: 4, gamma: Math.sqrt(681 / 431), limit: 22.784141 }, theorem, 1e-7)).toEqual([]);

  const mixed = { x: [[0], [1], [2], [3]], y: [0, 1, 0, 2] };
  const { witness } = nk.multiclassPerceptron(mixed, { maxEpochs: 3, theorem: true }).theorem;
  const sums = times(3, () => [0, 0]);
  for (const { point, rival, weight } of witness.constraints) {
    sums[mixed.y[point]] = plus(sums[mixed.y[point]], weight, [point, 1]);
    sums[rival] = plus(sums[rival], -weight, [point, 1]);
  }
  expect(witness.weights.reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 12);
  expect(sums.flat()).toEqual(times(6, () => expect.closeTo(0, 12)));
});

const LEARNERS = [
  { algorithm: 'voted' },
  { algorithm: 'voted', kernel: { type: 'rbf', gamma: 'scale' } },
  { algorithm: 'averaged', kernel: { type: 'rbf' }, multiclass: 'one-vs-rest' },
  { algorithm: 'margin-perceptron', threshold: 3, rate: 0.1 },
  { algorithm: 'passive-aggressive', C: 0.1 },
  { algorithm: 'pegasos', order: 'shuffled' },
  { algorithm: 'multiclass-perceptron' },
].map((settings) => ({ ...settings, maxEpochs: 8, scale: 'standard' }));

test('each takes many classes, gaps, formulas and scaling, through folds, a file and the worker', async () => {
  const { x, y } = clouds(5, 3, 60, 10);
  const rows = x.map((point, i) => [...(i % 9 ? point : point.with(1, '')), `class ${y[i]}`]);
  const text = `a,b,c,label\n${rows.join('\n')}\n`;
  const data = readData(text, { manyClasses: true, fillMissing: true });
  const worker = await loadWorker();
  for (const given of LEARNERS) {
    const settings = { ...given, featureMap: 'x1, x2, x3, x1*x2' };
    const model = nk.train(data, { ...settings, theorem: true });
    expect(model.theorem ?? model.models[2].theorem).toHaveProperty('name');
    const saved = readModel(writeModel({ ...data, algorithm: given.algorithm, model }));
    expect(nk.predict(saved.model, readPoints(text, saved))).toEqual(nk.predict(model, data));
    expect(await worker.train(data, { ...settings, theorem: true })).toEqual(model);
    expect(nk.evaluate(model, data).accuracy, given.algorithm).toBeGreaterThan(0.5);

    const { train, test: heldOut } = nk.split(data);
    const folds = times(60, (i) => Number(heldOut.indices.includes(i)));
    const { predictions } = nk.crossValidate(data, settings, { folds });
    expect(heldOut.indices.map((i) => predictions[i])).toEqual(nk.predict(nk.train(train, settings), heldOut).labels);
  }
  worker.close();
});

test('tune searches the C of passive-aggressive and of Pegasos', () => {
  const data = clouds(6, 2, 40);
  for (const algorithm of ['passive-aggressive', 'pegasos']) {
    const settings = { algorithm, maxEpochs: 5 };
    const { cells } = nk.tune(data, settings, { grid: { C: [0.001, 1] } });
    expect(cells.map(({ accuracy }) => accuracy)).toEqual(
      [0.001, 1].map((C) => nk.crossValidate(data, { ...settings, C }).accuracy),
    );
  }
  const endless = { grid: { C: [1, Number.POSITIVE_INFINITY] } };
  expect(() => nk.tune(data, { algorithm: 'pegasos' }, endless)).toThrow('Pegasos needs a finite C');
});

test("a sparse point's unseen feature counts in an RBF vote's distances", () => {
  const kernel = { type: 'rbf', gamma: 0.1 };
  const data = readData('1 1:1\n-1 1:2\n1 1:3\n-1 1:5\n');
  const widened = { x: times(4, (i) => [data.x[i], 0]), y: data.y };
  const points = times(12, (i) => [i / 2, i % 3]);
  const file = points.map(([first, second]) => `1 1:${first} 2:${second}\n`).join('');
  const { scores } = nk.predict(nk.voted(data, { kernel }), readPoints(file, data));
  expect(scores).toEqual(nk.predict(nk.voted(widened, { kernel }), { x: points }).scores);
  expect(scores).not.toEqual(nk.predict(nk.voted(data, { kernel }), { x: points.map(([first]) => [first]) }).scores);
});

test('what needs a plane or support vectors refuses a vote', () => {
  const voted = nk.voted(EXAMPLE, { kernel: { type: 'polynomial' } });
  expect(() => nk.margins(nk.voted(EXAMPLE), EXAMPLE)).toThrow('Margins need a plane');
  expect(() => nk.polynomial(voted)).toThrow('A vote is a sum of signs');
  expect(() => nk.predict(voted, EXAMPLE, { terms: true })).toThrow('A vote is a sum of signs');
});
