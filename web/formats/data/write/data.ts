// Labelled points as files, a line at a time. Every number reads back as the same double.

import type { FlatPoints } from '../../../shared/types';
import { hasLabelName } from '../parse/sample';
import { isDefaultOrder } from '../select/classes';
import { integerClasses, integerLabels, libsvmCells } from '../select/indices';
import { madeUpPosition } from '../select/roles';
import { statingComment, statingName } from '../text/stated';
import { isWord, namesCounter, namesIdentifier } from '../text/vocabulary';
import type { Schema } from '../types';
import { csvLine } from './csv';

type Headings = Schema & { labelName: string };

/** The label's name also states the +1 class, if the reader would otherwise take another class or other columns. */
function labelHeading({ featureNames, labelName, classes, classNames }: Headings): string {
  // Many classes have no +1 to state, so a label without a name of its own gets one that the reader knows.
  if (classNames || !classes) return isWord(labelName) && !madeUpPosition(labelName) ? labelName : 'label';
  const misleads = (name: string) => !isWord(name) || hasLabelName(name) || namesIdentifier(name) || namesCounter(name);
  const isPlain = isDefaultOrder(classes) && isWord(labelName) && !featureNames.some(misleads);
  return isPlain ? labelName : statingName(labelName, classes.positive);
}

/** Each point's class, as an index into these names. */
function classesIn({ y }: FlatPoints, { classes, classNames }: Headings) {
  if (classNames) return { names: classNames, indices: y };
  return { names: [classes?.negative ?? '-1', classes?.positive ?? '1'], indices: y.map((label) => Number(label > 0)) };
}

/** A missing value is an empty cell. */
export function* csvLines(points: FlatPoints & { missing?: ArrayLike<number> }, headings: Headings): Generator<string> {
  const { x, features } = points;
  const { names, indices } = classesIn(points, headings);
  const header = csvLine([...headings.featureNames, labelHeading(headings)]);
  const cells = names.map((name) => csvLine([name]));
  const missing = new Uint8Array(points.missing?.length ? x.length : 0);
  for (const at of Array.from(points.missing ?? [])) missing[at] = 1;
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  yield `${/[^ -~]/.test(`${header}${cells}`) ? '\ufeff' : ''}${header}`;
  for (const [i, index] of indices.entries()) {
    const row = x.subarray(i * features, (i + 1) * features);
    const values = missing.length > 0 ? Array.from(row, (value, j) => (missing[i * features + j] ? '' : value)) : row;
    yield `${values.join()},${cells[index]}`;
  }
}

/** The labels are those of the model's LIBSVM file. The first line keeps its zeros, so that no feature is lost. */
export function* libsvmLines(points: FlatPoints, headings: Headings): Generator<string> {
  const { x, features } = points;
  const cellsOf = libsvmCells(headings);
  const { positive, negative } = integerLabels(headings);
  const plus = positive === 1 && negative === -1 ? '+1' : positive;
  const labels = headings.classNames ? integerClasses(headings.classNames) : [negative, plus];
  for (const [i, index] of classesIn(points, headings).indices.entries()) {
    const cells = cellsOf(x.subarray(i * features, (i + 1) * features), i === 0);
    const comment = i === 0 && !headings.classNames && positive < negative ? [statingComment(positive)] : [];
    yield [labels[index], ...cells, ...comment].join(' ');
  }
}
