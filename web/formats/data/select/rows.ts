// Checks the cells that are to be used, and gathers them into points.
import { type Phrase, phrase } from '../../../shared/phrase';
import { type Details, ReadError, type Remedy } from '../error';
import { checkSize, LIMITS } from '../limits';
import type { Notebook } from '../notes';
import { cellAt } from '../parse/column';
import { Faults } from '../parse/faults';
import { inBlocks } from '../parse/progress';
import { counted, listed, nameOf, quote } from '../phrases';
import { isMissingNumber } from '../text/vocabulary';
import type { Column, PointSet, Progress, Table } from '../types';
import { isFillable } from './missing';
import { CHOOSE_FEATURES, kindOf, TAKE_ONE_HOT } from './roles';

export interface RowRules {
  features: readonly Column[];
  /** The label column, if a row has to have a label. */
  label?: { column: Column; isMissing(row: number): boolean };
  /** Why a row is not wanted at all, so that its values do not matter. */
  reasonToSkip?(row: number): string | undefined;
  skipInvalid?: boolean;
  /** A feature's missing value does not make its row invalid. */
  fillMissing?: boolean;
  /** The training points are at hand, so a test file may ask for that too. */
  canFill?: boolean;
}

/** Wider points count as this wide, so that a block keeps enough rows to fill the cache's lines. */
const WIDEST_BLOCK = 1024;

const isUsable = (value = Number.NaN) => Math.abs(value) <= LIMITS.magnitude;

function allUsable(values: Float64Array): boolean {
  for (let row = 0; row < values.length; row++) if (!isUsable(values[row])) return false;
  return true;
}

function placeOf(table: Table, column: Column, row: number): Phrase {
  const place = phrase`column ${column.position}`;
  const named = column.named ? phrase`${place} (${quote(column.name)})` : place;
  return phrase`Line ${table.lines[row]}, ${table.format === 'libsvm' ? column.name : named}`;
}

function faultIn(cell: number | string, isLabel: boolean): Phrase {
  if (typeof cell === 'number') return phrase`${cell} is beyond the limit of ±${LIMITS.magnitude}`;
  if (cell === '') return isLabel ? phrase`the label is missing` : phrase`the value is missing`;
  if (isLabel) return phrase`${quote(cell)} stands for a missing label`;
  const isNumeric = isMissingNumber(cell) || /e\+?\d{3}/i.test(cell);
  return isNumeric ? phrase`${quote(cell)} is not a finite number` : phrase`${quote(cell)} is not a number`;
}

/** Names the first invalid row. `column` is absent if the whole row is broken. */
function refusal(
  table: Table,
  row: number,
  column: Column | undefined,
  count: number,
  { label, canFill }: RowRules,
): [Phrase, Details] {
  const isLabel = column === label?.column;
  const line = table.lines[row];
  const others = count > 1 ? phrase` ${counted(count - 1, 'more row')} cannot be used either.` : '';
  const remedies: Remedy[] = [{ option: 'skipInvalid', purpose: 'skip such rows' }];
  if (!column) return [phrase`Line ${line} ${Faults.at(table.broken, row)}.${others}`, { line, remedies }];

  const cell = cellAt(column, row);
  if ((label || canFill) && !isLabel && isFillable(column, row)) {
    remedies.push({ option: 'fillMissing', purpose: 'fill missing values with the training mean' });
  } else if (label && !isLabel && kindOf(table, column) === 'text') remedies.push(TAKE_ONE_HOT);
  if (!isLabel && table.format === 'delimited') remedies.push(CHOOSE_FEATURES);
  if (
    row === 0 &&
    table.format === 'delimited' &&
    !table.header &&
    typeof cell === 'string' &&
    !isMissingNumber(cell)
  ) {
    remedies.push({ option: 'header', purpose: "read that line as the columns' names" });
  }
  return [
    phrase`${placeOf(table, column, row)}: ${faultIn(cell, isLabel)}.${others}`,
    {
      code: typeof cell === 'number' ? 'limit' : 'data',
      line,
      column: column.position,
      remedies,
    },
  ];
}

function refuseAmbiguity(table: Table, column: Column): void {
  if (column.mixedUnits) {
    const problem = phrase`${nameOf(column)} mixes units: ${listed(column.mixedUnits.map(quote))}.`;
    throw new ReadError(problem, { column: column.position, remedies: [CHOOSE_FEATURES] });
  }
  if (!column.ambiguous) return;
  const { row, text } = column.ambiguous;
  const readings = phrase`${text.replace(',', '.')} or ${text.replace(/[.,]/, '')}`;
  throw new ReadError(phrase`${placeOf(table, column, row)}: ${quote(text)} could be ${readings}.`, {
    line: table.lines[row],
    column: column.position,
    remedies: [{ option: 'decimal', purpose: 'say whether the decimal mark is a point or a comma' }],
  });
}

/** The rows to make points of. An invalid one is refused, or with `skipInvalid` noted. */
export function* usableRows(table: Table, rules: RowRules, notebook: Notebook): Progress<Uint32Array> {
  const { features, label } = rules;
  for (const column of features) refuseAmbiguity(table, column);
  const suspects: Column[] = [];
  yield* inBlocks(features.length, table.lines.length, (from, to) => {
    for (const column of features.slice(from, to)) if (!allUsable(column.values)) suspects.push(column);
  });
  const rows = new Uint32Array(table.lines.length);
  let [usable, invalid] = [0, 0];
  let first: { row: number; column?: Column } | undefined;
  const judge = (row: number) => {
    const line = table.lines[row] ?? 0;
    const isBroken = table.broken.has(row);
    const isUnlabelled = !isBroken && label?.isMissing(row);
    const unwanted = isBroken || isUnlabelled ? undefined : rules.reasonToSkip?.(row);
    if (unwanted) return notebook.skip(line, unwanted);
    const badFeature = suspects.find(
      (each) => !isUsable(each.values[row]) && !(rules.fillMissing && isFillable(each, row)),
    );
    const column = isBroken ? undefined : (badFeature ?? (isUnlabelled ? label?.column : undefined));
    if (isBroken || column) {
      invalid++;
      first ??= { row, column };
      notebook.skip(line, isBroken ? 'not a row of this table' : 'a missing or unusable value');
    } else rows[usable++] = row;
  };
  yield* inBlocks(table.lines.length, 1 + suspects.length, (from, to) => {
    for (let row = from; row < to; row++) judge(row);
  });
  if (first && (!rules.skipInvalid || usable === 0)) {
    const [problem, details] = refusal(table, first.row, first.column, invalid, rules);
    if (usable > 0) throw new ReadError(problem, details);
    throw new ReadError(phrase`${problem} No usable row is left.`, {
      ...details,
      remedies: details.remedies?.slice(1),
    });
  }
  return rows.subarray(0, usable);
}

/** A feature with no values is 0 throughout. */
export function* gather(
  table: Table,
  columns: readonly (Float64Array | undefined)[],
  rows: Uint32Array,
): Progress<Pick<PointSet, 'x' | 'features' | 'lines'>> {
  const features = columns.length;
  checkSize(rows.length, features);
  const x = new Float64Array(rows.length * features);
  const lines = new Uint32Array(rows.length);
  // A block of rows at a time, so that both the columns and x are read from the cache.
  yield* inBlocks(rows.length, Math.min(features, WIDEST_BLOCK), (from, to) => {
    for (let feature = 0; feature < features; feature++) {
      const values = columns[feature];
      if (!values) continue;
      for (let point = from; point < to; point++) x[point * features + feature] = values[rows[point] ?? 0] ?? 0;
    }
    for (let point = from; point < to; point++) lines[point] = table.lines[rows[point] ?? 0] ?? 0;
  });
  return { x, features, lines };
}
