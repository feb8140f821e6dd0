// Whether a column with more than two values holds classes. Counts, pixels and measurements have several values too, so
// a wrong guess at the label would no longer fail by itself.
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import { LIMITS } from '../limits';
import type { Notebook } from '../notes';
import { counted, grouped, nameOf, quote } from '../phrases';
import { hintsAtLabel, isMissingLabel } from '../text/vocabulary';
import type { Column, Table } from '../types';
import { classesOf, classKeys, type LabelClass, namesOfClasses } from './classes';
import {
  CHOOSE_LABEL,
  canBeLabel,
  hasTwoValues,
  kindOf,
  lastColumn,
  MOST_NUMBERED_CLASSES,
  namedLabel,
  namesOf,
} from './roles';

/** A column that is to be the label, with its classes in the usable rows. */
export interface Candidate {
  table: Table;
  label: Column;
  classes: LabelClass[];
}

/** Numbered classes may skip a few numbers, but use this share of them. */
const NUMBERS_USED = 0.75;
/** A column of two values is no rival if the rarer has less than this share, as at the edge of an image. */
const RAREST_RIVAL = 0.05;

const NAME_LABEL: Remedy = { option: 'label', purpose: 'name the label column' };
const KEEP_CLASSES: Remedy = { option: 'label', purpose: 'name that column and keep every class' };

/** Whether naming the very column that was guessed would get past this refusal. */
export const wantsConfirming = ({ remedies }: ReadError) =>
  remedies.includes(NAME_LABEL) || remedies.includes(KEEP_CLASSES);

const numbersIn = (classes: readonly LabelClass[]) =>
  classes.flatMap(({ key }) => (typeof key === 'number' ? key : []));
const isNumeric = (classes: readonly LabelClass[]) => 2 * numbersIn(classes).length > classes.length;
const pointsIn = (classes: readonly LabelClass[]) => classes.reduce((sum, { count }) => sum + count, 0);
const lonely = (classes: readonly LabelClass[]) => classes.filter(({ count }) => count === 1);

/** As people number classes: up from −1, 0 or 1. */
function isNumbered(classes: readonly LabelClass[]): boolean {
  const numbers = numbersIn(classes);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  return Math.abs(first) <= 1 && numbers.length >= NUMBERS_USED * (last - first + 1);
}

/** Why these values are no classes, whoever chose the column. */
function whyNotClasses(classes: readonly LabelClass[]): Phrase | undefined {
  const fraction = numbersIn(classes).find((value) => !Number.isInteger(value));
  if (fraction !== undefined) return phrase`it has fractions, such as ${fraction}`;
  const [points, isLong] = [pointsIn(classes), classes.length > MOST_NUMBERED_CLASSES];
  const seldomRecur = 2 * classes.length > points;
  const isMeasured =
    isNumeric(classes) && !isNumbered(classes)
      ? seldomRecur || lonely(classes).length > (isLong ? 0 : classes.length / 2)
      : seldomRecur && isLong;
  if (!isMeasured) return undefined;
  return phrase`it has ${grouped(classes.length)} different values in ${counted(points, 'row')}`;
}

export const canBeClasses = (classes: readonly LabelClass[]) =>
  classes.length <= LIMITS.classes && !whyNotClasses(classes);

/** The first column that is no identifier. A label that is not last is usually here. */
const firstColumn = (table: Table) =>
  table.columns.find((column) => ['numbers', 'text'].includes(kindOf(table, column)));

function resemblesClasses(column: Column): boolean {
  if (!canBeLabel(column)) return false;
  const classes = classesOf(column).filter(({ name }) => !isMissingLabel(name));
  if (classes.length === 2) return classes.every(({ count }) => count > Math.max(1, RAREST_RIVAL * pointsIn(classes)));
  return lonely(classes).length === 0 && (!isNumeric(classes) || isNumbered(classes));
}

/** Names the first column if it could be the label, for the message that refuses another. */
export function firstColumnHint(table: Table, label: Column): Phrase | string {
  const first = table.format === 'libsvm' ? undefined : firstColumn(table);
  return first && first !== label && resemblesClasses(first) ? phrase` The classes may be in ${nameOf(first)}.` : '';
}

/** Why a label that has only its place to go by may be the wrong column. */
function doubtAbout({ table, label, classes }: Candidate, features: readonly Column[]): Phrase | undefined {
  const [first, numeric] = [firstColumn(table), isNumeric(classes)];
  if (label !== lastColumn(table) && (label !== first || (numeric && label.named))) {
    return phrase`it was taken only because the last column cannot be the label`;
  }
  if (numeric && (!isNumbered(classes) || lonely(classes).length > 0)) {
    return phrase`its numbers may be counts or measurements`;
  }
  // Words are better evidence than numbers, so only the first column rivals them.
  const mayRival = (column: Column) =>
    column === first || (numeric && (hasTwoValues(column) || kindOf(table, column) === 'text'));
  const rivals = table.columns.filter(
    (column) => column !== label && !features.includes(column) && mayRival(column) && resemblesClasses(column),
  );
  return rivals.length > 0 ? phrase`the classes could as well be in ${namesOf(rivals)}` : undefined;
}

export function onlyLineOf({ table, label }: Candidate, { key, name }: LabelClass): Phrase {
  const keyAt = classKeys(label);
  return phrase`Only line ${table.lines.find((_, row) => keyAt(row) === key)} has ${quote(name)}.`;
}

/**
 * Refuses a column that holds no classes, or a doubtful guess, and notes any other guess. `features` are the columns that
 * the user said are features.
 */
export function checkManyClasses(
  candidate: Candidate,
  { isChosen, features }: { isChosen: boolean; features: readonly Column[] },
  notebook: Notebook,
): void {
  const { table, label, classes } = candidate;
  const refusal = (problem: Phrase, ...remedies: Remedy[]) =>
    new ReadError(problem, { column: label.position, remedies });
  const reason = whyNotClasses(classes);
  if (reason) {
    const problem = phrase`The label column, ${nameOf(label)}, does not hold classes: ${reason}.`;
    throw refusal(phrase`${problem}${firstColumnHint(table, label)}`, CHOOSE_LABEL);
  }
  const has = phrase`${counted(classes.length, 'class', 'classes')} (${namesOfClasses(classes)})`;
  if (classes.length > LIMITS.classes) {
    throw new ReadError(phrase`The label column, ${nameOf(label)}, has ${has}, and the limit is ${LIMITS.classes}.`, {
      code: 'limit',
      column: label.position,
      remedies: [CHOOSE_LABEL, { option: 'positive', purpose: 'set one class against the rest' }],
    });
  }

  const strays = lonely(classes);
  const isNamed = label === (isChosen ? label : namedLabel(table)) || hintsAtLabel(label.name);
  const doubt = isNamed ? undefined : doubtAbout(candidate, features);
  if (doubt) throw refusal(phrase`The label may be ${nameOf(label)}, with ${has}, but ${doubt}.`, NAME_LABEL);
  if (!isChosen && strays[0] && classes.length - strays.length === 2) {
    const problem = phrase`The label column, ${nameOf(label)}, has ${has}, and one may be misspelt.`;
    throw refusal(phrase`${problem} ${onlyLineOf(candidate, strays[0])}`, KEEP_CLASSES);
  }
  if (!isChosen && table.format !== 'libsvm') {
    // Any other guess has had its own note.
    const isUsual = label === (namedLabel(table) ?? lastColumn(table));
    if (isUsual) notebook.advise(phrase`Took ${nameOf(label)} as the label, with ${has}.`, CHOOSE_LABEL);
    else notebook.add(phrase`The label has ${has}.`);
  }
  if (strays.length > 0) notebook.add(phrase`These classes have only one point: ${namesOfClasses(strays)}.`);
}
