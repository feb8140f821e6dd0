// A result of `train` as a program for scikit-learn.
import * as v from 'valibot';
import { NAMED_MODEL } from '../formats/model/schema';
import { dataFileLines, needsDataFile, scikitLearnProgram } from '../formats/model/scikit-learn/index';
import { checkArgument, flag, listOf, number, oneOf, record, text } from '../shared/schema';
import { ALGORITHMS } from '../shared/tables';
import type { LabelledData } from '../shared/types';
import { classified } from './classes';
import type { Settings, TrainResult } from './types/training';

export interface ScikitLearnProgram {
  program: string;
  /** If the points are too many to be written in the program, the text of the file that it reads them from. */
  points?: string;
}

const orWord = (word: string) => v.union([number, v.literal(word)], `a number or '${word}'`);
/** Those whose values are written in the program. */
const SETTINGS = v.partial(
  record({
    algorithm: oneOf(ALGORITHMS),
    C: orWord('Infinity'),
    rate: number,
    threshold: number,
    tolerance: number,
    firstPoint: number,
    bias: flag,
    order: text,
    featureMap: text,
    kernel: v.partial(record({ type: text, gamma: orWord('scale'), degree: number, coef0: number })),
  }),
);
const RUN = record({ stop: text, trace: v.optional(listOf(v.unknown())) });

/** `model` is what `train` made of this data with these settings. An order other than the cyclic one needs its `trace`. */
export function writeScikitLearn(
  data: LabelledData & { featureNames?: readonly string[] },
  settings: Settings,
  model: TrainResult,
  pointsFile = 'points.csv',
): ScikitLearnProgram {
  checkArgument(SETTINGS, settings, 'settings');
  checkArgument(RUN, model, 'model');
  // Such a run has no model, and is refused by name below.
  if (model.stop !== 'not-separable') checkArgument(NAMED_MODEL.entries.model, model, 'model');
  checkArgument(text, pointsFile, 'pointsFile');
  // Training has checked the size.
  const { classNames, y, ...points } = classified({ checkSize: () => ({ value: undefined }) }, data).flat;
  checkArgument(v.optional(listOf(text)), data.featureNames, 'data.featureNames');
  const [negative = '-1', positive = '1', third] = classNames;
  const trained = {
    ...points,
    ...(third === undefined ? { y: y.map((c) => 2 * c - 1), classes: { negative, positive } } : { y, classNames }),
    featureNames: data.featureNames ?? [],
    settings,
    model,
    runs: 'models' in model ? model.models : [model],
    updated: model.trace?.map((step) => Number(Object(step).point)),
  };
  const program = scikitLearnProgram(trained, pointsFile);
  return needsDataFile(trained) ? { program, points: `${[...dataFileLines(trained)].join('\n')}\n` } : { program };
}
