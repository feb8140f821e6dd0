// Groups a label column's cells into classes, and orders two classes. Nothing here depends on the order of the rows.
import { phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import { cellAt, TEXTS_KEPT } from '../parse/column';
import { finish, inBlocks } from '../parse/progress';
import { grouped, listed, nameOf, quote } from '../phrases';
import { readNumber } from '../text/numbers';
import { denies, fold, meansNo, meansYes, REST } from '../text/vocabulary';
import type { Classes, Column, Progress } from '../types';
import { CHOOSE_LABEL } from './roles';

/** Equal for all spellings of one class: 1, +1 and 1.0; "Yes" and "yes". */
export type ClassKey = number | string;

export interface LabelClass {
  key: ClassKey;
  /** The commonest of `spellings`. */
  name: string;
  spellings: string[];
  count: number;
}

export function classKey(label: number | string): ClassKey {
  return typeof label === 'number' ? label : (readNumber(String(label).trim())?.value ?? fold(String(label)));
}

/** Gives each row's class. */
export function classKeys(column: Column): (row: number) => ClassKey {
  if (column.texts.length > TEXTS_KEPT) {
    const problem = phrase`The label column, ${nameOf(column)}, has more than ${grouped(TEXTS_KEPT)} classes.`;
    throw new ReadError(problem, { column: column.position, remedies: [CHOOSE_LABEL] });
  }
  const folded = new Map(column.texts.map((text) => [text, fold(text)]));
  return (row) => {
    const cell = cellAt(column, row);
    return typeof cell === 'number' ? cell : (folded.get(cell) ?? cell);
  };
}

const collator = new Intl.Collator('en', { numeric: true });
const byCodeUnits = (a: string, b: string) => Number(a > b) - Number(a < b);

/** Numbers by size, then words as in a dictionary. */
export function compareKeys(a: ClassKey, b: ClassKey): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  return typeof b === 'number' ? 1 : collator.compare(a, b) || byCodeUnits(a, b);
}

/** The classes in a column, or in some of its rows, in order. */
export const classesOf = (column: Column, rows?: ArrayLike<number>): LabelClass[] =>
  finish(classesInSlices(column, rows));

export function* classesInSlices(column: Column, rows?: ArrayLike<number>): Progress<LabelClass[]> {
  const counts = new Map<number | string, { count: number }>();
  yield* inBlocks((rows ?? column.values).length, 1, (from, to) => {
    for (let at = from; at < to; at++) {
      const cell = cellAt(column, rows?.[at] ?? at);
      const tally = counts.get(cell);
      if (tally) tally.count++;
      else counts.set(cell, { count: 1 });
    }
  });
  const commonestFirst = [...counts].sort(([a, m], [b, n]) => n.count - m.count || (a < b ? -1 : 1));
  const classes = new Map<ClassKey, LabelClass>();
  for (const [cell, { count }] of commonestFirst) {
    const key = typeof cell === 'number' ? cell : fold(cell);
    const found = classes.get(key) ?? { key, name: String(cell), spellings: [], count: 0 };
    found.spellings.push(String(cell));
    found.count += count;
    classes.set(key, found);
  }
  return [...classes.values()].sort((a, b) => compareKeys(a.key, b.key));
}

export const namesOfClasses = (classes: readonly LabelClass[]) =>
  listed(
    classes.slice(0, 20).map(({ name }) => quote(name)),
    classes.length,
  );

/** Of two classes in order, the one that is +1: by meaning if they have one, else the later. */
export function positiveOf<Class extends { key: ClassKey }>(earlier: Class, later: Class): Class {
  const [a, b] = [String(earlier.key), String(later.key)];
  return b === REST || (meansYes(a) && meansNo(b)) || denies(b, a) ? earlier : later;
}

/** Whether the reader, left to itself, gives these two classes the same signs. */
export function isDefaultOrder({ positive, negative }: Classes): boolean {
  const [plus, minus] = [{ key: classKey(positive) }, { key: classKey(negative) }];
  return (compareKeys(plus.key, minus.key) < 0 ? positiveOf(plus, minus) : positiveOf(minus, plus)) === plus;
}
