// The caller's labels, which may be any numbers or strings, as the classes that the module counts from 0.
import { classKey, compareKeys, positiveOf } from '../formats/data/select/classes';
import {
  type FlatData,
  flatData,
  flatPoints,
  isList,
  isObject,
  labelsOf,
  MOST_CLASSES,
  type SizeCheck,
} from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import type { ClassLabel } from '../shared/types';

export interface Classified {
  /** The names are those that class weights go by. */
  flat: FlatData & { classNames: string[] };
  /** In the classes' order, unless the labels are −1 and 1. */
  classLabels?: ClassLabel[];
}

export const SIGNS = [-1, 1];
/** More different values than this are classes only if they recur, and are no fractions. */
const FEW_CLASSES = 10;

function refuse(message: string): never {
  throw new NovikoffError('data', message);
}

export const isLabel = (value: unknown): value is ClassLabel => typeof value === 'string' || Number.isFinite(value);
const areSigns = (y: readonly ClassLabel[]) => y.every((label) => label === 1 || label === -1);

/** A list of 2 to 100 labels that all read differently. Otherwise undefined. */
export function asClassLabels(list: unknown): ClassLabel[] | undefined {
  const labels = isList(list) && list.length >= 2 && list.length <= MOST_CLASSES ? Array.from(list) : [];
  const isSound = labels.length > 0 && labels.every(isLabel) && new Set(labels.map(String)).size === labels.length;
  return isSound ? labels : undefined;
}

/** Each point's label. With `classNames`, y holds indices into those. */
function labelled(data: unknown, points: FlatData): { y: ClassLabel[]; named?: ClassLabel[] } {
  const { classNames } = data as { classNames?: unknown };
  const given = Array.from(labelsOf(data, points));
  if (classNames === undefined) {
    return { y: given.map((label, i) => (isLabel(label) ? label : refuse(`y[${i}] is no finite number or string.`))) };
  }
  const named = asClassLabels(classNames) ?? refuse('classNames must be a list of 2 to 100 different names.');
  const nameAt = (index: unknown, i: number) =>
    (typeof index === 'number' ? named[index] : undefined) ?? refuse(`y[${i}] must be an index into classNames.`);
  return { y: given.map(nameAt), named };
}

function checkClasses(distinct: readonly ClassLabel[], points: number): void {
  const [isMany, seldomRecur] = [distinct.length > FEW_CLASSES, 2 * distinct.length > points];
  const hasFractions = distinct.some((label) => typeof label === 'number' && !Number.isInteger(label));
  if (distinct.length < 2) refuse('The points must be of two classes or more.');
  if (distinct.length > 2 && (hasFractions ? isMany || seldomRecur : isMany && seldomRecur)) {
    refuse(
      `y has ${distinct.length} different values in ${points} points, so it seems to hold measurements and not classes. ` +
        'If they are classes, list them in classNames, and put their indices in y.',
    );
  }
  if (distinct.length > MOST_CLASSES) {
    throw new NovikoffError('limit', `y has ${distinct.length} classes, and the limit is ${MOST_CLASSES}.`);
  }
}

/** As the reader orders them. Of two, the later is +1. */
function classesIn(y: readonly ClassLabel[]): ClassLabel[] {
  const distinct = [...new Set(y)];
  checkClasses(distinct, y.length);
  if (!asClassLabels(distinct)) refuse('y has the same label both as a number and as a string.');
  const classes = distinct
    .map((label) => ({ label, key: classKey(label) }))
    .sort((a, b) => compareKeys(a.key, b.key) || (`${a.label}` < `${b.label}` ? -1 : 1));
  const [first, second, third] = classes;
  if (first && second && !third && positiveOf(first, second) === first) classes.reverse();
  return classes.map(({ label }) => label);
}

function withClasses(points: FlatData, y: readonly ClassLabel[], classLabels: readonly ClassLabel[]): FlatData {
  const places = new Map<ClassLabel, number>();
  for (const [c, label] of classLabels.entries()) places.set(label, c).set(String(label), c);
  for (const [i, label] of y.entries()) {
    points.y[i] =
      places.get(label) ??
      places.get(String(label)) ??
      refuse(`y[${i}] is ${JSON.stringify(label)}, which is not one of the model's classes.`);
  }
  return { ...points, classCount: classLabels.length };
}

/** The reader keeps the names of two classes beside their signs. */
function namesOfSigns(data: unknown): string[] {
  const { classes } = data as { classes?: unknown };
  return (isObject(classes) && asClassLabels([classes.negative, classes.positive])?.map(String)) || [];
}

/** Data whose labels have to be 1 and −1. */
export const signed = (solvers: SizeCheck, data: unknown): Classified['flat'] => ({
  ...flatData(solvers, data),
  classNames: namesOfSigns(data),
});

export function classified(solvers: SizeCheck, data: unknown): Classified {
  const points = flatPoints(solvers, data);
  const { y, named } = labelled(data, points);
  if (!named && areSigns(y)) return { flat: { ...withClasses(points, y, SIGNS), classNames: namesOfSigns(data) } };
  const classLabels = named ?? classesIn(y);
  return { flat: { ...withClasses(points, y, classLabels), classNames: classLabels.map(String) }, classLabels };
}

/** Data in the classes of a model. */
export function inClassesOf(solvers: SizeCheck, data: unknown, classLabels?: readonly ClassLabel[]): FlatData {
  if (!classLabels) return flatData(solvers, data);
  const points = flatPoints(solvers, data);
  const { y, named } = labelled(data, points);
  // The reader gives two classes as signs, whatever their names.
  const isRead = !named && classLabels.length === 2 && 'featureNames' in (data as object) && areSigns(y);
  return withClasses(points, y, isRead ? SIGNS : classLabels);
}
