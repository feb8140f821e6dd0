// Judges an answer by plain arithmetic of its own, whichever solver gave it.
import type { Answer, Dual } from './contest';
import { type Data, dot, marginsOf, pointOf } from './data';

/** Σ αyx */
export function weightsOf(data: Data, { support, coefficients }: Dual): Float64Array {
  const w = new Float64Array(data.features);
  for (const [s, i] of support.entries()) {
    for (const [j, value] of pointOf(data, i).entries()) w[j] = (w[j] as number) + (coefficients[s] as number) * value;
  }
  return w;
}

export function onlyDual({ duals = [] }: Answer): Dual {
  if (duals.length !== 1) throw new Error('The answer does not have one dual.');
  return duals[0] as Dual;
}

export const alphaSum = ({ coefficients }: Dual) => coefficients.reduce((sum, value) => sum + Math.abs(value), 0);

/** ΣΣ αᵢαⱼyᵢyⱼ exp(−gamma·‖xᵢ − xⱼ‖²) */
function rbfSquareNorm(data: Data, { support, coefficients }: Dual, gamma: number): number {
  const points = support.map((i) => pointOf(data, i));
  const squares = points.map((x) => dot(x, x));
  let sum = 0;
  for (const [s, x] of points.entries()) {
    const present = [...x.keys()].filter((j) => x[j] !== 0);
    let others = 0;
    for (let t = 0; t < s; t++) {
      const z = points[t] as Float64Array;
      let distance = (squares[s] as number) + (squares[t] as number);
      for (const j of present) distance -= 2 * (x[j] as number) * (z[j] as number);
      others += (coefficients[t] as number) * Math.exp(-gamma * distance);
    }
    sum += (coefficients[s] as number) * ((coefficients[s] as number) + 2 * others);
  }
  return sum;
}

/** Σα − ½‖w‖², summed over the pairs of classes. No optimum is below it. It fails for an α that is not feasible. */
export function dualValue(data: Data, { duals = [] }: Answer, { C, gamma }: { C: number; gamma?: number }): number {
  let value = 0;
  for (const dual of duals) {
    const balanced = Math.abs(dual.coefficients.reduce((a, b) => a + b, 0)) <= 1e-5 * alphaSum(dual);
    if (!balanced || dual.coefficients.some((each) => Math.abs(each) > C)) throw new Error('α is not feasible.');
    const w = weightsOf(data, dual);
    value += alphaSum(dual) - (gamma === undefined ? dot(w, w) : rbfSquareNorm(data, dual, gamma)) / 2;
  }
  return value;
}

/** y·f(x) for each point, and ‖w‖². */
export function planeOf(data: Data, answer: Answer) {
  const w = answer.w ?? weightsOf(data, onlyDual(answer));
  return { margins: marginsOf(data, w, answer.b ?? 0), squareNorm: dot(w, w) };
}

/** ½‖w‖² + CΣξ. No optimum is above it. */
export function primalValue(data: Data, answer: Answer, C: number): number {
  const { margins, squareNorm } = planeOf(data, answer);
  return squareNorm / 2 + C * margins.reduce((sum, margin) => sum + Math.max(0, 1 - margin), 0);
}
