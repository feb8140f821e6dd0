// The second stage, for training: from a table to points labelled +1 and −1, or with their classes' indices.
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import { Notebook } from '../notes';
import { finish, inBlocks } from '../parse/progress';
import { counted, listed, nameOf, quote } from '../phrases';
import { isMissingLabel, REST } from '../text/vocabulary';
import type {
  ClassOptions,
  Column,
  DataSet,
  ManyClassDataSet,
  ManyClassOptions,
  Progress,
  ReadOptions,
  Table,
} from '../types';
import {
  type ClassKey,
  classesInSlices,
  classesOf,
  classKey,
  classKeys,
  type LabelClass,
  namesOfClasses,
  positiveOf,
} from './classes';
import { layoutOf } from './layout';
import { type Candidate, canBeClasses, checkManyClasses, firstColumnHint, onlyLineOf } from './many-classes';
import { standInForMissing } from './missing';
import { asNumbers, featureName, featuresIn, oneHotColumns, valuesOf } from './one-hot';
import {
  CHOOSE_LABEL,
  checkNotFeature,
  chosenFeatures,
  countsRows,
  defaultFeatures,
  defaultLabel,
  findColumn,
  hasTwoValues,
  holdsOnlySigns,
  kindOf,
  lastColumn,
  namedLabel,
  namesOf,
  rangesOf,
  resemblesLabels,
  TAKE_ONE_HOT,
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
function strayClass(candidate: Candidate): Phrase | string {
  const [stray, another] = candidate.classes.filter(({ count }) => count === 1);
  return candidate.classes.length !== 3 || !stray || another ? '' : phrase` ${onlyLineOf(candidate, stray)}`;
}

function notTwoClasses(candidate: Candidate): ReadError {
  const { table, label, classes } = candidate;
  const remedies: Remedy[] = [CHOOSE_LABEL];
  if (classes.length > 2) {
    remedies.unshift(
      { option: 'positive', purpose: 'set one class against the rest' },
      { option: 'negative', purpose: 'name a second class with it' },
    );
    if (canBeClasses(classes)) remedies.push({ option: 'manyClasses', purpose: 'take every class' });
  }
  const rivals =
    table.format === 'libsvm' ? [] : table.columns.filter((other) => other !== label && hasTwoValues(other));
  const first = rivals.some((rival) => rival.position === 1) ? '' : firstColumnHint(table, label);
  const hint = first || (rivals.length > 0 ? phrase` Columns with two values: ${namesOf(rivals)}.` : '');
  const has = phrase`${counted(classes.length, 'class', 'classes')} in the usable rows (${namesOfClasses(classes)})`;
  const problem = phrase`The label column, ${nameOf(label)}, has ${has}, and two are needed.${strayClass(candidate)}${hint}`;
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

/** The columns that the user said are features. */
function statedFeatures(table: Table, options: ReadOptions, oneHot: readonly Column[]): Column[] {
  return [...new Set([...chosenFeatures(table, options.features ?? [], undefined), ...oneHot])];
}

function labelOf(table: Table, options: ReadOptions, features: readonly Column[], notebook: Notebook): Column {
  if (options.label !== undefined) return findColumn(table, options.label, CHOOSE_LABEL);
  const asked = options.positive ?? options.negative;
  return defaultLabel(table, notebook, {
    isLabel: (last) => asked !== undefined && classesOf(last).some(({ key }) => key === classKey(asked)),
    features,
  });
}

function refuseNoFeatures(table: Table, label: Column, notebook: Notebook): never {
  // If no row could be split into cells, that is the cause.
  if (table.broken.size === table.lines.length) finish(usableRows(table, { features: [] }, notebook));
  const hasText = table.columns.some((column) => column !== label && kindOf(table, column) === 'text');
  throw new ReadError(phrase`There is no column of numbers to use as a feature, beside the label ${nameOf(label)}.`, {
    remedies: [
      table.columns.length > 1 ? CHOOSE_LABEL : { option: 'separator', purpose: 'say what separates cells' },
      ...(hasText ? [TAKE_ONE_HOT] : []),
    ],
  });
}

/** The label that each class gets, and the names of the two sides. */
function twoSides(candidate: Candidate, sides: Sides, notebook: Notebook) {
  const positives = positiveClasses(candidate.classes, sides);
  const positiveKeys = new Set(positives.map(({ key }) => key));
  const negatives = candidate.classes.filter(({ key }) => !positiveKeys.has(key));
  if (positives.length === 0 || negatives.length === 0) throw notTwoClasses(candidate);
  const sideName = ([first, second]: LabelClass[]) => (first && !second ? first.name : REST);
  const several = [positives, negatives].find((side) => side.length > 1);
  if (several) notebook.add(phrase`The rest are ${namesOfClasses(several)}.`);
  const rest = several ?? [positives, negatives].find((side) => sideName(side) === REST);
  return {
    labels: candidate.classes.map(({ key }) => (positiveKeys.has(key) ? 1 : -1)),
    classes: { positive: sideName(positives), negative: sideName(negatives) },
    ...(rest && { rest: rest === positives ? ('positive' as const) : ('negative' as const) }),
  };
}

export function selectData(table: Table, options?: ReadOptions & { manyClasses?: false }): DataSet;
export function selectData(table: Table, options?: ManyClassOptions): DataSet | ManyClassDataSet;
export function selectData(table: Table, options: ManyClassOptions = {}): DataSet | ManyClassDataSet {
  return finish(selectDataInSlices(table, options));
}

/** The same, a slice at each step, so that a page is not held up. */
export function* selectDataInSlices(table: Table, options: ManyClassOptions): Progress<DataSet | ManyClassDataSet> {
  const notebook = new Notebook(table.notes);
  const oneHot = oneHotColumns(table, options.oneHot);
  const stated = statedFeatures(table, options, oneHot);
  const label = labelOf(table, options, stated, notebook);
  checkNotFeature(label, stated);
  const columns = options.features ? stated : defaultFeatures(table, label, notebook, oneHot);
  if (columns.length === 0) refuseNoFeatures(table, label, notebook);
  yield 0;
  if (options.label === undefined) noteRivals(table, label, columns, notebook);
  if (!options.features) noteIdentifier(columns, notebook);

  const keyAt = classKeys(label);
  const sides = askedSides(label, options);
  const isAsked = (key: ClassKey) => key === sides.positive || key === sides.negative;
  const isPair = sides.positive !== undefined && sides.negative !== undefined;
  const missing = new Set(label.texts.filter(isMissingLabel).map(classKey));
  const rows = yield* usableRows(
    table,
    {
      features: columns.map((column) => (oneHot.includes(column) ? asNumbers(column) : column)),
      label: { column: label, isMissing: (row) => missing.has(keyAt(row)) && !isAsked(keyAt(row)) },
      reasonToSkip: (row) => (isPair && !isAsked(keyAt(row)) ? 'in neither of the chosen classes' : undefined),
      skipInvalid: options.skipInvalid,
      fillMissing: options.fillMissing,
    },
    notebook,
  );

  const classes = yield* classesInSlices(label, rows);
  const candidate = { table, label, classes };
  for (const { spellings } of classes) {
    if (spellings.length > 1) notebook.add(phrase`Read ${listed(spellings.map(quote))} as one class.`);
  }
  const isMany = options.manyClasses && classes.length > 2 && (sides.positive ?? sides.negative) === undefined;
  if (isMany) checkManyClasses(candidate, { isChosen: options.label !== undefined, features: stated }, notebook);
  const { labels, ...names } = isMany
    ? { labels: [...classes.keys()], classNames: classes.map(({ name }) => name) }
    : twoSides(candidate, sides, notebook);
  const labelByKey = new Map(classes.map(({ key }, c) => [key, labels[c]]));

  const features = columns.flatMap((column) =>
    oneHot.includes(column) ? featuresIn(column, rows, notebook) : { column, category: '' },
  );
  const points = yield* gather(table, valuesOf(table, features), rows);
  const y = new Int8Array(rows.length);
  yield* inBlocks(rows.length, 1, (from, to) => {
    for (let point = from; point < to; point++) y[point] = labelByKey.get(keyAt(rows[point] ?? 0)) ?? 0;
  });
  return {
    ...points,
    ...(options.fillMissing && { missing: yield* standInForMissing(points, notebook) }),
    y,
    featureNames: features.map(featureName),
    labelName: label.name,
    ...names,
    layout: layoutOf(table, label, features, options.fillMissing),
    notes: notebook.notes,
  };
}
