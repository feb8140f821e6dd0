// Decides which column is the label and which are features.
import { asPhrase, phrase } from '../language/phrase';
import { cellAt, UNKEPT_TEXT } from './column';
import { ReadError, type Remedy } from './error';
import type { Notebook } from './notes';
import { listed, nameOf, quote } from './phrases';
import type { Column, ColumnKey, Table } from './types';
import {
  fold,
  isMissingNumber,
  namesCounter,
  namesIdentifier,
  namesLabel,
  resemblesNumber,
  suggestsLabel,
} from './vocabulary';

export const CHOOSE_LABEL: Remedy = { option: 'label', purpose: 'choose the label column' };
export const CHOOSE_FEATURES: Remedy = { option: 'features', purpose: 'choose the feature columns' };

/** A column of text may have this share of numbers, as a column of names has a "7". */
const STRAY_NUMBERS = 0.1;
/** Fewer values than this count up by chance. */
const SHORTEST_COUNTER = 6;

export const namesOf = (columns: readonly Column[]) => listed(columns.map(nameOf));

/** A name comes before a number, since a header may be made of numbers. */
export function findColumn({ columns }: Table, key: ColumnKey, remedy: Remedy): Column {
  const exact = columns.filter((column) => column.name === key);
  const byName = exact.length > 0 || typeof key !== 'string' ? exact : columnsCalled(columns, key);
  const [column = columns[Number(key) - 1], another] = byName;
  if (column && !another) return column;
  const problem = another
    ? phrase`Columns ${listed(byName.map(({ position }) => position))} are all called ${quote(String(key))}, so give a number.`
    : phrase`There is no column ${quote(String(key))}. The columns are ${namesOf(columns)}.`;
  throw new ReadError(problem, { code: 'option', remedies: [remedy] });
}

function columnsCalled(columns: readonly Column[], name: string): Column[] {
  const folded = fold(name);
  return columns.filter((column) => fold(column.name) === folded);
}

/** How many cells hold a text that passes a test. */
function countTexts({ values, texts, codes }: Column, test: (text: string) => boolean): number {
  const passes = texts.map(test);
  let count = 0;
  if (codes)
    for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row]) && passes[codes[row] ?? 0]) count++;
  return count;
}

const filledCells = (column: Column) => column.values.length - countTexts(column, (text) => text === '');

export function hasTwoValues(column: Column): boolean {
  const seen = new Set<number | string>();
  for (let row = 0; row < column.values.length && seen.size <= 2; row++) {
    const cell = cellAt(column, row);
    if (cell !== '') seen.add(typeof cell === 'string' ? fold(cell) : cell);
  }
  return seen.size === 2;
}

export const holdsOnlySigns = (column: Column) =>
  column.values.every((value) => Math.abs(value) === 1) && hasTwoValues(column);

/** Holds no number but 0 and ±1. */
export const resemblesLabels = ({ values }: Column) =>
  values.every((value) => Number.isNaN(value) || value === 0 || Math.abs(value) === 1);

/** The column with a name like a label's, if there is one. */
export function namedLabel({ columns }: Table): Column | undefined {
  const plain = columns.filter((column) => namesLabel(column.name));
  const named = plain.length > 0 ? plain : columns.filter((column) => suggestsLabel(column.name));
  if (named.length > 1) {
    throw new ReadError(phrase`More than one column is named like a label: ${namesOf(named)}.`, {
      remedies: [CHOOSE_LABEL],
    });
  }
  return named[0];
}

/** The last column, passing over those that a trailing separator or a remark in the margin has made. */
export function lastColumn({ columns, lines }: Table): Column | undefined {
  const real = columns.filter((column) => column.named || filledCells(column) > lines.length / 2);
  // An empty last column is either for remarks, or the labels are missing. The column before it tells which.
  const filled = real.findLast((column) => filledCells(column) > 0);
  return filled && resemblesLabels(filled) ? filled : real.at(-1);
}

export function defaultLabel(table: Table): Column {
  const named = namedLabel(table);
  if (named) return named;
  const last = lastColumn(table) ?? findColumn(table, table.columns.length, CHOOSE_LABEL);
  // A column y may well be a coordinate: it is the label only if it holds ±1, has no x beside it, and has no rival.
  const [y] = columnsCalled(table.columns, 'y');
  return y && holdsOnlySigns(y) && columnsCalled(table.columns, 'x').length === 0 && !hasTwoValues(last) ? y : last;
}

export type ColumnKind = 'numbers' | 'text' | 'identifier' | 'empty';

export function kindOf(table: Table, column: Column): ColumnKind {
  if (table.format === 'libsvm') return 'numbers';
  if (filledCells(column) === 0) return 'empty';
  const { name, values } = column;
  const isWhole = () => values.every((value) => Number.isInteger(value) || Number.isNaN(value));
  // A Markdown table starts each line with its separator.
  const isFirst = () => column === table.columns.find((each) => each === column || filledCells(each) > 0);
  const isIndex = table.header && !column.named && (isFirst() || countsRows(column));
  if ((isIndex || namesIdentifier(name)) && isWhole()) return 'identifier';
  if (namesCounter(name) && isWhole() && new Set(values).size === values.length) return 'identifier';
  const words = countTexts(column, (text) => !isMissingNumber(text) && !resemblesNumber(text) && text !== UNKEPT_TEXT);
  const numbers = values.length - countTexts(column, (text) => !resemblesNumber(text));
  return numbers >= STRAY_NUMBERS * (numbers + words) ? 'numbers' : 'text';
}

const LEFT_OUT = { identifier: 'row numbers or identifiers', text: 'text, not numbers', empty: 'no values' } as const;

/** Every column of numbers but the label. */
export function defaultFeatures(table: Table, label: Column | undefined, notebook: Notebook): Column[] {
  const others = table.columns.filter((column) => column !== label);
  const kinds = others.map((column) => kindOf(table, column));
  for (const [kind, reason] of Object.entries(LEFT_OUT)) {
    const leftOut = others.filter((column, index) => kinds[index] === kind && (column.named || kind !== 'empty'));
    if (leftOut.length > 0) notebook.add(phrase`Left out ${namesOf(leftOut)}: ${asPhrase(reason)}.`);
  }
  const features = others.filter((_, index) => kinds[index] === 'numbers');
  const [first] = features;
  if (first && features.length > 1 && first.values.length >= SHORTEST_COUNTER && countsRows(first)) {
    notebook.add(phrase`Kept ${nameOf(first)} as a feature, though it counts up like a row number.`);
  }
  return features;
}

function countsRows({ values }: Column): boolean {
  return [0, 1].some((first) => values.every((value, row) => value === first + row));
}

export function chosenFeatures(table: Table, keys: readonly ColumnKey[], label: Column | undefined): Column[] {
  const details = { code: 'option' as const, remedies: [CHOOSE_FEATURES] };
  if (!Array.isArray(keys)) throw new ReadError('The features have to be a list of columns.', details);
  const features = keys.map((key) => findColumn(table, key, CHOOSE_FEATURES));
  if (new Set(features).size < features.length) throw new ReadError('A feature column is chosen twice.', details);
  if (label && features.includes(label)) {
    details.remedies.push(CHOOSE_LABEL);
    throw new ReadError(phrase`${nameOf(label)} cannot be both the label and a feature.`, details);
  }
  return features;
}
