// A dual model in the format that LIBSVM's svm-predict reads.
import { NovikoffError } from '../library/error';
import type { Kernel } from '../library/types';
import type { SavedModel } from './model-file';

function kernelLines({ type, gamma = 1, coef0 = 1, degree = 2 }: Kernel): string[] {
  const parameters = {
    linear: [],
    polynomial: [`degree ${degree}`, `gamma ${gamma}`, `coef0 ${coef0}`],
    rbf: [`gamma ${gamma}`],
  };
  return [`kernel_type ${type}`, ...parameters[type]];
}

/** Features read from a LIBSVM file are named after their indices, which may start at 0 or leave gaps. */
function indicesOf(names: readonly string[]): number[] {
  const named = names.map((name) => Number(/^x(\d{1,9})$/.exec(name)?.[1]));
  return named.every((index, j) => index > (named[j - 1] ?? -1)) ? named : names.map((_, j) => j + 1);
}

/** Writes a point as index:value cells, without its zeros unless they are asked for. */
export function libsvmCells(featureNames: readonly string[]) {
  const indices = indicesOf(featureNames);
  return (point: Iterable<number>, withZeros = false): string[] =>
    [...point].flatMap((value, j) => (value === 0 && !withZeros ? [] : `${indices[j]}:${value}`));
}

/**
 * LIBSVM predicts its first label where its own function, Σ coef·K − rho, is above 0. Here the first label is −1 and
 * that function is −f, so that f = 0 gives +1 there as it does in Novikoff.
 */
export function writeLibsvmModel({ model, featureNames }: Pick<SavedModel, 'model' | 'featureNames'>): string {
  if (!('support' in model)) throw new NovikoffError('option', "LIBSVM's format needs a model with support vectors.");
  const { x, y, alpha } = model.support;
  const cellsOf = libsvmCells(featureNames);
  const [negatives = [], positives = []] = [-1, 1].map((label) =>
    x.flatMap((point, i) => {
      if (y[i] !== label) return [];
      return [-label * (alpha[i] ?? 0), ...cellsOf(point)].join(' ');
    }),
  );
  const header = [
    'svm_type c_svc',
    ...kernelLines(model.kernel),
    'nr_class 2',
    `total_sv ${x.length}`,
    `rho ${model.b}`,
    'label -1 1',
    `nr_sv ${negatives.length} ${positives.length}`,
    'SV',
  ];
  return `${[...header, ...negatives, ...positives].join('\n')}\n`;
}
