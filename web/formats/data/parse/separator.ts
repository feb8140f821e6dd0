import { phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import { quote } from '../phrases';
import type { Line } from '../text/lines';
import { isNumber } from '../text/numbers';
import { type Progress, SEPARATORS } from '../types';
import { commonWidth, Splitter } from './cells';
import { withoutPlainComment } from './comments';

/** Excel's way to state the separator. */
export const SEPARATOR_LINE = /^\ufeff?"?sep=(.)"?[\s,;]*$/i;

/** Those that are least likely to be part of a cell come first. */
const CANDIDATES = ['\t', ';', '|', '；', ',', '，', '、', ' '];
const CELLS_TRIED = 50;

interface Trial {
  separator: string;
  /** Lines that split, and have a number among their cells. */
  rows: number;
  /** Lines of the commonest width. */
  regular: number;
  numbers: number;
  words: number;
}

function tryOut(separator: string, sample: readonly Line[]): Trial {
  const splitter = new Splitter(separator);
  const split = sample.map((line) => splitter.cells(line.text) ?? []).filter((cells) => cells.length > 1);
  const width = commonWidth(split.map((cells) => cells.length));
  const rows = split.map((cells) => cells.slice(0, CELLS_TRIED)).filter((cells) => cells.some(isNumber));
  const filled = rows.flat().filter((cell) => cell !== '');
  const numbers = filled.filter(isNumber).length;
  const regular = split.filter((cells) => cells.length === width).length;
  return { separator, rows: rows.length, regular, numbers, words: filled.length - numbers };
}

/** Tabs may only be there to align columns, and commas may be decimal marks. */
function spacesFitBetter(spaces: Trial, other: Trial): boolean {
  if (spaces.rows < other.rows) return false;
  if (other.separator === ',') return spaces.numbers - spaces.words > other.numbers - other.words;
  if (other.separator !== '\t') return false;
  return spaces.regular > other.regular || (spaces.regular === other.regular && spaces.words < other.words);
}

function* guess(sample: readonly Line[]): Progress<string> {
  const trials: Trial[] = [];
  for (const separator of CANDIDATES) {
    yield 0;
    trials.push(tryOut(separator, sample));
  }
  const most = Math.max(...trials.map((trial) => trial.rows));
  const first = trials.find((trial) => trial.rows > most / 2);
  if (!first) return ',';
  const spaces = trials.at(-1);
  return spaces && spacesFitBetter(spaces, first) ? ' ' : first.separator;
}

function named(given: string): string {
  const separator = new Map<string, string>([...Object.entries(SEPARATORS), ['\\t', '\t']]).get(given) ?? given;
  if (/^[^\r\n"\ufeff]$/.test(separator)) return separator;
  const purpose = 'give one character, or one of tab, semicolon, bar, comma, space';
  throw new ReadError(phrase`${quote(String(given))} cannot be a separator.`, {
    code: 'option',
    remedies: [{ option: 'separator', purpose }],
  });
}

export function* findSeparator(sample: readonly Line[], given?: string): Progress<string> {
  const stated = given ?? SEPARATOR_LINE.exec(sample[0]?.text ?? '')?.[1];
  return stated === undefined ? yield* guess(sample.map(withoutPlainComment)) : named(stated);
}
