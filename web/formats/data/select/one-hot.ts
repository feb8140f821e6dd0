// A column of categories as features: one for each category, which is 1 in that category's rows and 0 in the others.
import { phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import { checkSize } from '../limits';
import type { Notebook } from '../notes';
import { cellAt, TEXTS_KEPT } from '../parse/column';
import { grouped, nameOf } from '../phrases';
import { fold, isMissingLabel } from '../text/vocabulary';
import type { Column, ColumnKey, Schema, Table } from '../types';
import { type ClassKey, classesOf, classKey, namesOfClasses } from './classes';
import { findColumn } from './roles';

const CHOOSE_ONE_HOT: Remedy = { option: 'oneHot', purpose: 'choose the columns of categories' };

/** A feature, and where it comes from. The category is '' for a column of numbers. */
export interface Feature {
  column: Column;
  category: string;
}

export const featureName = ({ column, category }: Feature) => (category ? `${column.name}=${category}` : column.name);

export function oneHotColumns(table: Table, keys: readonly ColumnKey[] = []): Column[] {
  const columns = [...new Set(keys.map((key) => findColumn(table, key, CHOOSE_ONE_HOT)))];
  if (columns.length > 0 && table.format === 'libsvm') {
    throw new ReadError('A LIBSVM file has no columns of categories to take as one-hot features.', { code: 'option' });
  }
  const endless = columns.find(({ texts }) => texts.length > TEXTS_KEPT);
  if (!endless) return columns;
  throw new ReadError(phrase`${nameOf(endless)} has more than ${grouped(TEXTS_KEPT)} categories.`, {
    code: 'limit',
    column: endless.position,
    remedies: [CHOOSE_ONE_HOT],
  });
}

/** Each row's category, or undefined where it is missing. */
function keysOf(column: Column): (ClassKey | undefined)[] {
  const keys = new Map(column.texts.map((text) => [text, isMissingLabel(text) ? undefined : classKey(text)]));
  return Array.from(column.values, (_, row) => {
    const cell = cellAt(column, row);
    return typeof cell === 'number' ? cell : keys.get(cell);
  });
}

const indicator = (keys: readonly (ClassKey | undefined)[], wanted?: ClassKey) =>
  Float64Array.from(keys, (key) => (key === undefined ? Number.NaN : Number(key === wanted)));

/** The column as the check of the rows should see it: a number wherever there is a category. */
export const asNumbers = (column: Column): Column => ({
  ...column,
  values: indicator(keysOf(column)),
  ambiguous: undefined,
  mixedUnits: undefined,
});

/** The features that a column gives, by its categories in these rows. */
export function featuresIn(column: Column, rows: Uint32Array, notebook: Notebook): Feature[] {
  const categories = classesOf(column, rows).filter(({ name }) => !isMissingLabel(name));
  if (categories.length === 0)
    throw new ReadError(phrase`${nameOf(column)} has no categories.`, { remedies: [CHOOSE_ONE_HOT] });
  notebook.add(phrase`${nameOf(column)} gives a feature for each of ${namesOfClasses(categories)}.`);
  return categories.map(({ name }) => ({ column, category: name }));
}

/** Each feature's values, which are NaN where a cell is missing. */
export function valuesOf(table: Table, features: readonly (Feature | undefined)[]): (Float64Array | undefined)[] {
  if (features.some((feature) => feature?.category)) checkSize(table.lines.length, features.length);
  let latest: { column: Column; keys: ReturnType<typeof keysOf> } | undefined;
  return features.map((feature) => {
    if (!feature?.category) return feature?.column.values;
    const { column, category } = feature;
    if (latest?.column !== column) latest = { column, keys: keysOf(column) };
    return indicator(latest.keys, classKey(category));
  });
}

/** Says which of a test file's categories training never saw. */
export function noteUnknown(features: readonly Feature[], rows: Uint32Array, notebook: Notebook): void {
  for (const column of new Set(features.filter(({ category }) => category).map((feature) => feature.column))) {
    const known = new Set(features.filter((each) => each.column === column).map(({ category }) => classKey(category)));
    const unknown = classesOf(column, rows).filter(({ name }) => !isMissingLabel(name) && !known.has(classKey(name)));
    if (unknown.length === 0) continue;
    const names = namesOfClasses(unknown);
    notebook.add(phrase`Training never saw ${names} in ${nameOf(column)}: all of that column's features are 0 there.`);
  }
}

/**
 * What to look for in a test file: the schema with one feature for each column, and for each of the model's features the
 * place of its column there. A file that has the one-hot features themselves, as an export does, is taken as it is.
 */
export function byColumns(table: Table, schema: Schema): { schema: Schema; places?: number[] } {
  const { layout, featureNames } = schema;
  const categories = layout?.categories;
  if (!layout || !categories) return { schema };
  const headings = new Set(table.columns.map(({ name }) => fold(name)));
  if (table.format === 'libsvm' || featureNames.every((name) => headings.has(fold(name)))) {
    return { schema: { ...schema, layout: undefined } };
  }
  const positions = [...new Set(layout.features)];
  const firsts = positions.map((position) => layout.features.indexOf(position));
  const columnName = (j: number) => {
    const [name = '', ending] = [featureNames[j], `=${categories[j]}`];
    return categories[j] && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
  };
  return {
    schema: {
      ...schema,
      featureNames: firsts.map(columnName),
      layout: { ...layout, features: positions, categories: firsts.map((j) => categories[j] ?? '') },
    },
    places: layout.features.map((position) => positions.indexOf(position)),
  };
}
