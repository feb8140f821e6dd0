// The linear hard-margin SVM.
import { type Answer, contest, costs, fastest, hardMargin, lead, named, type Solver } from '../contest';
import { type Data, dot, twoSides } from '../data';
import { alphaSum, onlyDual, planeOf, weightsOf } from '../objectives';
import { shape, table, verdict } from '../report';

interface Case {
  points: number;
  features: number;
  gap: number;
  /** How many times as fast we aim to be, as the fastest peer or as the one named. */
  goal?: { times: number; over?: Solver };
}

export const MARGIN_CASES: Case[] = [
  { points: 100_000, features: 2, gap: 0.001, goal: { times: 5 } },
  { points: 10_000, features: 50, gap: 0.01, goal: { times: 10 } },
  { points: 200, features: 5000, gap: 0.01, goal: { times: 1, over: 'scikit-learn' } },
];

/** The least distance from a point to the answer's plane. */
function reached(data: Data, answer: Answer): number {
  const { margins, squareNorm } = planeOf(data, answer);
  return margins.reduce((a, b) => Math.min(a, b)) / Math.sqrt(squareNorm);
}

/** No margin exceeds ‖Σ αyx‖ / Σα, for any α ≥ 0 with Σ αy = 0. */
function ceiling(data: Data, answer: Answer): number {
  const w = weightsOf(data, onlyDual(answer));
  return Math.sqrt(dot(w, w)) / alphaSum(onlyDual(answer));
}

export async function* margin() {
  for (const { points, features, gap, goal } of [
    ...MARGIN_CASES,
    { points: 2000, features: 1000, gap: 0.01 } as Case,
  ]) {
    const data = twoSides(points, features, gap);
    const inBrowsers: Solver[] = goal ? ['libsvm-js'] : [];
    const [ours, ...peers] = await contest(data, hardMargin(gap), [
      ...inBrowsers,
      'LIBSVM',
      'scikit-learn',
      'Clarabel',
    ]);
    const best = ceiling(data, ours.answer);
    const rival = goal?.over ? named(peers, goal.over) : fastest(peers);
    const rows = [ours, ...peers].map((outcome) => ({
      ...costs(outcome, ours),
      'margin short by': Math.abs(1 - reached(data, outcome.answer) / best).toExponential(0),
      goal: goal && outcome === rival ? `${goal.times}×: ${verdict(lead(ours, rival).worst >= goal.times)}` : '',
    }));
    yield table(`Hard margin, ${shape(points, features)}, gap ${gap}`, rows);
  }
}
