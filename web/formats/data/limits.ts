import { type Phrase, phrase } from '../../shared/phrase';
import { ReadError } from './error';
import { counted, grouped } from './phrases';

export const LIMITS = {
  points: 1_000_000,
  features: 10_000,
  /** Points × features. */
  values: 20_000_000,
  classes: 100,
  magnitude: 1e100,
  /** About the longest string that V8 can hold. */
  bytes: 536_000_000,
  /** Of a workbook's XML, which is parsed in one go. */
  workbookBytes: 50_000_000,
  lineLength: 4_000_000,
} as const;

/** A table may hold this many columns beyond the limits, for its label, identifiers and remarks. */
export const SPARE_COLUMNS = 8;

const THE_FILE_HAS = phrase`The file has`;

export function overLimit(what: Phrase, limit: Phrase, line?: number): ReadError {
  return new ReadError(phrase`${what} more than the limit of ${limit}.`, { code: 'limit', line });
}

export function checkBytes(bytes: number): void {
  if (bytes > LIMITS.bytes) throw overLimit(THE_FILE_HAS, counted(LIMITS.bytes, 'byte'));
}

export function checkSize(points: number, features: number): void {
  if (points > LIMITS.points) throw overLimit(THE_FILE_HAS, counted(LIMITS.points, 'point'));
  if (features > LIMITS.features) throw overLimit(THE_FILE_HAS, counted(LIMITS.features, 'feature'));
  if (points * features > LIMITS.values)
    throw overLimit(THE_FILE_HAS, phrase`${grouped(LIMITS.values)} values (points × features)`);
}
