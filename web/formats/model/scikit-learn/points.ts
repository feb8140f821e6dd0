// How the program comes by its points: a few are written in it, and more are read from a file of plain numbers.
import { list, numbers, text } from './python';
import type { TrainingRecord } from './types';

/** Iris has 600. */
const MOST_INLINE_VALUES = 600;
const MOST_LISTED_NAMES = 40;

export const needsDataFile = ({ x }: { x: Float64Array }): boolean => x.length > MOST_INLINE_VALUES;

function* rowsOf({ x, features, missing = [] }: TrainingRecord): Generator<Float64Array> {
  const values = missing.length > 0 ? x.slice() : x;
  for (const at of Array.from(missing)) values[at] = Number.NaN;
  for (let at = 0; at < values.length; at += features) yield values.subarray(at, at + features);
}

/** Each point's features, its class, and whether it is held out if any is. */
export function* dataFileLines(record: TrainingRecord): Generator<string> {
  const heldOut = new Set(record.heldOut);
  let i = 0;
  for (const row of rowsOf(record)) {
    yield `${row.join()},${record.y[i]}${heldOut.size > 0 ? `,${Number(heldOut.has(i))}` : ''}`;
    i++;
  }
}

function nameLines({ featureNames, classNames, classes }: TrainingRecord): string[] {
  const lines: string[] = [];
  if (featureNames.length <= MOST_LISTED_NAMES && featureNames.some((name, j) => name !== `x${j + 1}`)) {
    lines.push(`feature_names = ${list(featureNames.map(text))}`);
  }
  if (classNames) lines.push(`class_names = ${list(classNames.map(text))}`);
  else if (classes && (Number(classes.positive) !== 1 || Number(classes.negative) !== -1)) {
    lines.push(`class_names = {1: ${text(classes.positive)}, -1: ${text(classes.negative)}}`);
  }
  return lines;
}

/** They leave the training points in X and y, and any others in X_test and y_test. */
export function pointLines(record: TrainingRecord, dataFile: string): string[] {
  const { y, features, heldOut = [] } = record;
  const fromFile = needsDataFile(record);
  const lines = fromFile
    ? [
        `table = np.loadtxt(${text(dataFile)}, delimiter=",")`,
        `X, y = table[:, :${features}], table[:, ${features}].astype(int)`,
      ]
    : [`X = np.array(${list(Array.from(rowsOf(record), numbers))})`, `y = np.array(${numbers(y)})`];
  if (heldOut.length > 0) {
    lines.push(
      `held_out = ${fromFile ? 'table[:, -1] == 1' : `np.isin(np.arange(len(y)), ${numbers(heldOut)})`}`,
      'X, y, X_test, y_test = X[~held_out], y[~held_out], X[held_out], y[held_out]',
    );
  }
  return [...nameLines(record), ...lines];
}
