// What each lesson's numbers should be, worked out by the built library from the points of its figures.
import { FIGURES, type Lesson } from '../../../web/lessons/figures';
import { TARGETS } from '../../../web/lessons/goals';
import type { Points } from '../../../web/lessons/points';
import { nk, type Plane, type SmoOptions } from '../library-loaded';
import { overlapFacts } from './overlap-facts';
import { tuningFacts } from './tuning-facts';

const dot = (a: number[], b: number[]) => a.reduce((sum, value, j) => sum + value * b[j], 0);
const minus = (a: number[], b: number[]) => a.map((value, j) => value - b[j]);
const withPoint = ({ x, y }: Points, i: number, place: number[]) => ({ x: x.with(i, place), y });
export const without = ({ x, y }: Points, ...gone: number[]) => ({
  x: x.filter((_, i) => !gone.includes(i)),
  y: y.filter((_, i) => !gone.includes(i)),
});
/** The text counts points from 1. */
const picking = (picks: number[]) => ({ order: 'manual' as const, picks: picks.map((number) => number - 1) });

function line(data: Points, { w, b }: Plane) {
  const margins = nk.margins({ w, b }, data);
  const { scores } = nk.predict({ w, b }, { x: data.x });
  return { w, b, scores, ...nk.evaluate({ w, b }, data), ...margins, least: Math.min(...margins.functional) };
}

export function svmOf(data: Points) {
  const svm = nk.maxMargin(data);
  if (!svm.separable) throw new Error('The points are not separable.');
  return svm;
}

function smoOf(data: Points, options: SmoOptions) {
  const found = nk.smo(data, { ...options, tolerance: 1e-9 });
  return { ...found, C: options.C, count: found.supportVectors.length, margin: 1 / Math.hypot(...(found.w ?? [])) };
}

export const FACTS: Record<Lesson, () => object> = {
  plane() {
    const data = FIGURES.plane.line.points;
    const [good, far, near] = [-3, -7.5, -7].map((b) => line(data, { w: [1, 1], b }));
    return { data, good, far, near, answer: line(FIGURES.plane.challenge.points, { w: [-2, 1], b: 3 }) };
  },

  update() {
    const [data, five] = [FIGURES.update.run.points, FIGURES.update.challenge.points];
    const run = nk.perceptron(data, { trace: 100 });
    const [rate, picks] = [0.5, [4, 2, 4, 2, 4]];
    return {
      ...{ run, rate, picks, goal: TARGETS.update },
      k: run.trace?.map((_, i) => i + 1),
      point: run.trace?.map(({ point }) => point + 1),
      slow: nk.perceptron(data, { rate }),
      other: nk.perceptron({ x: [data.x[1], data.x[0], data.x[2]], y: data.y }),
      cyclic: nk.perceptron(five),
      answer: nk.perceptron(five, picking(picks)),
    };
  },

  weights() {
    const data = FIGURES.weights.path.points;
    const placesOf = (label: number) => data.x.flatMap(([x], i) => (data.y[i] === label ? x : []));
    const weightsOf = ({ w, b }: Plane) => [...w, b];
    const run = nk.perceptron(data);
    const start = [4, -5];
    return {
      ...{ run, start, count: data.y.length, negatives: placesOf(-1), positives: placesOf(1) },
      slopes: [-Math.min(...placesOf(1)), -Math.max(...placesOf(-1))],
      end: weightsOf(run),
      example: weightsOf(nk.perceptron(FIGURES.weights.cone.points)),
      step: [data.y[1] * data.x[1][0], data.y[1]],
      answer: weightsOf(nk.perceptron(data, { start: { w: [start[0]], b: start[1] } })),
    };
  },

  novikoff() {
    const data = FIGURES.novikoff.bound.points;
    const report = nk.check(data);
    if (!report.separable) throw new Error('The points are not separable.');
    const { radius, gamma, separator } = report.novikoff;
    const last = nk.proof(FIGURES.novikoff.proof.points).steps.at(-1);
    const moved = [12, 10];
    return {
      ...{ report, last, moved, goal: TARGETS.novikoff, orders: nk.orders(data) },
      radiusSquared: radius ** 2,
      gammaSquared: gamma ** 2,
      direction: [...separator.w, separator.b].map((value) => value / separator.w[0]),
      terms: [last?.floor, last?.along, last?.length, last?.ceiling],
      answer: nk.check(withPoint(FIGURES.novikoff.challenge.points, 1, moved)),
    };
  },

  dual() {
    const data = FIGURES.dual.counts.points;
    const run = nk.dualPerceptron(data);
    const picks = [1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3];
    return {
      ...{ run, picks, goal: TARGETS.dual },
      gram: nk.gram({ x: data.x }),
      minusB: -run.b,
      scores: nk.predict(run, { x: data.x }).scores,
      answer: nk.dualPerceptron(FIGURES.dual.challenge.points, picking(picks)),
    };
  },

  margins() {
    const data = FIGURES.margins.scale.points;
    const report = nk.check(data);
    const { w, b } = report.perceptron;
    return {
      found: line(data, { w, b }),
      doubled: line(data, { w: w.map((value) => 2 * value), b: 2 * b }),
      svm: svmOf(FIGURES.margins.widest.points),
      gamma: report.separable && report.novikoff.gamma,
      goal: TARGETS.margins,
      answer: svmOf(FIGURES.margins.challenge.points),
    };
  },

  lagrangian() {
    const data = FIGURES.lagrangian.challenge.points;
    const svm = svmOf(data);
    const difference = minus(data.x[0], data.x[2]);
    const moved = [3, 0];
    return {
      ...{ svm, difference, moved, goal: TARGETS.lagrangian },
      halfSquare: dot(difference, difference) / 2,
      functional: line(data, svm).functional,
      dual: smoOf(data, { C: Infinity }).objective,
      primal: dot(svm.w, svm.w) / 2,
      smo: smoOf(FIGURES.lagrangian.smo.points, { C: Infinity }),
      answer: svmOf(withPoint(data, 1, moved)),
    };
  },

  support() {
    const [data, cramped] = [FIGURES.support.few.points, FIGURES.support.challenge.points];
    const svm = svmOf(data);
    const ends = [1, -1].map((label) => {
      const weights = svm.alpha.map((alpha, i) => (data.y[i] === label ? alpha : 0));
      const total = weights.reduce((sum, weight) => sum + weight);
      return [0, 1].map((j) => weights.reduce((sum, weight, i) => sum + weight * data.x[i][j], 0) / total);
    });
    return {
      ...{ data, svm, ends, goal: TARGETS.support },
      along: data.x.map((point) => dot(svm.w, point)),
      kept: svmOf(without(data, 1, 3)),
      freed: svmOf(without(data, 4)),
      bridge: Math.hypot(...minus(ends[0], ends[1])),
      start: svmOf(cramped),
      removed: [cramped.x[8], cramped.x[10]],
      answer: svmOf(without(cramped, 8, 10)),
      half: svmOf(without(cramped, 10)),
    };
  },

  kernels() {
    const { soft, xor, challenge } = FIGURES.kernels;
    const kernel = { type: 'polynomial', degree: 2, coef0: 1 } as const;
    return {
      strict: smoOf(soft.points, { C: 1 }),
      lenient: smoOf(soft.points, { C: 0.1 }),
      xor: smoOf(xor.points, { C: Infinity, kernel }),
      count: challenge.points.y.length,
      goal: TARGETS.kernels,
      loose: smoOf(challenge.points, { C: 1, kernel }),
      answer: smoOf(challenge.points, { C: 100, kernel }),
    };
  },

  overlap: overlapFacts,
  tuning: tuningFacts,
};
