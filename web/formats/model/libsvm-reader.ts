// A C-SVC model of LIBSVM's, as a model that predicts what svm-predict does.
import { NovikoffError } from '../../shared/error';
import type { DualModel, Kernel } from '../../shared/types';
import { LIMITS } from '../data/limits';
import { grouped, quote } from '../data/phrases';
import { isDefaultOrder } from '../data/select/classes';
import type { Layout } from '../data/types';
import type { SavedClassifier } from './model-file';

const KEYS = 'svm_type kernel_type degree gamma coef0 nr_class total_sv rho label nr_sv'.split(' ');
/** They serve only `svm-predict -b 1`. */
const PROBABILITIES = ['probA', 'probB', 'prob_density_marks'];
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

type Header = Map<string, string[]>;

interface Vector {
  /** Against each other class. */
  coefficients: number[];
  cells: [index: number, value: number][];
}

export const isLibsvmModel = (text: string): boolean => /^\s*(?:svm_type|solver_type)\s/.test(text);

function damaged(fault: string): never {
  throw new NovikoffError('data', `The LIBSVM model is damaged: ${fault}.`);
}

function unsupported(what: string, supported: string): never {
  throw new NovikoffError('data', `This LIBSVM model has ${what}. Novikoff reads ${supported}.`);
}

function overLimit(limit: number, what: string): never {
  throw new NovikoffError('limit', `The LIBSVM model has more than the limit of ${grouped(limit)} ${what}.`);
}

const wordsOf = (line: string) => line.trim().split(/\s+/);
const numberIn = (word = '') => (NUMBER.test(word) ? Number(word) : Number.NaN);
const isCount = (value: number) => Number.isInteger(value) && value >= 0;

function headerOf(lines: readonly string[]): Header {
  const header: Header = new Map(lines.map(wordsOf).map(([key = '', ...values]) => [key, values]));
  if (header.has('solver_type')) {
    throw new NovikoffError('data', "This is a model of LIBLINEAR's. Novikoff reads those of LIBSVM's svm-train.");
  }
  const type = header.get('svm_type')?.join(' ') ?? '';
  if (type !== 'c_svc') unsupported(`the svm_type ${quote(type)}`, 'c_svc, which is svm-train -s 0');
  const unknown = [...header.keys()].find((key) => key && !KEYS.includes(key) && !PROBABILITIES.includes(key));
  return unknown === undefined ? header : damaged(`its header has ${quote(unknown)}`);
}

function numbersAt(header: Header, key: string, count: number, isSound: (value: number) => boolean): number[] {
  const values = header.get(key)?.map((word) => numberIn(word));
  return values?.length === count && values.every(isSound) ? values : damaged(`its "${key}" is missing or wrong`);
}

function kernelIn(header: Header): Kernel {
  const type = header.get('kernel_type')?.join(' ') ?? damaged('its "kernel_type" is missing or wrong');
  const number = (key: string) => numbersAt(header, key, 1, Number.isFinite)[0];
  if (type === 'linear') return { type };
  if (type === 'rbf') return { type, gamma: number('gamma') };
  if (type === 'polynomial') return { type, degree: number('degree'), gamma: number('gamma'), coef0: number('coef0') };
  return unsupported(`the kernel_type ${quote(type)}`, 'linear, polynomial and rbf');
}

function vectorIn(line: string, number: number, classes: number): Vector {
  const words = wordsOf(line);
  const coefficients = words.slice(0, classes - 1).map((word) => numberIn(word));
  const cells = words.slice(classes - 1).map((word): [number, number] => {
    const [, index, value] = /^(\d+):(.*)$/.exec(word) ?? [];
    return [Number(index), numberIn(value)];
  });
  const isSound =
    coefficients.length === classes - 1 &&
    coefficients.every(Number.isFinite) &&
    cells.every(([index, value], k) => index > (cells[k - 1]?.[0] ?? -1) && Math.abs(value) <= LIMITS.magnitude);
  return isSound ? { coefficients, cells } : damaged(`line ${number} is not a support vector`);
}

/** The vectors with their zeros, over the indices that they span. Any other index is one that training never saw. */
function densely(vectors: readonly Vector[]): { rows: number[][]; featureNames: string[] } {
  const first = vectors.some(({ cells }) => cells[0]?.[0] === 0) ? 0 : 1;
  const last = vectors.reduce((most, { cells }) => Math.max(most, cells.at(-1)?.[0] ?? 0), 1);
  if (last - first >= LIMITS.features) overLimit(LIMITS.features, 'features');
  const featureNames = Array.from({ length: last - first + 1 }, (_, j) => `x${first + j}`);
  if (vectors.length * featureNames.length > LIMITS.values) overLimit(LIMITS.values, 'values (vectors × features)');
  const rows = vectors.map(({ cells }) => {
    const row = featureNames.map(() => 0);
    for (const [index, value] of cells) row[index - first] = value;
    return row;
  });
  return { rows, featureNames };
}

/** The next double down. */
function below(value: number): number {
  if (value === 0) return -Number.MIN_VALUE;
  const bits = new BigInt64Array(Float64Array.of(value).buffer).map((each) => each + (value > 0 ? -1n : 1n));
  return new Float64Array(bits.buffer)[0] ?? value;
}

/** The other class as +1. Since f = 0 counts as +1, b is the least bit lower, and a tie goes where it went before. */
const reversed = ({ kernel, b, support }: DualModel): DualModel => ({
  kernel,
  b: below(-b),
  support: { ...support, y: support.y.map((label) => -label) },
});

export function readLibsvmModel(text: string): SavedClassifier {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const start = lines.findIndex((line) => line.trim() === 'SV') + 1;
  const header = headerOf(start > 0 ? lines.slice(0, start - 1) : lines.slice(0, 1));
  if (start === 0) damaged('it has no line "SV"');
  const kernel = kernelIn(header);
  const [classes = 0] = numbersAt(header, 'nr_class', 1, isCount);
  if (classes < 2) unsupported('fewer than two classes', 'models with two or more');
  if (classes > LIMITS.classes) overLimit(LIMITS.classes, 'classes');
  const rho = numbersAt(header, 'rho', (classes * (classes - 1)) / 2, Number.isFinite);
  const labels = numbersAt(header, 'label', classes, Number.isSafeInteger);
  if (new Set(labels).size < classes) damaged('its "label" has a class twice');
  const counts = numbersAt(header, 'nr_sv', classes, isCount);
  const total = counts.reduce((sum, count) => sum + count);
  numbersAt(header, 'total_sv', 1, (value) => value === total);
  if (lines.length - start !== total) damaged(`it has ${lines.length - start} support vectors, and not ${total}`);

  const vectors = lines.slice(start).map((line, i) => vectorIn(line, start + i + 1, classes));
  const { rows, featureNames } = densely(vectors);
  let next = 0;
  const members = counts.map((count) => Array.from({ length: count }, () => next++));
  const features = featureNames.length;

  // LIBSVM votes for the earlier class where Σ coef·K − rho > 0. With the later class as +1, f is minus that.
  const between = (earlier: number, later: number, b = 0): DualModel => {
    const termsOf = (own: number, column: number) =>
      (members[own] ?? []).map((i) => ({ x: rows[i] ?? [], weight: -(vectors[i]?.coefficients[column] ?? 0) }));
    const terms = [...termsOf(earlier, later - 1), ...termsOf(later, earlier)].filter(({ weight }) => weight !== 0);
    const [y, alpha] = [terms.map(({ weight }) => Math.sign(weight)), terms.map(({ weight }) => Math.abs(weight))];
    return { kernel, b, support: { x: terms.map(({ x }) => x), features, y, alpha } };
  };
  const layout: Layout = {
    columns: [...featureNames, 'label'],
    label: features + 1,
    features: featureNames.map((_, j) => j + 1),
    sparse: true,
  };
  const names = { algorithm: 'smo', featureNames, labelName: 'label', layout } as const;
  const classNames = labels.map(String);
  if (classes === 2) {
    const [negative = '', positive = ''] = classNames;
    const model = between(0, 1, rho[0]);
    return isDefaultOrder({ positive, negative })
      ? { ...names, classes: { positive, negative }, model }
      : { ...names, classes: { positive: negative, negative: positive }, model: reversed(model) };
  }
  // The classes keep the file's order, since a tie of votes goes to the earlier.
  const models = labels
    .flatMap((_, negative) => [...labels.keys()].slice(negative + 1).map((positive) => ({ positive, negative })))
    .map((pair, p) => ({ ...pair, ...between(pair.negative, pair.positive, rho[p]) }));
  return { ...names, classNames, model: { classLabels: labels, multiclass: 'one-vs-one', models } };
}
