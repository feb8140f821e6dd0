// The linear hard-margin SVM.
import { type Answer, contest, costs, hardMargin } from '../contest';
import { type Data, dot, marginsOf, pointOf, twoSides } from '../data';
import { shape, table } from '../report';

export const MARGIN_CASES = [
  { points: 100_000, features: 2, gap: 0.001 },
  { points: 10_000, features: 50, gap: 0.01 },
  { points: 200, features: 5000, gap: 0.01 },
];

/** Σ αyx */
function weightsOf(data: Data, { support = [], coefficients = [] }: Answer): Float64Array {
  const points = support.map((i) => pointOf(data, i));
  return new Float64Array(data.features).map((_, j) =>
    points.reduce((sum, point, s) => sum + (coefficients[s] ?? 0) * (point[j] ?? 0), 0),
  );
}

/** The least distance from a point to the answer's plane. */
function reached(data: Data, answer: Answer): number {
  const w = answer.w ?? weightsOf(data, answer);
  return marginsOf(data, w, answer.b).reduce((a, b) => Math.min(a, b)) / Math.sqrt(dot(w, w));
}

/** No margin exceeds ‖Σ αyx‖ / Σα, for any α ≥ 0 with Σ αy = 0. */
function ceiling(data: Data, answer: Answer): number {
  const w = weightsOf(data, answer);
  return Math.sqrt(dot(w, w)) / (answer.coefficients ?? []).reduce((sum, value) => sum + Math.abs(value), 0);
}

export function* margin() {
  for (const { points, features, gap } of MARGIN_CASES) {
    const data = twoSides(points, features, gap);
    const outcomes = contest(data, hardMargin(gap), ['libsvm-js', 'LIBSVM', 'scikit-learn', 'Clarabel']);
    const best = ceiling(data, outcomes[0].answer);
    const rows = outcomes.map((outcome) => ({
      ...costs(outcome, outcomes[0]),
      'margin short by': Math.abs(1 - reached(data, outcome.answer) / best).toExponential(0),
    }));
    yield table(`Hard margin, ${shape(points, features)}, gap ${gap}`, rows);
  }
}
