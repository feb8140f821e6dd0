// Labelled points as files, a line at a time. Every number reads back as the same double.

import type { FlatPoints } from '../../../shared/types';
import { hasLabelName } from '../parse/sample';
import { isDefaultOrder } from '../select/classes';
import { integerLabels, libsvmCells } from '../select/indices';
import { statingComment, statingName } from '../text/stated';
import { isWord, namesCounter, namesIdentifier } from '../text/vocabulary';
import type { Labelling, Schema } from '../types';
import { csvLine } from './csv';

type Headings = Labelling & Pick<Schema, 'featureNames' | 'layout'>;

/** The label's name also states the +1 class, if the reader would otherwise take another class or other columns. */
function labelHeading({ featureNames, labelName, classes }: Headings): string {
  const misleads = (name: string) => !isWord(name) || hasLabelName(name) || namesIdentifier(name) || namesCounter(name);
  const isPlain = isDefaultOrder(classes) && isWord(labelName) && !featureNames.some(misleads);
  return isPlain ? labelName : statingName(labelName, classes.positive);
}

export function* csvLines({ x, y, features }: FlatPoints, names: Headings): Generator<string> {
  const { featureNames, classes } = names;
  const [header, positive, negative] = [
    [...featureNames, labelHeading(names)],
    [classes.positive],
    [classes.negative],
  ].map(csvLine);
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  yield `${/[^ -~]/.test(`${header}${positive}${negative}`) ? '\ufeff' : ''}${header}`;
  for (const [i, label] of y.entries()) {
    yield `${x.subarray(i * features, (i + 1) * features).join()},${label > 0 ? positive : negative}`;
  }
}

/** The labels are those of the model's LIBSVM file. The first line keeps its zeros, so that no feature is lost. */
export function* libsvmLines({ x, y, features }: FlatPoints, names: Headings): Generator<string> {
  const cellsOf = libsvmCells(names);
  const { positive, negative } = integerLabels(names);
  const plus = positive === 1 && negative === -1 ? '+1' : positive;
  for (const [i, label] of y.entries()) {
    const cells = cellsOf(x.subarray(i * features, (i + 1) * features), i === 0);
    const comment = i === 0 && positive < negative ? [statingComment(positive)] : [];
    yield [label > 0 ? plus : negative, ...cells, ...comment].join(' ');
  }
}
