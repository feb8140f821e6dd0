// The second stage, for prediction: from a table to points with the features that a model was trained on.
import { phrase } from '../../../shared/phrase';
import { Notebook } from '../notes';
import { finish, inBlocks } from '../parse/progress';
import { counted, nameOf } from '../phrases';
import { isMissingLabel } from '../text/vocabulary';
import type { Column, ColumnOptions, PointSet, Progress, Schema, Table } from '../types';
import { type ClassKey, classKey, classKeys } from './classes';
import { integerClasses, integerLabels } from './indices';
import { type Matching, matchColumns } from './matching';
import { standInForMissing } from './missing';
import { asNumbers, byColumns, noteUnknown, valuesOf } from './one-hot';
import { kindOf, namesOf } from './roles';
import { gather, type RowRules, usableRows } from './rows';

export interface TestSet extends PointSet {
  /**
   * If the file has labels and the schema has classes: +1, −1, or 0 for a label that is missing or unknown. With
   * `classNames` they are indices into those, and −1 for such a label.
   */
  y?: Int8Array;
  classNames?: string[];
  /** For each point, Σ xⱼ² over the LIBSVM indices that training never saw. It counts in an RBF kernel's distances. */
  unseen?: Float64Array;
}

/** Each point's label, and how many have the one that stands for none. */
function* labelsOf(rows: Uint32Array, labelAt: (row: number) => number, none: number): Progress<[Int8Array, number]> {
  const y = new Int8Array(rows.length);
  let unknown = 0;
  yield* inBlocks(rows.length, 1, (from, to) => {
    for (let point = from; point < to; point++) {
      y[point] = labelAt(rows[point] ?? 0);
      if (y[point] === none) unknown++;
    }
  });
  return [y, unknown];
}

function* signsOf(
  table: Table,
  label: Column,
  rows: Uint32Array,
  schema: Schema,
  notebook: Notebook,
): Progress<Int8Array | undefined> {
  const { classes, rest } = schema;
  if (!classes) return undefined;
  const keyAt = classKeys(label);
  const signs = new Map(label.texts.filter(isMissingLabel).map((text) => [classKey(text), 0]));
  // LIBSVM's format has no names for classes, so its exports have ±1. Among other numbers, 1 is just a class.
  if (table.format === 'libsvm' && label.values.every((value) => Math.abs(value) === 1)) {
    const { positive, negative } = integerLabels(schema);
    signs.set(positive, 1).set(negative, -1);
  }
  signs.set(classKey(classes.positive), 1).set(classKey(classes.negative), -1);
  const otherwise = rest ? { positive: 1, negative: -1 }[rest] : 0;
  const [y, unknown] = yield* labelsOf(rows, (row) => signs.get(keyAt(row)) ?? otherwise, 0);
  if (unknown === y.length && label.texts.includes('')) return undefined;
  if (unknown > 0)
    notebook.add(phrase`${nameOf(label)} holds neither of the classes for ${counted(unknown, 'point')}.`);
  return y;
}

function* classIndicesOf(
  table: Table,
  label: Column,
  rows: Uint32Array,
  classNames: readonly string[],
  notebook: Notebook,
): Progress<Int8Array | undefined> {
  const keyAt = classKeys(label);
  // LIBSVM's format has no names for classes, so its exports number them.
  const isNumbered = table.format === 'libsvm' && label.texts.every(isMissingLabel);
  const keys = isNumbered ? integerClasses(classNames) : classNames.map(classKey);
  const indices = new Map<ClassKey, number>(keys.map((key, c) => [key, c]));
  const [y, unknown] = yield* labelsOf(rows, (row) => indices.get(keyAt(row)) ?? -1, -1);
  if (unknown === y.length && label.texts.includes('')) return undefined;
  if (unknown > 0) notebook.add(phrase`${nameOf(label)} holds none of the classes for ${counted(unknown, 'point')}.`);
  return y;
}

/** The points in the columns that were matched, which are those of `byColumns`. */
export function* matchedPoints(
  table: Table,
  schema: Schema,
  { features, label, unseen = [] }: Matching,
  rules: Pick<RowRules, 'skipInvalid' | 'fillMissing' | 'canFill'>,
  notebook: Notebook,
): Progress<TestSet> {
  const read = [...features.filter((column) => column !== undefined), ...unseen];
  const used = new Set([...read, label]);
  const isBlank = (column: Column) =>
    table.format === 'libsvm'
      ? column.values.every((value) => value === 0)
      : !column.named && kindOf(table, column) === 'empty';
  const unused = table.columns.filter((column) => !used.has(column) && !isBlank(column));
  if (unused.length > 0) notebook.add(phrase`Left out ${namesOf(unused)}: not among the model's features.`);
  if (unseen.length > 0) notebook.add(phrase`Training never saw ${namesOf(unseen)}: the model has 0 there.`);

  const { layout, classNames } = schema;
  const { places } = byColumns(table, schema);
  const sources = schema.featureNames.map((_, j) => {
    const column = features[places?.[j] ?? j];
    return column && { column, category: (places && layout?.categories?.[j]) || '' };
  });
  const oneHot = sources.flatMap((source) => (source?.category ? source : []));
  const worded = new Set(oneHot.map(({ column }) => column));
  const checked = read.map((column) => (worded.has(column) ? asNumbers(column) : column));
  const fillMissing = rules.fillMissing || layout?.fillMissing;
  const rows = yield* usableRows(table, { ...rules, features: checked, fillMissing }, notebook);
  noteUnknown(oneHot, rows, notebook);
  const points = yield* gather(table, valuesOf(table, sources), rows);
  const y =
    label &&
    (classNames
      ? yield* classIndicesOf(table, label, rows, classNames, notebook)
      : yield* signsOf(table, label, rows, schema, notebook));
  const squaredLength = (row: number) => unseen.reduce((sum, { values }) => sum + (values[row] || 0) ** 2, 0);
  return {
    ...points,
    ...(fillMissing && { missing: yield* standInForMissing(points, notebook) }),
    featureNames: [...schema.featureNames],
    ...(y && { y }),
    ...(classNames && { classNames: [...classNames] }),
    ...(unseen.length > 0 && { unseen: Float64Array.from(rows, squaredLength) }),
    notes: notebook.notes,
  };
}

export function selectPoints(table: Table, schema: Schema, options: ColumnOptions = {}): TestSet {
  const notebook = new Notebook(table.notes);
  const matching = matchColumns(table, byColumns(table, schema).schema, options, notebook);
  return finish(matchedPoints(table, schema, matching, { skipInvalid: options.skipInvalid }, notebook));
}
