// Labelled points as files, a line at a time. Every number reads back as the same double.
import { libsvmCells } from '../model/libsvm-model';
import type { FlatPoints, Names } from '../scene/types';
import { csvLine } from './csv';

type Headings = Pick<Names, 'featureNames' | 'labelName' | 'classes'>;

export function* csvLines(
  { x, y, features }: FlatPoints,
  { featureNames, labelName, classes }: Headings,
): Generator<string> {
  const [header, positive, negative] = [[...featureNames, labelName], [classes.positive], [classes.negative]].map(
    csvLine,
  );
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  yield `${/[^ -~]/.test(`${header}${positive}${negative}`) ? '\ufeff' : ''}${header}`;
  for (const [i, label] of y.entries()) {
    yield `${x.subarray(i * features, (i + 1) * features).join()},${label > 0 ? positive : negative}`;
  }
}

/** The first line keeps its zeros, so that a feature which is always 0 is not lost. */
export function* libsvmLines({ x, y, features }: FlatPoints, { featureNames }: Headings): Generator<string> {
  const cellsOf = libsvmCells(featureNames);
  for (const [i, label] of y.entries()) {
    yield [label > 0 ? '+1' : '-1', ...cellsOf(x.subarray(i * features, (i + 1) * features), i === 0)].join(' ');
  }
}
