// The readable form of a check. Points count from 1 here, and from 0 in JSON.

import type { DataSet, ManyClassDataSet } from '../../formats/data/index';
import { counted, grouped, listed, quote } from '../../formats/data/phrases';
import type { Exact } from '../../homework/types';
import type { EarlyVerdict, HardMarginSvm, NovikoffBound, Plane, Report, Run, Witness } from '../../shared/types';

const DIGITS = 7;
const LABEL_WIDTH = 17;

export function shown(value: number): string {
  if (Number.isSafeInteger(value)) return String(value);
  const rounded = Number(value.toPrecision(DIGITS));
  // Padding with zeros would pass a rounded number off as exact.
  return Math.abs(rounded) < 10 ** DIGITS ? String(rounded) : rounded.toExponential();
}

export const vector = (values: readonly number[]) => `(${listed(values.map(shown))})`;
export const entry = (label: string, value: string) => `  ${label.padEnd(LABEL_WIDTH)}${value}`;
export const remark = (text: string) => `  ${text}`;
const plane = ({ w, b }: Plane) => [entry('w', vector(w)), entry('b', shown(b))];

function classEntries(data: DataSet | ManyClassDataSet): string[] {
  if ('classNames' in data) return [entry('classes', String(listed(data.classNames.map(quote))))];
  const side = (sign: number, name: keyof DataSet['classes']) => {
    const points = counted(data.y.filter((label) => label === sign).length, 'point');
    return `${data.rest === name ? data.classes[name] : quote(data.classes[name])}, ${points}`;
  };
  return [
    entry('label', String(quote(data.labelName))),
    entry('class +1', side(1, 'positive')),
    entry('class −1', side(-1, 'negative')),
  ];
}

export function dataSection(data: DataSet | ManyClassDataSet, featureMap?: string): string[] {
  return [
    `Data: ${counted(data.y.length, 'point')}, ${counted(data.features, 'feature')}`,
    entry('features', String(listed(data.featureNames.map(quote)))),
    ...(featureMap ? [entry('trained on', featureMap)] : []),
    ...classEntries(data),
    ...data.notes.map((note) => remark(note.message)),
  ];
}

export function whyItStopped({ stop, epochs }: Run, separable: boolean): string {
  const passes = counted(epochs, 'epoch');
  switch (stop) {
    case 'converged':
      return `converged in ${passes}, with no mistake left`;
    case 'cap':
      return `stopped at the cap of ${passes}${separable ? '; a larger --max-epochs lets it go on' : ''}`;
    case 'range':
      return 'stopped when its numbers left the range of doubles';
    case 'stopped':
      return `stopped early after ${passes}, so it is unfinished`;
    case 'waiting':
      return 'stopped when it had no more points to visit';
  }
}

function perceptronSection({ perceptron, separable }: Report): string[] {
  return [
    `Perceptron: ${whyItStopped(perceptron, separable)}`,
    entry('mistakes k', `${grouped(perceptron.mistakes)} in ${counted(perceptron.visits, 'visit')}`),
    ...plane(perceptron),
  ];
}

function boundSection({ radius, gamma, bound, exact }: NovikoffBound, mistakes: number, bias: boolean): string[] {
  const limit = Number.isFinite(bound) ? ` = ${shown(bound)}` : ', which is beyond the range of doubles';
  return [
    `Novikoff's bound: k = ${mistakes} ≤ (R/γ)²${limit}`,
    entry('radius R', shown(radius)),
    entry('margin γ', `${exact ? '' : 'at least '}${shown(gamma)}`),
    remark(bias ? 'Both are measured on (x, 1).' : 'Both are measured on x, with no bias.'),
    ...(exact ? [] : [remark('γ is proved only from below, so the bound holds but may be larger than it need be.')]),
  ];
}

function weighted(indices: readonly number[], weights: readonly number[], name: string): string {
  return String(listed(indices.map((index) => `point ${index + 1} (${name} ${shown(weights[index] ?? 0)})`)));
}

function svmSection(svm: HardMarginSvm): string[] {
  return [
    `Hard-margin SVM: margin ${svm.exact ? '' : 'at least '}${shown(svm.margin)}`,
    ...plane(svm),
    entry('support vectors', weighted(svm.supportVectors, svm.alpha, 'α =')),
    ...(svm.exact ? [] : [remark('This plane separates the classes, but is not proved to be the best.')]),
    ...svm.warnings.map(({ message }) => remark(message)),
  ];
}

function verdict({ undecided, throughOrigin, message }: Witness): [headline: string, evidence: string] {
  if (undecided)
    return [message, 'With these weights, Σ weight·y·x is within rounding error of 0, so no bound is given.'];
  if (throughOrigin) {
    return [
      "Not separable through the origin: Novikoff's theorem does not apply",
      'A plane with a bias separates the classes. None without one does, as these weights give Σ weight·y·x = 0.',
    ];
  }
  return [
    "Not separable: Novikoff's theorem does not apply",
    "These weighted means of each class are the same point, so the classes' hulls meet.",
  ];
}

/** With a feature map, the hulls meet in φ(x), and no point x need lie there. */
export function witnessSection(witness: Witness, data: DataSet, isMapped: boolean): string[] {
  const { weights } = witness;
  const [headline, evidence] = verdict(witness);
  const side = (sign: number) => [...weights.keys()].filter((index) => weights[index] && data.y[index] === sign);
  const positives = side(1);
  const mean = (feature: number) =>
    positives.reduce((sum, index) => sum + (weights[index] ?? 0) * (data.x[index * data.features + feature] ?? 0), 0);
  const hullsMeet = !witness.undecided && !witness.throughOrigin && !isMapped;
  return [
    headline,
    remark(evidence),
    entry('class +1', weighted(positives, weights, 'weight') || 'none'),
    entry('class −1', weighted(side(-1), weights, 'weight') || 'none'),
    ...(hullsMeet ? [entry('common point', vector(data.featureNames.map((_, feature) => mean(feature))))] : []),
  ];
}

/** In a sentence, for while the perceptron runs. */
export function earlyVerdict(found: EarlyVerdict): string {
  if (!found.separable) return `${verdict(found.witness)[0].replace(/\.$/, '')}.`;
  return `Separable: the perceptron makes at most (R/γ)² = ${shown(found.novikoff.bound)} mistakes.`;
}

export const sections = (all: string[][]) => all.flatMap((section) => ['', ...section]).slice(1);

export function reportLines(report: Report, data: DataSet, bias = true): string[] {
  const { featureMap } = report.perceptron;
  const findings = report.separable
    ? [boundSection(report.novikoff, report.perceptron.mistakes, bias), svmSection(report.svm)]
    : [witnessSection(report.witness, data, Boolean(featureMap))];
  return sections([dataSection(data, featureMap), perceptronSection(report), ...findings]);
}

/** A form with a longer number in it is no help, and its decimal is above. */
const TOO_LONG = /\d{7}/;

const withHeading = (lines: string[]) =>
  lines.length > 0
    ? ['', 'Exactly, as on paper:', ...lines]
    : ['', 'The exact forms are too long to help. --json has them.'];

/** The same results as fractions and roots. */
export function exactLines(exact: Exact, report: Report): string[] {
  const entries = (forms: Record<string, string | string[] | undefined>) =>
    Object.entries(forms).flatMap(([label, form]) =>
      form === undefined || TOO_LONG.test(`${form}`)
        ? []
        : entry(label, Array.isArray(form) ? `(${listed(form)})` : form),
    );
  if (exact.separable !== report.separable) {
    const verdict = exact.separable ? 'are separable' : 'are not separable';
    return ['', `On paper, where 0.1 is exactly a tenth, these points ${verdict}. novikoff working shows why.`];
  }
  if (!exact.separable) {
    const { weights, point } = exact.witness;
    return withHeading(entries({ weights, 'common point': point }));
  }
  const { radius, gamma, bound, svm, perceptron } = exact;
  const multipliers = svm?.alpha.flatMap((alpha, i) => (alpha === '0' ? [] : `point ${i + 1} (α = ${alpha})`));
  const lines = entries({
    'perceptron w': perceptron?.w,
    'perceptron b': perceptron?.b,
    'radius R': radius,
    'margin γ': gamma,
    '(R/γ)²': bound,
    'SVM w': svm?.w,
    'SVM b': svm?.b,
    'SVM margin': svm?.margin,
    'support vectors': multipliers && String(listed(multipliers)),
  });
  if (perceptron?.partsAt) {
    const mistakes = counted(perceptron.mistakes, 'mistake');
    lines.push(
      remark(`On paper the run makes ${mistakes}. In doubles, rounding breaks a tie at update ${perceptron.partsAt}.`),
    );
  }
  return withHeading(lines);
}
