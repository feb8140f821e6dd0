// A problem in the form that the module's exact solvers take it.

import { readNumber } from '../formats/data/text/numbers';
import { type FlatData, flatData, isObject, plain } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import type { Solvers } from '../shared/solvers';
import type { HeldOut } from './types';

export interface Subject {
  data: FlatData;
  settings: unknown;
  split?: unknown;
}

/** Far more than the exact solvers take. A longer list is refused without being looked through. */
const MOST_WRITTEN = 10_000;

const isShortList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length <= MOST_WRITTEN;

/** '1/3' becomes the double nearest to it, which stands for 1/3 from then on. */
function withNumbers(data: unknown): unknown {
  const { x } = (data ?? {}) as { x?: unknown };
  if (!isShortList(x)) return data;
  const numberOf = (cell: unknown) =>
    typeof cell === 'string' ? (readNumber(cell.trim(), 'point')?.value ?? cell) : cell;
  return { ...(data as object), x: x.map((row) => (isShortList(row) ? row.map(numberOf) : row)) };
}

/** A copy of an argument that has to be an object, if it is given. */
export function fieldsOf<Fields extends object>(value: Fields | undefined, name: string): Partial<Fields> {
  if (value === undefined) return {};
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
  throw new NovikoffError('option', `${name} must be an object.`);
}

/** Exact answers take no class weights, so which class has which plays no part, and its name need not be known. */
function withoutClassNames(settings: unknown): unknown {
  return isObject(settings) && isObject(settings.classWeights) ? { ...settings, classWeights: 'balanced' } : settings;
}

export function subjectOf(solvers: Solvers, data: unknown, settings: unknown, split?: HeldOut['split']): Subject {
  const points = flatData(solvers, withNumbers(data));
  if (points.missing?.length) throw new NovikoffError('data', 'Exact answers need every value, and some are missing.');
  return { data: points, settings: plain(withoutClassNames(settings), 'settings'), split: plain(split) };
}
