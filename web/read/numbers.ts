import type { DecimalMark } from './types';

export interface Reading {
  value: number;
  /** The decimal mark that `value` was read with, if the cell has a point or a comma. */
  mark?: DecimalMark;
  /** As in 1,234: the mark may instead group thousands. */
  ambiguous?: boolean;
  bracketed?: boolean;
}

const LONGEST_NUMBER = 400;
const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

// Sign, whole part (in groups of three, or Indian twos, or not at all), fraction, exponent (Fortran writes a D).
const WRITTEN: Record<DecimalMark, RegExp> = {
  point: /^([+-]?)([1-9]\d{0,2}(?:(?:[, ']\d{3})+|(?:,\d\d)+,\d{3})|\d*)(?:\.(\d*))?(?:(?:e|d(?=[+-]))([+-]?\d+))?$/i,
  comma: /^([+-]?)([1-9]\d{0,2}(?:[. ']\d{3})+|\d*)(?:,(\d+))?(?:e([+-]?\d+))?$/i,
};

/** Not NFKC, which would turn 10² into 102. */
export function toAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[−–‐‑]/g, '-')
    .replace(/[\u200b\u200e\u200f\u2060]/g, '')
    .replace(/’/g, "'")
    .replace(/\s+/g, ' ');
}

function readWith(mark: DecimalMark, text: string): Reading | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0'] = WRITTEN[mark].exec(text) ?? [];
  if (whole === '' && fraction === '') return undefined;
  const value = Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}e${exponent}`);
  return { value, mark: /[.,]/.test(text) ? mark : undefined };
}

function readWritten(cell: string, decimal?: DecimalMark): Reading | undefined {
  const ascii = toAscii(cell);
  // Accounts put a negative number in brackets, or its sign last.
  const text = ascii.replace(/^\((\d[^()]*)\)$|^(\d[^-]*)-$/, '-$1$2').replace(/^([+-]) /, '$1');
  const ambiguous = decimal === undefined && AMBIGUOUS.test(text);
  const mark = ambiguous && text.includes(',') ? 'comma' : decimal;
  const reading = mark ? readWith(mark, text) : (readWith('point', text) ?? readWith('comma', text));
  return reading && { ...reading, ambiguous, bracketed: ascii.startsWith('(') };
}

function readPlain(cell: string, decimal?: DecimalMark): Reading {
  const value = Number(cell);
  const point = cell.indexOf('.');
  if (point < 0) return { value };
  return { value, mark: 'point', ambiguous: !decimal && point === cell.length - 4 && AMBIGUOUS.test(cell) };
}

/** The finite number that a trimmed cell spells. Without `decimal`, the cell's own form tells its mark. */
export function readNumber(cell: string, decimal?: DecimalMark): Reading | undefined {
  if (cell.length > LONGEST_NUMBER) return undefined;
  let reading: Reading | undefined;
  if (decimal !== 'comma' && PLAIN.test(cell)) reading = readPlain(cell, decimal);
  else if (/[\d０-９]/.test(cell)) reading = readWritten(cell, decimal);
  return reading && Number.isFinite(reading.value) ? reading : undefined;
}

export function isNumber(cell: string): boolean {
  return readNumber(cell) !== undefined;
}
