// A model's scaling, which LIBSVM's model files have no place for: folded into a plane, or as svm-scale's own file.
import type { DualModel, Rescaling } from '../../shared/types';

/** The share of a score that rounding may take, in LIBSVM's sums. */
export const MOST_ROUNDING = 1e-7;

export const dot = (u: readonly number[], v: readonly number[]) =>
  u.reduce((sum, value, j) => sum + value * (v[j] ?? 0), 0);

/** The size of the scores that matter: the largest |w·x + b| of a support vector, or without any, the largest weight. */
export const scoreSize = (w: number[], { b, support }: DualModel) =>
  (support.x.length > 0 ? support.x.map((x) => dot(w, x) + b) : w).reduce(
    (most, each) => Math.max(most, Math.abs(each)),
    0,
  );

/** w stands in for the support vectors, as the only one, which gives the same function. */
export const asSupport = (w: number[]) => ({ x: [w], y: [1], alpha: [1], features: w.length });

/**
 * The same function of the unscaled points: w·(x − shift)/scale + b. Undefined for a kernel, and where the points are so
 * far from the origin that the new b would cancel their digits.
 */
export function unscaled(model: DualModel, { shift, scale }: Rescaling): DualModel | undefined {
  if (model.kernel.type !== 'linear' || !model.w?.length) return undefined;
  const w = model.w.map((value, j) => value / (scale[j] ?? 1));
  const rounding = Number.EPSILON * dot(w.map(Math.abs), shift.map(Math.abs));
  if (!(rounding <= MOST_ROUNDING * scoreSize(model.w, model))) return undefined;
  return { ...model, w, b: model.b - dot(w, shift), support: asSupport(w) };
}

/** One rescaling after another is a rescaling. */
const composed = (first: Rescaling, then: Rescaling): Rescaling => ({
  shift: first.shift.map((value, j) => value + (first.scale[j] ?? 1) * (then.shift[j] ?? 0)),
  scale: first.scale.map((value, j) => value * (then.scale[j] ?? 1)),
});

/** svm-scale takes each feature's [least, most] to [−1, 1], and so shift ± scale gives (x − shift)/scale. */
export function rangeFile(rescalings: readonly Rescaling[], indices: readonly number[]): string {
  const { shift, scale } = rescalings.reduce(composed);
  const lines = [...indices.entries()]
    .sort(([, a], [, b]) => a - b)
    .map(([j, index]) => {
      const [middle = 0, half = 1] = [shift[j], scale[j]];
      return `${index} ${middle - half} ${middle + half}`;
    });
  return `${['x', '-1 1', ...lines].join('\n')}\n`;
}
