import type { DecimalMark } from '../types';

export interface Reading {
  value: number;
  /** The decimal mark that `value` was read with, if the cell has a point or a comma. */
  mark?: DecimalMark;
  /** As in 1,234: the mark may instead group thousands. */
  ambiguous?: boolean;
  bracketed?: boolean;
  fraction?: boolean;
  /** A currency's sign, which was left out, or the % of a number that was divided by 100. */
  symbol?: string;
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

function readWith(mark: DecimalMark, text: string, shift: number): Reading | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0'] = WRITTEN[mark].exec(text) ?? [];
  if (whole === '' && fraction === '') return undefined;
  const value = Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) + shift}`);
  return { value, mark: /[.,]/.test(text) ? mark : undefined };
}

/** NumPy's repr of a number, and the formula by which a spreadsheet keeps one as it was typed. */
const WRAPPED = /^np\.(?:float|int)\d+\((.*)\)$|^="(.*)"$/;
const SYMBOL = /(?<=^[-+(]?)\p{Sc} ?| ?[\p{Sc}%](?=\)?$)/u;

/** A leading zero, as in 01/02, is a date's. */
const FRACTION = /^([+-]?(?:0|[1-9]\d*)(?:\.\d+)?) ?\/ ?(-?(?:0|[1-9]\d*)(?:\.\d+)?)$/;

function readWritten(cell: string, decimal?: DecimalMark): Reading | undefined {
  const formatted = toAscii(cell).replace(WRAPPED, '$1$2');
  const [, numerator, denominator] = FRACTION.exec(formatted) ?? [];
  if (numerator && !(decimal === 'comma' && formatted.includes('.'))) {
    return { value: Number(numerator) / Number(denominator), fraction: true };
  }
  const symbol = SYMBOL.exec(formatted)?.[0].trim();
  const bare = formatted.replace(SYMBOL, '');
  // Accounts put a negative number in brackets, or its sign last.
  const text = bare.replace(/^\((\d[^()]*)\)$|^(\d[^-]*)-$/, '-$1$2').replace(/^([+-]) /, '$1');
  const doubtful = decimal === undefined && AMBIGUOUS.test(text);
  // A percentage of thousands is too rare to ask about.
  const mark = doubtful && text.includes(',') ? 'comma' : decimal;
  const shift = symbol === '%' ? -2 : 0;
  const reading = mark
    ? readWith(mark, text, shift)
    : (readWith('point', text, shift) ?? readWith('comma', text, shift));
  return reading && { ...reading, ambiguous: doubtful && symbol !== '%', bracketed: bare.startsWith('('), symbol };
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const [MINUS, POINT, ZERO] = [45, 46, 48];

/**
 * The value of a cell such as -12.75, or NaN for any other: most cells, at a fraction of the cost of `Number`. Up to
 * 15 digits and a power of ten are exact, so their quotient is rounded once, as `Number` rounds.
 */
function shortDecimal(cell: string): number {
  const negative = cell.charCodeAt(0) === MINUS;
  let whole = 0;
  let digits = 0;
  let point = -1;
  for (let at = Number(negative); at < cell.length; at++) {
    const code = cell.charCodeAt(at);
    if (code === POINT && point < 0) point = digits;
    else if (code < ZERO || code > ZERO + 9 || ++digits >= POWERS_OF_TEN.length) return Number.NaN;
    else whole = 10 * whole + (code - ZERO);
  }
  const power = POWERS_OF_TEN[point < 0 ? 0 : digits - point] ?? Number.NaN;
  return digits === 0 ? Number.NaN : (negative ? -whole : whole) / power;
}

function readPlain(cell: string, value: number, decimal?: DecimalMark): Reading {
  const point = cell.indexOf('.');
  if (point < 0) return { value };
  return { value, mark: 'point', ambiguous: !decimal && point === cell.length - 4 && AMBIGUOUS.test(cell) };
}

/** The finite number that a trimmed cell spells. Without `decimal`, the cell's own form tells its mark. */
export function readNumber(cell: string, decimal?: DecimalMark): Reading | undefined {
  const short = decimal === 'comma' ? Number.NaN : shortDecimal(cell);
  if (!Number.isNaN(short)) return readPlain(cell, short, decimal);
  if (cell.length > LONGEST_NUMBER) return undefined;
  let reading: Reading | undefined;
  if (decimal !== 'comma' && PLAIN.test(cell)) reading = readPlain(cell, Number(cell), decimal);
  else if (/[\d０-９]/.test(cell)) reading = readWritten(cell, decimal);
  return reading && Number.isFinite(reading.value) ? reading : undefined;
}

export function isNumber(cell: string): boolean {
  return readNumber(cell) !== undefined;
}
