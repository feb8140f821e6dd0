// Decides which column is the label and which are features.
import { asPhrase, phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import type { Notebook } from '../notes';
import { cellAt, TEXTS_KEPT, UNKEPT_TEXT } from '../parse/column';
import { listed, nameOf, quote } from '../phrases';
import {
  fold,
  isMissingLabel,
  isMissingNumber,
  meansNo,
  meansYes,
  namesCounter,
  namesIdentifier,
  namesLabel,
  resemblesNumber,
  suggestsLabel,
} from '../text/vocabulary';
import type { Column, ColumnKey, Table } from '../types';

export const CHOOSE_LABEL: Remedy = { option: 'label', purpose: 'choose the label column' };
export const CHOOSE_FEATURES: Remedy = { option: 'features', purpose: 'choose the feature columns' };

/** A column of text may have this share of numbers, as a column of names has a "7". */
const STRAY_NUMBERS = 0.1;
/** A column with more different numbers than this holds measurements. */
export const MOST_NUMBERED_CLASSES = 20;

export const namesOf = (columns: readonly Column[]) => listed(columns.map(nameOf));

/** The position in a name that the reader made up, or that the page made up in Chinese. */
export function madeUpPosition(name: string): number | undefined {
  const digits = /^column ([\d,]+)$|^第 ([\d,]+) 列$/.exec(name)?.slice(1).join('');
  return digits ? Number(digits.replaceAll(',', '')) : undefined;
}

/** A name comes before a number, since a header may be made of numbers. */
export function findColumn({ columns }: Table, key: ColumnKey, remedy: Remedy): Column {
  const exact = columns.filter((column) => column.name === key);
  const byName = exact.length > 0 || typeof key !== 'string' ? exact : columnsCalled(columns, key);
  const [column = columns[(madeUpPosition(String(key)) ?? Number(key)) - 1], another] = byName;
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

/** The column that is stated to be the label, or has a name like a label's, if there is one. */
export function namedLabel({ columns }: Pick<Table, 'columns'>): Column | undefined {
  const tiers = [
    columns.filter(({ positive }) => positive !== undefined),
    columns.filter(({ name }) => namesLabel(name)),
    columns.filter(({ name }) => suggestsLabel(name)),
  ];
  const named = tiers.find(({ length }) => length > 0) ?? [];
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

/** A column's different values, less those that stand for a missing one. It stops once there are more than `most`. */
function valuesIn(column: Column, most: number): (number | string)[] {
  const keys = new Map(column.texts.filter((text) => !isMissingLabel(text)).map((text) => [text, fold(text)]));
  const seen = new Set<number | string>();
  for (let row = 0; row < column.values.length && seen.size <= most; row++) {
    const cell = cellAt(column, row);
    const key = typeof cell === 'number' ? cell : keys.get(cell);
    if (key !== undefined) seen.add(key);
  }
  return [...seen];
}

/** It has two values, or a few words or whole numbers that recur. */
export function canBeLabel(column: Column): boolean {
  const rows = column.values.length;
  const most = column.values.some((value) => !Number.isNaN(value)) ? MOST_NUMBERED_CLASSES : TEXTS_KEPT;
  const values = valuesIn(column, most);
  if (values.length <= 2) return values.length === 2;
  const isClass = (value: number | string) => typeof value === 'string' || Number.isInteger(value);
  return values.length <= Math.min(most, rows - 1) && values.every(isClass);
}

/** The labels of a file that has none yet, or only one class. Taking another column would hide that. */
function lacksClasses(column: Column): boolean {
  const [only, another] = valuesIn(column, 1).map(String);
  return another === undefined && (only === undefined || meansYes(only) || meansNo(only) || fold(column.name) === 'y');
}

/** `isLabel` can vouch for the last column, and the label is none of `features`. */
export function defaultLabel(
  table: Table,
  notebook?: Notebook,
  { isLabel, features = [] }: { isLabel?: (last: Column) => boolean; features?: readonly Column[] } = {},
): Column {
  const named = namedLabel(table);
  if (named) return named;
  const last = lastColumn(table) ?? findColumn(table, table.columns.length, CHOOSE_LABEL);
  // A column y may well be a coordinate: it is the label only if it holds ±1, has no x beside it, and has no rival.
  const [y] = columnsCalled(table.columns, 'y');
  if (y && holdsOnlySigns(y) && columnsCalled(table.columns, 'x').length === 0 && !hasTwoValues(last)) return y;
  if (canBeLabel(last) || lacksClasses(last) || isLabel?.(last)) return last;
  const [other, another] = table.columns.filter((column) => canBeLabel(column) && !features.includes(column));
  if (!other || another) return last;
  const words = phrase`Took ${nameOf(other)} as the label, since the last column, ${nameOf(last)}, cannot be one.`;
  notebook?.advise(words, CHOOSE_LABEL);
  return other;
}

export type ColumnKind = 'numbers' | 'text' | 'identifier' | 'empty';

export function kindOf(table: Table, column: Column): ColumnKind {
  if (table.format === 'libsvm') return 'numbers';
  if (filledCells(column) === 0) return 'empty';
  if (column.nominal) return 'text';
  const { name, values } = column;
  const isWhole = () => values.every((value) => Number.isInteger(value) || Number.isNaN(value));
  // A Markdown table starts each line with its separator.
  const isFirst = () => column === table.columns.find((each) => each === column || filledCells(each) > 0);
  const isIndex = table.header && !column.named && (isFirst() || countsRows(column));
  const isNamedSo = () => namesIdentifier(name) || (namesCounter(name) && new Set(values).size === values.length);
  // An export that states its label holds nothing else but features.
  const isExport = () => table.columns.at(-1)?.positive !== undefined;
  if ((isIndex || (isNamedSo() && !isExport())) && isWhole()) return 'identifier';
  const words = countTexts(column, (text) => !isMissingNumber(text) && !resemblesNumber(text) && text !== UNKEPT_TEXT);
  const numbers = values.length - countTexts(column, (text) => !resemblesNumber(text));
  return numbers >= STRAY_NUMBERS * (numbers + words) ? 'numbers' : 'text';
}

const LEFT_OUT = { identifier: 'row numbers or identifiers', text: 'text, not numbers', empty: 'no values' } as const;

export const TAKE_ONE_HOT: Remedy = { option: 'oneHot', purpose: 'take a column of text as one-hot features' };

/** Every column of numbers but the label, and those that are to be one-hot. */
export function defaultFeatures(
  table: Table,
  label: Column | undefined,
  notebook: Notebook,
  oneHot: readonly Column[] = [],
): Column[] {
  const others = table.columns.filter((column) => column !== label);
  const kinds = others.map((column) => (oneHot.includes(column) ? 'numbers' : kindOf(table, column)));
  for (const [kind, reason] of Object.entries(LEFT_OUT)) {
    const leftOut = others.filter((column, index) => kinds[index] === kind && (column.named || kind !== 'empty'));
    if (leftOut.length === 0) continue;
    const words = phrase`Left out ${namesOf(leftOut)}: ${asPhrase(reason)}.`;
    if (kind === 'text') notebook.advise(words, TAKE_ONE_HOT);
    else notebook.add(words);
  }
  return others.filter((_, index) => kinds[index] === 'numbers');
}

export function countsRows({ values }: Column): boolean {
  return [0, 1].some((first) => values.every((value, row) => value === first + row));
}

/** One column, or those of a range such as 3-32. A name comes first here too. */
function columnsFor(table: Table, key: ColumnKey): Column[] {
  const [, from, to] = /^(\d+) ?- ?(\d+)$/.exec(fold(String(key))) ?? [];
  if (!from || columnsCalled(table.columns, String(key)).length > 0) return [findColumn(table, key, CHOOSE_FEATURES)];
  const [first, last, width] = [Number(from), Number(to), table.columns.length];
  if (first >= 1 && first <= last && last <= width) return table.columns.slice(first - 1, last);
  throw new ReadError(phrase`The range ${quote(String(key))} has to rise, within the columns 1 to ${width}.`, {
    code: 'option',
    remedies: [CHOOSE_FEATURES],
  });
}

/** Positions as they are typed: "1,3-32". */
export function rangesOf(positions: readonly number[]): string {
  const runs: number[][] = [];
  for (const position of positions) {
    const run = runs.at(-1);
    if (run?.at(-1) === position - 1) run[1] = position;
    else runs.push([position]);
  }
  return runs.map((run) => run.join('-')).join();
}

export function chosenFeatures(table: Table, keys: readonly ColumnKey[], label: Column | undefined): Column[] {
  const details = { code: 'option' as const, remedies: [CHOOSE_FEATURES] };
  if (!Array.isArray(keys)) throw new ReadError('The features have to be a list of columns.', details);
  const features = keys.flatMap((key) => columnsFor(table, key));
  if (new Set(features).size < features.length) throw new ReadError('A feature column is chosen twice.', details);
  checkNotFeature(label, features);
  return features;
}

export function checkNotFeature(label: Column | undefined, features: readonly (Column | undefined)[]): void {
  if (!label || !features.includes(label)) return;
  throw new ReadError(phrase`${nameOf(label)} cannot be both the label and a feature.`, {
    code: 'option',
    remedies: [CHOOSE_FEATURES, CHOOSE_LABEL],
  });
}
