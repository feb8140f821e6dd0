// Finds a model's features and label among a test file's columns. A name that matches is never overridden, and a doubt
// is a refusal.
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import type { Notebook } from '../notes';
import { counted, listed, quote } from '../phrases';
import { fold } from '../text/vocabulary';
import type { Column, ColumnOptions, Schema, Table } from '../types';
import { indexIn, indicesOf } from './indices';
import { headingsOf } from './layout';
import { matchByPosition } from './positions';
import {
  CHOOSE_FEATURES,
  CHOOSE_LABEL,
  checkNotFeature,
  chosenFeatures,
  findColumn,
  madeUpPosition,
  namedLabel,
  namesOf,
} from './roles';

export interface Matching {
  /** One for each of the model's features. In a LIBSVM file, a feature without a column is 0 throughout. */
  features: (Column | undefined)[];
  label?: Column;
  /** A LIBSVM file's indices that training never saw, and so were 0 in every training point. */
  unseen?: Column[];
}

const quoted = (names: readonly string[]) => listed(names.map(quote));

const doubt = (problem: Phrase) => new ReadError(problem, { remedies: [CHOOSE_FEATURES] });

/** The file has the training file's very columns, and the features have not been given other names since. */
function hasLayout(table: Table, { layout, featureNames }: Schema): boolean {
  const headings = headingsOf(table);
  return (
    layout?.columns.length === headings.length &&
    layout.columns.every((name, i) => fold(name) === fold(headings[i] ?? '')) &&
    layout.features.every((position, j) => ['', featureNames[j]].includes(headings[position - 1]))
  );
}

/** For each feature, the one column that has its name. Of "a" and "A", the spelling decides. */
export function columnsByName(table: Table, { featureNames }: Schema): (Column | undefined)[] {
  const called = new Map<string, Column[]>();
  for (const column of table.header ? table.columns : []) {
    called.set(fold(column.name), [...(called.get(fold(column.name)) ?? []), column]);
  }
  const found = featureNames.map((name) => {
    const alike = called.get(fold(name)) ?? [];
    const [column, another] = alike.length > 1 ? alike.filter((each) => each.name === name) : alike;
    return another ? undefined : column;
  });
  const uses = new Map<Column | undefined, number>();
  for (const column of found) uses.set(column, (uses.get(column) ?? 0) + 1);
  return found.map((column) => (uses.get(column) === 1 ? column : undefined));
}

/** The column with the label's name, or else the only one that is named like a label. */
function labelByName(table: Table, schema: Schema, features: Matching['features']): Column | undefined {
  if (table.format === 'libsvm') return table.columns.at(-1);
  const used = new Set(features);
  const spare = table.columns.filter((column) => !used.has(column));
  const same = spare.filter(({ named, name }) => named && fold(name) === fold(schema.labelName ?? ''));
  return same[0] ?? namedLabel({ columns: spare });
}

/** For features that the user chose: the label by name, or else where the training file had it. */
function labelBeside(table: Table, schema: Schema, features: Column[]): Column | undefined {
  const placed = hasLayout(table, schema) ? table.columns[(schema.layout?.label ?? 0) - 1] : undefined;
  return placed && !features.includes(placed) ? placed : labelByName(table, schema, features);
}

function checkCount({ featureNames }: Schema, features: readonly Column[]): void {
  if (features.length === featureNames.length) return;
  const expected = phrase`${counted(featureNames.length, 'feature')} (${quoted(featureNames)})`;
  throw new ReadError(phrase`The model has ${expected}, but the file has ${features.length} (${namesOf(features)}).`, {
    remedies: [CHOOSE_FEATURES, CHOOSE_LABEL],
  });
}

function matchSparse(table: Table, schema: Schema, label: Column | undefined, notebook: Notebook): Matching {
  const { featureNames, layout } = schema;
  const columns = table.columns.filter((column) => column !== label && column !== table.columns.at(-1));
  const isIndexed = featureNames.every((name) => indexIn(name) >= 0);
  const indices = isIndexed && !layout ? featureNames.map(indexIn) : indicesOf(schema);
  const known = new Set(layout?.sparse ? layout.columns.map(indexIn) : indices);

  if (columns[0]?.name === 'x0' && !known.has(0)) {
    if (layout?.sparse || columns.length > featureNames.length) {
      throw doubt(phrase`The file's indices count from 0, and the model's features are ${quoted(featureNames)}.`);
    }
    notebook.add(phrase`Took the columns in order as ${quoted(featureNames)}.`);
    return { features: featureNames.map((_, j) => columns[j]), label };
  }
  const byIndex = new Map(columns.map((column) => [indexIn(column.name), column]));
  const last = Math.max(...indices);
  // Without a layout, a gap among the model's indices is a feature that was left out.
  const isUnseen = ({ name }: Column) => !known.has(indexIn(name)) && (layout?.sparse || indexIn(name) > last);
  const unseen = columns.filter((column) => isUnseen(column) && column.values.some((value) => value !== 0));
  if (unseen.length > 0 && (layout ? !layout.sparse : !isIndexed)) checkCount(schema, columns);
  return { features: indices.map((index) => byIndex.get(index)), label, unseen };
}

function refuseUnmatched(table: Table, { featureNames }: Schema, { features, label }: Matching): never {
  const missing = featureNames.filter((_, j) => !features[j]);
  const used = new Set([...features, label]);
  const spare = table.columns.filter((column) => !used.has(column));
  const others = spare.length > 0 ? phrase` The columns left over are ${namesOf(spare)}.` : '';
  throw doubt(phrase`No single column of the file is called ${quoted(missing)}, as in the model.${others}`);
}

/** A name such as "width_cm" is at another place than "width" was. */
function looksReordered({ featureNames }: Schema, features: readonly Column[]): boolean {
  const [ours, theirs] = [featureNames.map(fold), features.map(({ name, named }) => (named ? fold(name) : ''))];
  const akin = (a = '', b = '') => Math.min(a.length, b.length) > 1 && (a.includes(b) || b.includes(a));
  return ours.some(
    (name, j) =>
      madeUpPosition(name) === undefined && !akin(name, theirs[j]) && theirs.some((other) => akin(name, other)),
  );
}

function matchDelimited(table: Table, schema: Schema, chosen: Column | undefined, notebook: Notebook): Matching {
  const { layout, featureNames } = schema;
  if (table.header && layout && hasLayout(table, schema) && (chosen?.position ?? layout.label) === layout.label) {
    const at = (position: number) => table.columns[position - 1];
    return { features: layout.features.map(at), label: at(layout.label) };
  }
  const features = columnsByName(table, schema);
  const label = chosen ?? labelByName(table, schema, features);
  checkNotFeature(label, features);
  if (features.every(Boolean)) return { features, label };
  const names = new Set(featureNames.map(fold));
  if (table.columns.some(({ named, name }) => named && names.has(fold(name)))) {
    refuseUnmatched(table, schema, { features, label });
  }

  const placed = matchByPosition(table, schema, label);
  checkCount(schema, placed.features);
  if (table.header && looksReordered(schema, placed.features)) refuseUnmatched(table, schema, { features, label });
  if (table.header) notebook.add(phrase`Took the columns in order as ${quoted(featureNames)}.`);
  return placed;
}

export function matchColumns(table: Table, schema: Schema, options: ColumnOptions, notebook: Notebook): Matching {
  const label = options.label === undefined ? undefined : findColumn(table, options.label, CHOOSE_LABEL);
  if (options.features) {
    const features = chosenFeatures(table, options.features, label);
    checkCount(schema, features);
    return { features, label: label ?? labelBeside(table, schema, features) };
  }
  if (table.format === 'libsvm') return matchSparse(table, schema, label ?? table.columns.at(-1), notebook);
  return matchDelimited(table, schema, label, notebook);
}
