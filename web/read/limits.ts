import { ReadError } from './error';
import { grouped } from './phrases';

export const LIMITS = {
  points: 1_000_000,
  features: 10_000,
  /** Points × features. */
  values: 20_000_000,
  magnitude: 1e100,
  /** About the longest string that V8 can hold. */
  bytes: 536_000_000,
  lineLength: 4_000_000,
} as const;

/** A table may hold this many columns beyond the limits, for its label, identifiers and remarks. */
export const SPARE_COLUMNS = 8;

export function overLimit(what: string, limit: number, unit: string, line?: number): ReadError {
  return new ReadError(`${what} more than the limit of ${grouped(limit)} ${unit}.`, { code: 'limit', line });
}

export function checkBytes(bytes: number): void {
  if (bytes > LIMITS.bytes) throw overLimit('The file has', LIMITS.bytes, 'bytes');
}

export function checkSize(points: number, features: number): void {
  if (points > LIMITS.points) throw overLimit('The file has', LIMITS.points, 'points');
  if (features > LIMITS.features) throw overLimit('The file has', LIMITS.features, 'features');
  if (points * features > LIMITS.values) throw overLimit('The file has', LIMITS.values, 'values (points × features)');
}
