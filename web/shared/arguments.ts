// Copies the caller's arguments into the few forms that the module reads. A getter that throws then does so out here,
// where it leaves nothing half done. The module checks the values themselves.

import { type Answer, unwrap } from './answer';
import { type ErrorCode, NovikoffError } from './error';
import { allocating } from './memory';
import { type Phrase, phrase } from './phrase';

export interface FlatData {
  x: Float64Array;
  y: Float64Array;
  features: number;
  /** If it is given, y holds classes from 0. */
  classCount?: number;
  /** The places in x whose values are only stand-ins. */
  missing?: Float64Array;
  /** As in a `TestSet`. */
  unseen?: Float64Array;
}

export type SizeCheck = { checkSize(points: number, features: number): Answer };
type Fields = Record<string, unknown>;

const LONGEST_LIST = 20_000_000;
export const MOST_CLASSES = 100;

export const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
export const isList = (value: unknown): value is ArrayLike<unknown> => isObject(value) && isCount(value.length);

const zeros = (length: number) => allocating(() => new Float64Array(length));

function refuse(code: ErrorCode, message: string | Phrase): never {
  throw new NovikoffError(code, message);
}

/** The index of the first item that is not a number, or −1 when all have been copied. */
function copyNumbers(list: ArrayLike<unknown>, count: number, target: Float64Array, offset = 0): number {
  for (let i = 0; i < count; i++) {
    const item = list[i];
    if (typeof item !== 'number') return i;
    target[offset + i] = item;
  }
  return -1;
}

function numbersOf(list: ArrayLike<unknown>, code: ErrorCode, name: string): Float64Array {
  const { length } = list;
  if (length > LONGEST_LIST) refuse('limit', phrase`${name} is longer than the limit of 20,000,000 values.`);
  // A view of our own runs none of the caller's code, and spares a copy.
  if (list instanceof Float64Array && length > 0) return new Float64Array(list.buffer, list.byteOffset, length);
  const numbers = zeros(length);
  const bad = copyNumbers(list, length, numbers);
  return bad < 0 ? numbers : refuse(code, phrase`${name}[${bad}] is not a number.`);
}

function coordinatesOf(solvers: SizeCheck, points: unknown): Omit<FlatData, 'y'> {
  if (!isObject(points)) refuse('data', 'The data must be an object with x.');
  const { x, features: stated } = points;
  if (!isList(x)) refuse('data', 'x must be a list of points, or a Float64Array with features.');
  if (stated !== undefined && !(isCount(stated) && stated > 0)) {
    refuse('data', 'features must be a whole number above 0.');
  }
  const { length, 0: first } = x;

  if (typeof first === 'number') {
    if (stated === undefined) refuse('data', 'A flat x needs features, the number of coordinates of a point.');
    unwrap(solvers.checkSize(length / stated, stated));
    if (length % stated !== 0)
      refuse('data', phrase`x has ${length} values, which is no multiple of ${stated} features.`);
    return { x: numbersOf(x, 'data', 'x'), features: stated };
  }

  const features = stated ?? (isList(first) ? first.length : 1);
  if (features === 0) refuse('data', 'Points need at least one feature.');
  unwrap(solvers.checkSize(length, features));
  const flat = zeros(length * features);
  for (let i = 0; i < length; i++) {
    const row = x[i];
    if (!isList(row)) refuse('data', phrase`x[${i}] is not a list of numbers.`);
    if (row.length !== features) refuse('data', phrase`x[${i}] has ${row.length} coordinates, not ${features}.`);
    const bad = copyNumbers(row, features, flat, i * features);
    if (bad >= 0) refuse('data', phrase`x[${i}][${bad}] is not a number.`);
  }
  return { x: flat, features };
}

function unseenOf({ unseen }: Fields): Float64Array | undefined {
  return isList(unseen) ? numbersOf(unseen, 'data', 'unseen') : undefined;
}

/** A missing value may be NaN, which the module would refuse. The caller's own array is left as it is. */
function withMissing(points: Omit<FlatData, 'y'>, { missing }: Fields): Omit<FlatData, 'y'> {
  if (missing === undefined) return points;
  if (!isList(missing)) refuse('data', 'missing must list places in x, counted row by row from 0.');
  const places = numbersOf(missing, 'data', 'missing');
  const blanks = places.filter((place) => Number.isNaN(points.x[place]));
  const x = blanks.length > 0 ? allocating(() => points.x.slice()) : points.x;
  for (const place of blanks) x[place] = 0;
  return { ...points, x, missing: places };
}

/** A scene states its `classCount`, and the reader gives `classNames`. Two classes are labelled ±1. */
function classCountOf({ classCount, classNames }: Fields): number | undefined {
  const count = classCount ?? (isList(classNames) && classNames.length > 2 ? classNames.length : undefined);
  if (count === undefined || (isCount(count) && count >= 2 && count <= MOST_CLASSES)) return count;
  return refuse('data', 'There must be from 2 to 100 classes.');
}

function unlabelled(solvers: SizeCheck, points: unknown): Omit<FlatData, 'y'> {
  return { ...withMissing(coordinatesOf(solvers, points), points as Fields), unseen: unseenOf(points as Fields) };
}

/** Points whose labels, if they have any, play no part. */
export function flatPoints(solvers: SizeCheck, points: unknown): FlatData {
  const flat = unlabelled(solvers, points);
  return { ...flat, y: zeros(flat.x.length / flat.features).fill(1) };
}

/** The labels of these points, as they were given. */
export function labelsOf(data: unknown, { x, features }: Omit<FlatData, 'y'>): ArrayLike<unknown> {
  const { y } = data as Fields;
  const points = x.length / features;
  if (!isList(y)) refuse('data', 'y must be a list of labels, each 1 or -1.');
  return y.length === points ? y : refuse('data', phrase`There are ${points} points but ${y.length} labels.`);
}

export function flatData(solvers: SizeCheck, data: unknown): FlatData {
  const points = unlabelled(solvers, data);
  return { ...points, y: numbersOf(labelsOf(data, points), 'data', 'y'), classCount: classCountOf(data as Fields) };
}

/** Options nest two deep at most; anything deeper becomes null, which no option accepts. */
export function plain(value: unknown, name = 'options', depth = 2): unknown {
  // The keys of class weights are the user's, and one may be 'length'.
  const isNamed = name.endsWith('.classWeights') && !Array.isArray(value);
  if (isList(value) && !isNamed) return numbersOf(value, 'option', name);
  if (!isObject(value)) return typeof value === 'function' ? null : value;
  if (depth === 0) return null;
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(given.map(([key, field]) => [key, plain(field, `${name}.${key}`, depth - 1)]));
}
