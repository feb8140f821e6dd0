// The numbers that stand for a model's features and classes in LIBSVM's formats, for the writers and the reader alike.

import type { Schema } from '../types';
import { classKey } from './classes';

/** The index in a name such as x3. */
export const indexIn = (name: string): number => Number(/^x(\d{1,9})$/.exec(name)?.[1]);

/** Features from a LIBSVM file are named after their indices, which may start at 0 or leave gaps. */
export function indicesOf({ featureNames, layout }: Schema): number[] {
  const named = featureNames.map(indexIn);
  const keepsNames = named.every((index, j) => index > (layout?.sparse ? -1 : (named[j - 1] ?? -1)));
  return keepsNames ? named : named.map((_, j) => j + 1);
}

const fits = (key: unknown): key is number => typeof key === 'number' && (key | 0) === key;

/** Many classes that are all integers stay as they are. Any others are numbered from 1. */
export function integerClasses(classNames: readonly (string | number)[]): number[] {
  const keys = classNames.map(classKey);
  return keys.every(fits) && new Set(keys).size === keys.length ? keys : keys.map((_, c) => c + 1);
}

/** Two classes that are integers stay as they are. Any others are ±1. */
export function integerLabels({ classes, rest }: Pick<Schema, 'classes' | 'rest'>): {
  positive: number;
  negative: number;
} {
  const [positive, negative] = [classes?.positive, classes?.negative].map((name) => classKey(name ?? ''));
  if (!rest && fits(positive) && fits(negative) && positive !== negative) return { positive, negative };
  // A class that is itself called 1 or −1 keeps that meaning.
  return positive === -1 || negative === 1 ? { positive: -1, negative: 1 } : { positive: 1, negative: -1 };
}

/** Writes a point as index:value cells in rising order, without its zeros unless they are asked for. */
export function libsvmCells(schema: Schema) {
  const rising = [...indicesOf(schema).entries()].sort(([, a], [, b]) => a - b);
  return (point: ArrayLike<number>, withZeros = false): string[] =>
    rising.flatMap(([j, index]) => (point[j] === 0 && !withZeros ? [] : `${index}:${point[j]}`));
}
