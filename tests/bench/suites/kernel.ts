// The soft-margin SVM with the RBF kernel.
import { type Answer, contest, costs } from '../contest';
import { type Data, pointOf, twoMoons } from '../data';
import { table, whole } from '../report';

const TASK = { kind: 'rbf', C: 1, gamma: 1 } as const;
const POINTS = 10_000;

/** Σα − ½ΣΣ αᵢαⱼyᵢyⱼK(xᵢ, xⱼ) */
function dualValue(data: Data, { support = [], coefficients = [] }: Answer): number {
  const terms = support.map((i, s) => ({ x: pointOf(data, i), weight: coefficients[s] ?? 0 }));
  const rbf = (x: Float64Array, z: Float64Array) =>
    Math.exp(-TASK.gamma * x.reduce((sum, value, j) => sum + (value - (z[j] ?? 0)) ** 2, 0));
  const score = (x: Float64Array) => terms.reduce((sum, term) => sum + term.weight * rbf(term.x, x), 0);
  return terms.reduce((sum, { x, weight }) => sum + Math.abs(weight) - (weight * score(x)) / 2, 0);
}

export function* kernel() {
  const data = twoMoons(POINTS, 0.2);
  const outcomes = contest(data, TASK, ['libsvm-js', 'LIBSVM', 'scikit-learn']);
  const rows = outcomes.map((outcome) => ({
    ...costs(outcome, outcomes[0]),
    'support vectors': whole(outcome.answer.support?.length ?? 0),
    'dual value': dualValue(data, outcome.answer).toFixed(5),
  }));
  yield table(`RBF, C = ${TASK.C}, gamma = ${TASK.gamma}, two moons, ${whole(POINTS)} points`, rows);
}
