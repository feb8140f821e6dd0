// Matches a test file's columns to a model where no name tells them apart.
import { phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import { Notebook } from '../notes';
import { cellAt } from '../parse/column';
import { nameOf } from '../phrases';
import { fold, isMissingLabel } from '../text/vocabulary';
import type { Column, Layout, Schema, Table } from '../types';
import { classKey } from './classes';
import { layoutInNames } from './layout';
import { CHOOSE_FEATURES, CHOOSE_LABEL, defaultFeatures, kindOf, lastColumn, namesOf } from './roles';

interface Placing {
  features: Column[];
  label?: Column;
}

const remedies = [CHOOSE_FEATURES, CHOOSE_LABEL];

const namesOfClassesIn = ({ classes, classNames }: Schema) =>
  classNames ?? (classes ? [classes.positive, classes.negative] : []);

/** How many of a column's different values are the model's classes, and how many are something else. */
function tally(column: Column, schema: Schema): { known: number; unknown: number } {
  const cells = new Set(Array.from(column.values, (_, row) => cellAt(column, row)));
  const keys = new Set([...cells].filter((cell) => typeof cell === 'number' || !isMissingLabel(cell)).map(classKey));
  const known = namesOfClassesIn(schema).filter((name) => keys.has(classKey(name))).length;
  return { known, unknown: keys.size - known };
}

/** Against the rest, any class will do once the named one is there. */
function holdsClasses(column: Column, schema: Schema): boolean {
  const { known, unknown } = tally(column, schema);
  return known > 0 && (unknown === 0 || schema.rest !== undefined);
}

/** A label that is taken by its place alone must not look like a feature, nor a feature at either end more like it. */
function checkLabel(table: Table, schema: Schema, { features, label }: Placing): void {
  if (!label || namesOfClassesIn(schema).length === 0) return;
  const { known, unknown } = tally(label, schema);
  const isWhole = label.values.every((value) => Number.isNaN(value) || Number.isInteger(value));
  if (unknown === 0 || (schema.rest && isWhole)) return;
  const ends = features.filter(({ position }) => position === 1 || position === table.columns.length);
  const rival = ends.find((column) => {
    const own = tally(column, schema);
    return own.unknown === 0 && own.known > Math.min(known, 1);
  });
  // Counts and pixels take the values of numbered classes too.
  const isLikely = schema.classNames ? known >= unknown : known > 0;
  if (!rival && (isLikely || (isWhole && unknown <= 2))) return;
  const hint = rival ? phrase` They are in ${nameOf(rival)}.` : '';
  const problem = phrase`The label should be in ${nameOf(label)}, which holds values other than the model's classes.${hint}`;
  throw new ReadError(problem, { column: label.position, remedies });
}

/** The training file's columns, with or without its label. */
function placed(table: Table, { features, label }: Layout, labelled: boolean): Placing {
  const at = (position: number) => table.columns[position - 1] ?? [];
  if (labelled) return { features: features.flatMap(at), label: table.columns[label - 1] };
  return { features: features.flatMap((position) => at(position > label ? position - 1 : position)) };
}

/** Nothing but the features, in order. There may be a label too: after them, or before if it was so in training. */
function compact(table: Table, count: number, layout?: Layout, label?: Column): Placing {
  const texts = layout?.categories ? table.columns.filter((column) => kindOf(table, column) === 'text') : [];
  const beside = (column?: Column) => ({
    features: defaultFeatures(table, column, new Notebook(), texts),
    label: column,
  });
  if (label) return beside(label);
  const wasFirst = layout?.features.every((position) => position > layout.label);
  const labelled = beside(wasFirst ? table.columns[0] : lastColumn(table));
  return labelled.features.length === count ? labelled : beside();
}

const isSame = (a: Placing, b: Placing) => a.features.every((column, j) => column === b.features[j]);

/** `label` is known by its name or was chosen. The result may have too few or too many features. */
export function matchByPosition(table: Table, schema: Schema, label: Column | undefined): Placing {
  const count = schema.featureNames.length;
  const layout = schema.layout ?? layoutInNames(schema);
  const checked = (placing: Placing) => {
    if (!label && placing.features.length === count) checkLabel(table, schema, placing);
    return placing;
  };
  const plain = compact(table, count, layout, label);
  if (!layout) return checked(plain);

  // A column that has the name of one that was left out is no feature.
  const leftOut = new Set(layout.columns.filter((name, i) => name && !layout.features.includes(i + 1)).map(fold));
  const fits = (placing: Placing) =>
    placing.features.length === count &&
    (!label || placing.label === label) &&
    placing.features.every(
      (column, j) => !leftOut.has(fold(column.name)) && (layout.categories?.[j] || kindOf(table, column) !== 'text'),
    );
  const spare = table.columns.length - layout.columns.length;
  const whole = placed(table, layout, true);
  // Names do not tell how many columns followed, so there the labels have to bear the layout out.
  const isWider = spare > 0 && !schema.layout && whole.label && holdsClasses(whole.label, schema);
  if ((spare === 0 || isWider) && fits(whole)) return checked(whole);

  const unlabelled = placed(table, layout, false);
  const isInOrder = layout.features.every((position, j) => position > (layout.features[j - 1] ?? 0));
  if (spare === -1 && fits(unlabelled)) {
    const isRival = fits(plain) && !isSame(plain, unlabelled) && (!plain.label || holdsClasses(plain.label, schema));
    if (!isRival) return unlabelled;
    throw new ReadError(
      phrase`The features could be ${namesOf(unlabelled.features)}, or else ${namesOf(plain.features)}.`,
      { remedies },
    );
  }
  if (plain.features.length !== count || (fits(plain) && (isInOrder || spare < -1))) return checked(plain);
  throw new ReadError(
    phrase`The columns are not those of the training file, so ${namesOf(plain.features)} may not be the model's features.`,
    { remedies },
  );
}
