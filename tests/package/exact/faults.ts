// Sets a report of the library beside the oracle's answers.
import type { Admission, HardMarginSvm, NovikoffBound, Report, Witness } from 'novikoff';
import { abs, combine, quotient, sum, wholeRows } from './integers';
import { exactBound, exactSvm, type Labelled } from './oracle';

/** 15 digits: the 2⁻⁵⁰ that the solver proves, and the rounding of its answer and of the oracle's. */
const TOLERANCE = 2 ** -50 + 2 ** -51;

function* differs(name: string, got: number | number[], want: number | number[], floor = 0) {
  const [a, b] = [[got].flat(), [want].flat()];
  const error = Math.hypot(...a.map((value, j) => (value === b[j] ? 0 : value - b[j])));
  if (!(error <= TOLERANCE * Math.max(floor, Math.hypot(...b)))) yield `${name} is ${got}, not ${want}`;
}

/** Whether Σ weight·y·x is `target` in each coordinate, to within the rounding of its own terms. */
function sumsTo(target: number[], weights: number[], { x, y }: Labelled): boolean {
  const { rows } = wholeRows([...x, target]);
  const [whole] = wholeRows([[...weights.map((weight, i) => weight * y[i]), -1]]).rows;
  return combine(whole, rows).every((rest, j) => {
    const terms = sum(rows.map((row, i) => abs(whole[i] * row[j])));
    return rest === 0n || quotient(abs(rest), terms) <= TOLERANCE;
  });
}

const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
const ofClass = (values: number[], y: number[], label: number) => total(values.filter((_, i) => y[i] === label));

/** Whether Σ weight·y·x is 0 in each coordinate, to within the rounding of that feature's largest value. */
function nearlyCancels(weights: number[], { x, y }: Labelled): boolean {
  return x[0].every((_, j) => {
    const rest = total(x.map((point, i) => weights[i] * y[i] * point[j]));
    return Math.abs(rest) <= 1e-14 * Math.max(...x.map((point) => Math.abs(point[j])));
  });
}

function* witnessFaults({ weights, throughOrigin, undecided }: Witness, data: Labelled) {
  if (!weights.every((weight) => weight >= 0)) return yield `the witness is ${weights}`;
  const sums = throughOrigin ? [total(weights)] : [1, -1].map((label) => ofClass(weights, data.y, label));
  for (const value of sums) yield* differs("the witness's sum", value, 1);
  const origin = data.x[0].map(() => 0);
  if (!(undecided ? nearlyCancels(weights, data) : sumsTo(origin, weights, data)))
    yield 'the witness has no common point';
}

function* svmFaults(got: HardMarginSvm, want: NonNullable<ReturnType<typeof exactSvm>>, data: Labelled) {
  if (!got.exact) yield 'the SVM is not exact';
  yield* differs('w', got.w, want.w);
  yield* differs('b', got.b, want.b, 1);
  yield* differs('the margin', got.margin, want.margin);
  if (want.alpha) yield* differs('α', got.alpha, want.alpha);
  if (!got.alpha.every((alpha) => alpha >= 0 && alpha < Infinity)) return yield `α is ${got.alpha}`;
  // An α that is not unique is optimal if it gives w, and each class has half of ‖w‖².
  if (!sumsTo(got.w, got.alpha, data)) yield 'α does not give w';
  for (const label of [1, -1]) yield* differs('Σα', ofClass(got.alpha, data.y, label), 0.5 / want.margin ** 2);
  const support = [...got.alpha.keys()].filter((i) => got.alpha[i] > 0);
  if (`${got.supportVectors}` !== `${support}`) yield `the support vectors are ${got.supportVectors}, not ${support}`;
}

function* boundFaults(got: NovikoffBound, want: NonNullable<ReturnType<typeof exactBound>>, bias: boolean) {
  if (!got.exact) yield 'γ is not exact';
  yield* differs('R', got.radius, want.radius);
  yield* differs('γ', got.gamma, want.gamma);
  yield* differs('the bound', got.bound, want.bound);
  yield* differs('u', bias ? [...got.separator.w, got.separator.b] : got.separator.w, want.separator);
  if (got.bound < want.bound * (1 - 2 ** -51)) yield `the bound ${got.bound} is below the true ${want.bound}`;
}

/** All that is wrong with `report`, which is that of `check(data, { bias })`. */
export function* faultsOf(report: Report, data: Labelled, bias: boolean): Generator<string> {
  const svm = exactSvm(data);
  const bound = svm && exactBound(data, bias);
  if (report.separable) {
    if (!svm || !bound) return yield 'separable, though the hulls meet';
    yield* svmFaults(report.svm, svm, data);
    return yield* boundFaults(report.novikoff, bound, bias);
  }
  const { witness } = report;
  yield* witnessFaults(witness, data);
  const apart = witness.throughOrigin ? bound : svm;
  if (witness.throughOrigin && !svm) yield 'the witness says that only the origin is in the way';
  if (!apart && witness.undecided) yield 'undecided, though the hulls meet';
  if (apart && !witness.undecided) yield `decided, though the hulls are apart (fragility ${apart.fragility})`;
  if (apart && apart.fragility < 1) yield `not separable, though rounding explains only ${apart.fragility} of the gap`;
}

/** All that is wrong with the steps of `maxMargin(data, { trace })`, which has run to its end. */
export function* stepFaults(trace: Admission[], data: Labelled): Generator<string> {
  const taken = new Set([data.y.indexOf(1)]);
  for (const [k, step] of trace.entries()) {
    taken.add(step.point);
    if (!step.supportVectors.includes(step.point)) yield `step ${k + 1} does not need its point`;
    if (!step.supportVectors.every((i) => taken.has(i))) yield `step ${k + 1} rests on a point never taken in`;
    const chosen = [...new Set([...(trace[k - 1]?.supportVectors ?? []), ...step.supportVectors])];
    const part = { x: chosen.map((i) => data.x[i]), y: chosen.map((i) => data.y[i]) };
    for (const points of k + 1 < trace.length ? [part] : [part, data]) {
      const want = exactSvm(points);
      if (!want) return yield `step ${k + 1} has no solution`;
      yield* differs(`w of step ${k + 1}`, step.w, want.w);
      yield* differs(`b of step ${k + 1}`, step.b, want.b, 1);
      yield* differs(`the margin of step ${k + 1}`, step.margin, want.margin);
    }
  }
}
