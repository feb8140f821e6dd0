// The second stage, for prediction: from a table to points with the features that a model was trained on.
import { phrase } from '../../../shared/phrase';
import { Notebook } from '../notes';
import { counted, nameOf } from '../phrases';
import { isMissingLabel } from '../text/vocabulary';
import type { Column, ColumnOptions, PointSet, Schema, Table } from '../types';
import { classKey, classKeys } from './classes';
import { integerLabels } from './indices';
import { type Matching, matchColumns } from './matching';
import { kindOf, namesOf } from './roles';
import { gather, usableRows } from './rows';

export interface TestSet extends PointSet {
  /** If the file has labels and the schema has classes: +1, −1, or 0 for a label that is missing or unknown. */
  y?: Int8Array;
  /** For each point, Σ xⱼ² over the LIBSVM indices that training never saw. It counts in an RBF kernel's distances. */
  unseen?: Float64Array;
}

function signsOf(
  table: Table,
  label: Column,
  rows: Uint32Array,
  schema: Schema,
  notebook: Notebook,
): Int8Array | undefined {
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
  const y = new Int8Array(rows.length).map((_, point) => signs.get(keyAt(rows[point] ?? 0)) ?? otherwise);
  const unknown = y.filter((sign) => sign === 0).length;
  if (unknown === y.length && label.texts.includes('')) return undefined;
  if (unknown > 0)
    notebook.add(phrase`${nameOf(label)} holds neither of the classes for ${counted(unknown, 'point')}.`);
  return y;
}

/** The points in the columns that were matched. */
export function matchedPoints(
  table: Table,
  schema: Schema,
  { features, label, unseen = [] }: Matching,
  skipInvalid: boolean | undefined,
  notebook: Notebook,
): TestSet {
  const read = [...features.filter((column) => column !== undefined), ...unseen];
  const used = new Set([...read, label]);
  const isBlank = (column: Column) =>
    table.format === 'libsvm'
      ? column.values.every((value) => value === 0)
      : !column.named && kindOf(table, column) === 'empty';
  const unused = table.columns.filter((column) => !used.has(column) && !isBlank(column));
  if (unused.length > 0) notebook.add(phrase`Left out ${namesOf(unused)}: not among the model's features.`);
  if (unseen.length > 0) notebook.add(phrase`Training never saw ${namesOf(unseen)}: the model has 0 there.`);

  const rows = usableRows(table, { features: read, skipInvalid }, notebook);
  const y = label && signsOf(table, label, rows, schema, notebook);
  const squaredLength = (row: number) => unseen.reduce((sum, { values }) => sum + (values[row] ?? 0) ** 2, 0);
  return {
    ...gather(table, features, rows),
    featureNames: [...schema.featureNames],
    ...(y && { y }),
    ...(unseen.length > 0 && { unseen: Float64Array.from(rows, squaredLength) }),
    notes: notebook.notes,
  };
}

export function selectPoints(table: Table, schema: Schema, options: ColumnOptions = {}): TestSet {
  const notebook = new Notebook(table.notes);
  return matchedPoints(table, schema, matchColumns(table, schema, options, notebook), options.skipInvalid, notebook);
}
