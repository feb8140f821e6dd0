// The second stage, for prediction: from a table to points with the features that a model was trained on.
import { phrase } from '../language/phrase';
import { classKey, classKeys } from './classes';
import { ReadError } from './error';
import { Notebook } from './notes';
import { counted, listed, nameOf, quote } from './phrases';
import {
  CHOOSE_FEATURES,
  CHOOSE_LABEL,
  chosenFeatures,
  defaultFeatures,
  findColumn,
  lastColumn,
  namedLabel,
  namesOf,
} from './roles';
import { gather, usableRows } from './rows';
import type { Column, ColumnOptions, Labelling, PointSet, Table } from './types';
import { fold, isMissingLabel } from './vocabulary';

/** What a model remembers of its training data. A DataSet will do. */
export type Schema = { featureNames: readonly string[] } & Partial<Labelling>;

export interface TestSet extends PointSet {
  /** If the file has labels and the schema has classes: +1, −1, or 0 for a label that is missing or unknown. */
  y?: Int8Array;
}

/** The schema's features by name, in its order. A sparse file need not mention them all. */
function featuresByName(table: Table, names: readonly string[]): (Column | undefined)[] | undefined {
  const byName = new Map(table.columns.filter(({ named }) => named).map((column) => [fold(column.name), column]));
  const columns = names.map((name) => byName.get(fold(name)));
  if (table.format === 'libsvm') {
    // A model that came from another format takes the features by position.
    const isIndexed = names.every((name) => /^x\d+$/.test(name)) && (!byName.has('x0') || names.includes('x0'));
    return isIndexed ? columns : names.map((_, index) => table.columns.slice(0, -1)[index]);
  }
  return columns.every(Boolean) && new Set(columns).size === names.length ? columns : undefined;
}

function knownLabel(table: Table, { labelName = '' }: Schema, options: ColumnOptions): Column | undefined {
  if (options.label !== undefined) return findColumn(table, options.label, CHOOSE_LABEL);
  if (table.format === 'libsvm') return table.columns.at(-1);
  return table.columns.find(({ named, name }) => named && fold(name) === fold(labelName)) ?? namedLabel(table);
}

/** An unnamed label is the last column, if the features are complete without it. */
function spareLastColumn(table: Table, features: number): Column | undefined {
  const last = lastColumn(table);
  return defaultFeatures(table, last, new Notebook()).length === features ? last : undefined;
}

function signsOf(
  label: Column,
  rows: Uint32Array,
  { classes, rest }: Schema,
  notebook: Notebook,
): Int8Array | undefined {
  if (!classes) return undefined;
  const keyAt = classKeys(label);
  const signs = new Map(label.texts.filter(isMissingLabel).map((text) => [classKey(text), 0]));
  signs.set(classKey(classes.positive), 1).set(classKey(classes.negative), -1);
  const otherwise = rest ? { positive: 1, negative: -1 }[rest] : 0;
  const y = new Int8Array(rows.length).map((_, point) => signs.get(keyAt(rows[point] ?? 0)) ?? otherwise);
  const unknown = y.filter((sign) => sign === 0).length;
  if (unknown === y.length && label.texts.includes('')) return undefined;
  if (unknown > 0)
    notebook.add(phrase`${nameOf(label)} holds neither of the classes for ${counted(unknown, 'point')}.`);
  return y;
}

export function selectPoints(table: Table, schema: Schema, options: ColumnOptions = {}): TestSet {
  const notebook = new Notebook(table.notes);
  const { featureNames } = schema;
  let label = knownLabel(table, schema, options);
  let columns = options.features ? chosenFeatures(table, options.features, label) : featuresByName(table, featureNames);
  if (columns) {
    const used = new Set([...columns, label]);
    const unused = table.columns.filter((column) => column.named && !used.has(column));
    if (unused.length > 0) notebook.add(phrase`Left out ${namesOf(unused)}: not among the model's features.`);
  } else {
    label ??= spareLastColumn(table, featureNames.length);
    columns = defaultFeatures(table, label, notebook);
    if (table.header) notebook.add(phrase`Took the columns in order as ${listed(featureNames.map(quote))}.`);
  }
  const features = columns.filter((column) => column !== undefined);
  if (columns.length !== featureNames.length) {
    const expected = phrase`${counted(featureNames.length, 'feature')} (${listed(featureNames.map(quote))})`;
    throw new ReadError(phrase`The model has ${expected}, but the file has ${columns.length} (${namesOf(features)}).`, {
      remedies: [CHOOSE_FEATURES, CHOOSE_LABEL],
    });
  }

  const rows = usableRows(table, { features, skipInvalid: options.skipInvalid }, notebook);
  const y = label && signsOf(label, rows, schema, notebook);
  return { ...gather(table, columns, rows), featureNames: [...featureNames], ...(y && { y }), notes: notebook.notes };
}
