// The second stage, for training: from a table to points labelled +1 and −1.
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import { Notebook } from '../notes';
import { counted, listed, nameOf, quote } from '../phrases';
import { isMissingLabel, REST } from '../text/vocabulary';
import type { ClassOptions, Column, ColumnOptions, DataSet, Table } from '../types';
import { type ClassKey, classesOf, classKey, classKeys, type LabelClass, positiveOf } from './classes';
import { layoutOf } from './layout';
import {
  CHOOSE_LABEL,
  chosenFeatures,
  countsRows,
  defaultFeatures,
  defaultLabel,
  findColumn,
  hasTwoValues,
  holdsOnlySigns,
  lastColumn,
  namedLabel,
  namesOf,
  rangesOf,
  resemblesLabels,
} from './roles';
import { gather, usableRows } from './rows';

/** Fewer values than this count up by chance. */
const SHORTEST_COUNTER = 6;
/** Identifiers have four digits or more, and few of them come twice. */
const [LEAST_IDENTIFIER, DISTINCT_IDENTIFIERS] = [1000, 0.9];

/** The classes asked for. A side that is not given takes all the others. */
interface Sides {
  positive?: ClassKey;
  negative?: ClassKey;
}

const namesOfClasses = (classes: readonly LabelClass[]) =>
  listed(
    classes.slice(0, 20).map(({ name }) => quote(name)),
    classes.length,
  );

function askedSides(label: Column, options: ClassOptions): Sides {
  const sides: Sides = {};
  for (const option of ['positive', 'negative'] as const) {
    const name = options[option];
    if (name === undefined) continue;
    const [classes, key] = [classesOf(label), classKey(name)];
    if (!classes.some((known) => known.key === key)) {
      const problem = phrase`The label column, ${nameOf(label)}, has no class ${quote(String(name))}.`;
      throw new ReadError(phrase`${problem} It has ${namesOfClasses(classes)}.`, {
        code: 'option',
        remedies: [{ option, purpose: 'choose one of them' }, CHOOSE_LABEL],
      });
    }
    sides[option] = key;
  }
  if (sides.positive === undefined && sides.negative === undefined && label.positive !== undefined) {
    return { positive: classKey(label.positive) };
  }
  if (sides.positive !== undefined && sides.positive === sides.negative) {
    throw new ReadError('The positive and the negative class have to differ.', { code: 'option' });
  }
  return sides;
}

/** A class with one point, beside two real ones, is most likely a slip of the hand. */
function strayClass(table: Table, label: Column, classes: LabelClass[]): Phrase | string {
  const [stray, another] = classes.filter(({ count }) => count === 1);
  if (classes.length !== 3 || !stray || another) return '';
  const keyAt = classKeys(label);
  return phrase` Only line ${table.lines.find((_, row) => keyAt(row) === stray.key)} has ${quote(stray.name)}.`;
}

function notTwoClasses(table: Table, label: Column, classes: LabelClass[]): ReadError {
  const remedies: Remedy[] = [CHOOSE_LABEL];
  if (classes.length > 2) {
    remedies.unshift(
      { option: 'positive', purpose: 'set one class against the rest' },
      { option: 'negative', purpose: 'name a second class with it' },
    );
  }
  const rivals =
    table.format === 'libsvm' ? [] : table.columns.filter((other) => other !== label && hasTwoValues(other));
  const hint = rivals.length > 0 ? phrase` Columns with two values: ${namesOf(rivals)}.` : '';
  const has = phrase`${counted(classes.length, 'class', 'classes')} in the usable rows (${namesOfClasses(classes)})`;
  const problem = phrase`The label column, ${nameOf(label)}, has ${has}, and two are needed.${strayClass(table, label, classes)}${hint}`;
  return new ReadError(problem, { column: label.position, remedies });
}

/** The classes that are +1. */
function positiveClasses(classes: LabelClass[], { positive, negative }: Sides): LabelClass[] {
  if (positive !== undefined) return classes.filter(({ key }) => key === positive);
  if (negative !== undefined) return classes.filter(({ key }) => key !== negative);
  const [earlier, later, third] = classes;
  return earlier && later && !third ? [positiveOf(earlier, later)] : [];
}

/** The last column is only a default, so say when the labels seem to be elsewhere. */
function noteRivals(table: Table, label: Column, features: Column[], notebook: Notebook): void {
  if (namedLabel(table)) return;
  const nominal = label.nominal ? [] : table.columns.filter((column) => column.nominal && hasTwoValues(column));
  if (nominal.length > 0) {
    notebook.advise(
      phrase`Took ${nameOf(label)} as the label, though the file declares two classes for ${namesOf(nominal)}.`,
      CHOOSE_LABEL,
    );
  }
  if (resemblesLabels(label) || label !== lastColumn(table)) return;
  const rivals = features.filter(holdsOnlySigns);
  if (rivals.length === 0) return;
  notebook.add(phrase`Took the last column as the label, though there is only ±1 in ${namesOf(rivals)}.`);
}

/** Only the user knows whether the first feature measures anything, so it is kept. */
function noteIdentifier([first, ...others]: Column[], notebook: Notebook): void {
  if (!first || others.length === 0) return;
  const { values } = first;
  const example = rangesOf(others.map(({ position }) => position));
  const remedy: Remedy = { option: 'features', purpose: 'leave it out', example };
  if (values.length >= SHORTEST_COUNTER && countsRows(first)) {
    notebook.advise(phrase`Kept ${nameOf(first)} as a feature, though it counts up like a row number.`, remedy);
  } else if (
    !first.named &&
    values.every((value) => Number.isInteger(value) && value >= LEAST_IDENTIFIER) &&
    new Set(values).size >= DISTINCT_IDENTIFIERS * values.length
  ) {
    notebook.advise(phrase`Kept ${nameOf(first)} as a feature, though it looks like an identifier.`, remedy);
  }
}

function labelOf(table: Table, options: ColumnOptions & ClassOptions, notebook: Notebook): Column {
  if (options.label !== undefined) return findColumn(table, options.label, CHOOSE_LABEL);
  const asked = options.positive ?? options.negative;
  return defaultLabel(table, notebook, {
    isLabel: (last) => asked !== undefined && classesOf(last).some(({ key }) => key === classKey(asked)),
    features: options.features && chosenFeatures(table, options.features, undefined),
  });
}

export function selectData(table: Table, options: ColumnOptions & ClassOptions = {}): DataSet {
  const notebook = new Notebook(table.notes);
  const label = labelOf(table, options, notebook);
  const features = options.features
    ? chosenFeatures(table, options.features, label)
    : defaultFeatures(table, label, notebook);
  if (features.length === 0) {
    // If no row could be split into cells, that is the cause.
    if (table.broken.size === table.lines.length) usableRows(table, { features }, notebook);
    throw new ReadError(phrase`There is no column of numbers to use as a feature, beside the label ${nameOf(label)}.`, {
      remedies: [
        table.columns.length > 1 ? CHOOSE_LABEL : { option: 'separator', purpose: 'say what separates cells' },
      ],
    });
  }
  if (options.label === undefined) noteRivals(table, label, features, notebook);
  if (!options.features) noteIdentifier(features, notebook);

  const keyAt = classKeys(label);
  const sides = askedSides(label, options);
  const isAsked = (key: ClassKey) => key === sides.positive || key === sides.negative;
  const isPair = sides.positive !== undefined && sides.negative !== undefined;
  const missing = new Set(label.texts.filter(isMissingLabel).map(classKey));
  const rows = usableRows(
    table,
    {
      features,
      label: { column: label, isMissing: (row) => missing.has(keyAt(row)) && !isAsked(keyAt(row)) },
      reasonToSkip: (row) => (isPair && !isAsked(keyAt(row)) ? 'in neither of the chosen classes' : undefined),
      skipInvalid: options.skipInvalid,
    },
    notebook,
  );

  const classes = classesOf(label, rows);
  const positives = positiveClasses(classes, sides);
  const positiveKeys = new Set(positives.map(({ key }) => key));
  const negatives = classes.filter(({ key }) => !positiveKeys.has(key));
  if (positives.length === 0 || negatives.length === 0) throw notTwoClasses(table, label, classes);
  for (const { spellings } of classes) {
    if (spellings.length > 1) notebook.add(phrase`Read ${listed(spellings.map(quote))} as one class.`);
  }
  const sideName = ([first, second]: LabelClass[]) => (first && !second ? first.name : REST);
  const several = [positives, negatives].find((side) => side.length > 1);
  if (several) notebook.add(phrase`The rest are ${namesOfClasses(several)}.`);
  const rest = several ?? [positives, negatives].find((side) => sideName(side) === REST);

  return {
    ...gather(table, features, rows),
    y: new Int8Array(rows.length).map((_, point) => (positiveKeys.has(keyAt(rows[point] ?? 0)) ? 1 : -1)),
    featureNames: features.map(({ name }) => name),
    labelName: label.name,
    classes: { positive: sideName(positives), negative: sideName(negatives) },
    ...(rest && { rest: rest === positives ? 'positive' : 'negative' }),
    layout: layoutOf(table, label, features),
    notes: notebook.notes,
  };
}
