// A dual model in the format that LIBSVM's svm-predict reads.
import { NovikoffError } from '../../shared/error';
import type { DualModel, Kernel } from '../../shared/types';
import { integerLabels, libsvmCells } from '../data/select/indices';
import type { Schema } from '../data/types';
import type { SavedModel } from './model-file';

function kernelLines({ type, gamma = 1, coef0 = 1, degree = 2 }: Kernel): string[] {
  const parameters = {
    linear: [],
    polynomial: [`degree ${degree}`, `gamma ${gamma}`, `coef0 ${coef0}`],
    rbf: [`gamma ${gamma}`],
  };
  return [`kernel_type ${type}`, ...parameters[type]];
}

/** The share of a score that rounding may take, in LIBSVM's sum over the support vectors. */
const MOST_ROUNDING = 1e-7;

/**
 * LIBSVM sums αᵢyᵢ(xᵢ·x), whose terms cancel when the points are far from the origin. Then w stands in for them, as the
 * only support vector, which gives the same function.
 */
function supportOf({ kernel, w, b, support }: DualModel): Pick<DualModel['support'], 'x' | 'y' | 'alpha'> {
  if (kernel.type !== 'linear' || !w?.length) return support;
  const dot = (u: number[], v: number[]) => u.reduce((sum, value, j) => sum + value * (v[j] ?? 0), 0);
  const sizes = w.map((_, j) =>
    support.x.reduce((sum, x, i) => sum + (support.alpha[i] ?? 0) * Math.abs(x[j] ?? 0), 0),
  );
  const largest = (of: (x: number[]) => number) => support.x.reduce((most, x) => Math.max(most, of(x)), 0);
  const rounding = Number.EPSILON * largest((x) => dot(sizes, x.map(Math.abs)));
  return rounding > MOST_ROUNDING * largest((x) => Math.abs(dot(w, x) + b)) ? { x: [w], y: [1], alpha: [1] } : support;
}

/**
 * LIBSVM predicts its first label where its own function, Σ coef·K − rho, is above 0. Here the first label is the
 * negative class and that function is −f, so that f = 0 gives the positive one there as it does in Novikoff.
 */
export function writeLibsvmModel({ model, ...schema }: Schema & Pick<SavedModel, 'model'>): string {
  if (model.featureMap) throw new NovikoffError('option', "LIBSVM's format cannot hold typed features. Use JSON.");
  if (!('support' in model)) throw new NovikoffError('option', "LIBSVM's format needs a model with support vectors.");
  const { x, y, alpha } = supportOf(model);
  const cellsOf = libsvmCells(schema);
  const [negatives = [], positives = []] = [-1, 1].map((label) =>
    x.flatMap((point, i) => {
      if (y[i] !== label) return [];
      return [-label * (alpha[i] ?? 0), ...cellsOf(point)].join(' ');
    }),
  );
  const { positive, negative } = integerLabels(schema);
  const header = [
    'svm_type c_svc',
    ...kernelLines(model.kernel),
    'nr_class 2',
    `total_sv ${x.length}`,
    `rho ${model.b}`,
    `label ${negative} ${positive}`,
    `nr_sv ${negatives.length} ${positives.length}`,
    'SV',
  ];
  return `${[...header, ...negatives, ...positives].join('\n')}\n`;
}
