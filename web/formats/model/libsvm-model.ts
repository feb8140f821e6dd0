// A model in the format that LIBSVM's svm-predict reads.
import { NovikoffError } from '../../shared/error';
import { LEARNERS } from '../../shared/tables';
import type { Algorithm, Classifier, DualModel, Kernel, Plane, Rescaling } from '../../shared/types';
import { indicesOf, integerClasses, integerLabels, libsvmCells } from '../data/select/indices';
import type { Schema } from '../data/types';
import { asSupport, dot, MOST_ROUNDING, rangeFile, scoreSize, unscaled } from './libsvm-scaling';
import { classesNamed } from './model-file';

export type Exported = Schema & { model: Classifier; algorithm?: Algorithm; rescalings?: readonly Rescaling[] };

/** Two classes, by their indices, and the model between them. */
interface Pair {
  negative: number;
  positive: number;
  model: DualModel;
}

function refuse(message: string): never {
  throw new NovikoffError('option', message);
}

export const NO_VOTE = 'cannot hold a vote, which is a sum of signs. Use JSON.';

/** A perceptron's support vectors come from its dual form. Other learners' planes have none, so w stands in for them. */
export const isWrittenAsPlane = (algorithm?: Algorithm) =>
  LEARNERS.some(({ id, online, theorem }) => id === algorithm && online && theorem !== 'novikoff');

function withoutSupport({ w, b }: Plane): DualModel {
  return { kernel: { type: 'linear' }, w, b, support: { x: [], y: [], alpha: [], features: w.length } };
}

function kernelLines({ type, gamma = 1, coef0 = 1, degree = 2 }: Kernel): string[] {
  const parameters = {
    linear: [],
    polynomial: [`degree ${degree}`, `gamma ${gamma}`, `coef0 ${coef0}`],
    rbf: [`gamma ${gamma}`],
  };
  return [`kernel_type ${type}`, ...parameters[type]];
}

/** LIBSVM sums αᵢyᵢ(xᵢ·x), whose terms cancel when the points are far from the origin. Then w stands in for them. */
function supportOf(model: DualModel): DualModel['support'] {
  const { kernel, w, support } = model;
  if (kernel.type !== 'linear' || !w?.length) return support;
  if (support.x.length === 0 && w.some((weight) => weight !== 0)) return asSupport(w);
  const sizes = w.map((_, j) =>
    support.x.reduce((sum, x, i) => sum + (support.alpha[i] ?? 0) * Math.abs(x[j] ?? 0), 0),
  );
  const rounding = Number.EPSILON * support.x.reduce((most, x) => Math.max(most, dot(sizes, x.map(Math.abs))), 0);
  return rounding > MOST_ROUNDING * scoreSize(w, model) ? asSupport(w) : support;
}

function pairsIn(classifier: Classifier, algorithm?: Algorithm): Pair[] {
  if (classifier.featureMap) refuse("LIBSVM's format cannot hold typed features. Use JSON.");
  const models = 'models' in classifier ? classifier.models : [{ ...classifier, negative: 0, positive: 1 }];
  return models.map((model) => {
    const { negative, positive } = model;
    if ('vote' in model) refuse(`LIBSVM's format ${NO_VOTE}`);
    if (negative === undefined) {
      if (algorithm === 'multiclass-perceptron')
        refuse("LIBSVM's format cannot hold a score for each of many classes. Use JSON.");
      refuse("LIBSVM's format cannot hold one against the rest. Train one against one, or use JSON.");
    }
    if ('support' in model) return { negative, positive, model };
    if (!isWrittenAsPlane(algorithm)) refuse("LIBSVM's format needs a model with support vectors.");
    return { negative, positive, model: withoutSupport(model) };
  });
}

/** The pairs as they are written, and what has to be done to a point before it is given to them. */
function exported({ model: classifier, algorithm, rescalings = [] }: Exported): { pairs: Pair[]; before: Rescaling[] } {
  const pairs = pairsIn(classifier, algorithm);
  const { scaling } = classifier;
  // Earlier rescalings need svm-scale in any case.
  if (scaling && rescalings.length === 0) {
    const folded = pairs.flatMap((pair) => {
      const model = unscaled(pair.model, scaling);
      return model ? { ...pair, model } : [];
    });
    if (folded.length === pairs.length) return { pairs: folded, before: [] };
  }
  return {
    pairs: pairs.map((pair) => ({ ...pair, model: { ...pair.model, support: supportOf(pair.model) } })),
    before: scaling ? [...rescalings, scaling] : [...rescalings],
  };
}

/** The classes that had training points. LIBSVM wants every pair of them in order, with one kernel. */
function classesIn(pairs: readonly Pair[]): number[] {
  const present = [...new Set(pairs.flatMap(({ negative, positive }) => [negative, positive]))].sort((a, b) => a - b);
  const wanted = present.flatMap((earlier, i) => present.slice(i + 1).map((later) => [earlier, later]));
  if (pairs.length === 0 || `${wanted}` !== `${pairs.map(({ negative, positive }) => [negative, positive])}`) {
    refuse("LIBSVM's format needs a model for each pair of classes, in order. Use JSON.");
  }
  if (new Set(pairs.map(({ model }) => `${kernelLines(model.kernel)}`)).size > 1) {
    refuse("LIBSVM's format needs the same kernel for each pair of classes. Use JSON.");
  }
  return present;
}

/** For each class, its support vectors' lines. A line starts with the vector's coefficient against each other class. */
function vectorLines(pairs: readonly Pair[], present: readonly number[], schema: Schema): string[][] {
  const cellsOf = libsvmCells(schema);
  const byClass = present.map(() => new Map<string, number[]>());
  for (const { negative, positive, model } of pairs) {
    const [earlier, later] = [present.indexOf(negative), present.indexOf(positive)];
    const { x, y, alpha } = model.support;
    const copies = new Map<string, number>();
    for (const [i, point] of x.entries()) {
      const label = (y[i] ?? 0) > 0 ? 1 : -1;
      const [own, column] = label > 0 ? [later, earlier] : [earlier, later - 1];
      // Pairs share a line for the same point, but a point that the data repeats has one for each time.
      const cells = cellsOf(point).join(' ');
      const copy = (copies.get(`${own} ${cells}`) ?? 0) + 1;
      copies.set(`${own} ${cells}`, copy);
      const key = `${copy}|${cells}`;
      const coefficients = byClass[own]?.get(key) ?? present.slice(1).map(() => 0);
      coefficients[column] = -label * (alpha[i] ?? 0);
      byClass[own]?.set(key, coefficients);
    }
  }
  return byClass.map((vectors) =>
    Array.from(vectors, ([key, coefficients]) => `${coefficients.join(' ')} ${key.split('|')[1]}`.trimEnd()),
  );
}

function labelsOf(saved: Exported): number[] {
  const names = classesNamed(saved);
  if (names.classNames) return integerClasses(names.classNames);
  const { negative, positive } = integerLabels(names);
  return [negative, positive];
}

/**
 * Of each pair, LIBSVM votes for the earlier label where its own function, Σ coef·K − rho, is above 0. Here the earlier
 * label is the negative class and that function is −f, so that f = 0 gives the positive one there as it does in Novikoff.
 */
export function writeLibsvmModel(saved: Exported): string {
  const { pairs } = exported(saved);
  const present = classesIn(pairs);
  const vectors = vectorLines(pairs, present, saved);
  const labels = labelsOf(saved);
  const header = [
    'svm_type c_svc',
    ...pairs.slice(0, 1).flatMap(({ model }) => kernelLines(model.kernel)),
    `nr_class ${present.length}`,
    `total_sv ${vectors.flat().length}`,
    `rho ${pairs.map(({ model }) => model.b).join(' ')}`,
    `label ${present.map((index) => labels[index]).join(' ')}`,
    `nr_sv ${vectors.map(({ length }) => length).join(' ')}`,
    'SV',
  ];
  return `${[...header, ...vectors.flat()].join('\n')}\n`;
}

/** The file that `svm-scale -r` reads, to prepare points for that model. Undefined if it takes them as they are. */
export function writeLibsvmRange(saved: Exported): string | undefined {
  const { before } = exported(saved);
  return before.length > 0 ? rangeFile(before, indicesOf(saved)) : undefined;
}
