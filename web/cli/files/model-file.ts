// The options and the writing of a trained model, and the reading of one together with points for it.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { type ColumnOptions, readPoints, type TableOptions } from '../../formats/data/index';
import { isWrittenAsPlane, NO_VOTE, writeLibsvmModel, writeLibsvmRange } from '../../formats/model/libsvm-model';
import {
  type ModelToSave,
  readModel,
  rescaled,
  type SavedClassifier,
  writeModel,
} from '../../formats/model/model-file';
import { checkLearner } from '../../formats/model/scikit-learn/index';
import { whyUnfinished } from '../../formats/model/unfinished';
import { isJson } from '../../formats/scene/scene-file';
import { writeScikitLearn } from '../../library/scikit-learn';
import type { Settings, TrainResult } from '../../library/types/training';
import { NovikoffError } from '../../shared/error';
import { LEARNERS } from '../../shared/tables';
import { learnerOf } from '../flags/settings';
import { warn } from '../terminal';
import type { TrainingSet } from '../training';
import { readDataFile, readFileWith } from './data-file';
import { linesOf, openOutput } from './output';

export interface ModelFlags {
  output?: string;
  format: 'json' | 'libsvm' | 'scikit-learn';
}

export const MODEL_FILE = "a JSON model written by train or tune, or one of LIBSVM's";

export const addModelOptions = (command: Command): Command =>
  command
    .option('-o, --output <file>', 'where to write the model; - for standard output')
    .addOption(
      new Option('--format <name>', "Novikoff's own, the one for svm-predict, or a Python program that trains it")
        .choices(['json', 'libsvm', 'scikit-learn'])
        .default('json'),
    );

const isFile = (path?: string): path is string => path !== undefined && path !== '' && path !== '-';

/** True if the model goes to a file. Otherwise `--json` has to hold it. */
export function checkJsonOutput({ output, format, json }: ModelFlags & { json?: boolean }): boolean {
  if (!json || isFile(output) || format !== 'libsvm') return isFile(output);
  throw new NovikoffError('option', '--json with --format libsvm needs --output for the model.');
}

function refuse(message: string): never {
  throw new NovikoffError('option', `--format libsvm ${message}`);
}

const needsRangeFile = () => refuse("keeps this model's scaling in a second file, so it needs --output.");

type Saved = ModelToSave & TrainingSet & { model: TrainResult; settings: Settings };

function openProgramOutput({ output: path }: ModelFlags, settings: Settings, inputs: Record<string, string>) {
  if (!isFile(path)) {
    throw new NovikoffError(
      'option',
      '--format scikit-learn may keep the points in a second file, so it needs --output.',
    );
  }
  checkLearner(settings);
  const pointsPath = `${path.replace(/\.py$/, '')}-points.csv`;
  const [output, pointsOutput] = [openOutput(path, inputs), openOutput(pointsPath, inputs)];
  return {
    ...output,
    save(saved: Saved): void {
      const { program, points } = writeScikitLearn(saved, saved.settings, saved.model, basename(pointsPath));
      if (points) {
        pointsOutput.write(linesOf(points));
        warn(`The program reads its points from ${pointsPath}. Run it in that folder.`);
      }
      output.write(linesOf(program));
    },
  };
}

/** Refuses before the work what could not be written after it. */
export function openModelOutput(flags: ModelFlags, settings: Settings, dataPath: string) {
  const inputs = { 'data file': dataPath };
  if (flags.format === 'scikit-learn') return openProgramOutput(flags, settings, inputs);
  const isLibsvm = flags.format === 'libsvm';
  const isScaled = (settings.scale ?? 'none') !== 'none';
  const learner = learnerOf(settings.algorithm);
  const hasKernel = (settings.kernel?.type ?? 'linear') !== 'linear';
  if (isLibsvm && learner.votes) refuse(NO_VOTE);
  if (isLibsvm && !learner.dual && !hasKernel && !isWrittenAsPlane(learner.id)) {
    const duals = LEARNERS.flatMap(({ id, dual }) => (dual ? id : []));
    refuse(`needs support vectors: use --algorithm ${duals.join(' or ')}.`);
  }
  if (isLibsvm && settings.multiclass === 'one-vs-rest') refuse('cannot hold one against the rest.');
  if (isLibsvm && isScaled && hasKernel && !isFile(flags.output)) needsRangeFile();
  const output = openOutput(flags.output, inputs);
  const rangePath = `${flags.output}.range`;
  const rangeOutput = isLibsvm && isScaled && isFile(flags.output) ? openOutput(rangePath, inputs) : undefined;
  return {
    ...output,
    save(saved: Saved): void {
      const text = (isLibsvm ? writeLibsvmModel : writeModel)(saved);
      const range = isLibsvm && writeLibsvmRange(saved);
      if (range) {
        (rangeOutput ?? needsRangeFile()).write(linesOf(range));
        warn(`Give this model points that have been through svm-scale -r ${rangePath}.`);
      }
      output.write(linesOf(text));
    },
  };
}

/** The points are in the coordinates that the model takes. */
export async function readModelAndPoints(
  modelPath: string,
  path: string,
  outputPath: string | undefined,
  options: TableOptions & ColumnOptions,
) {
  if (modelPath === '-' && path === '-') throw new NovikoffError('option', 'Only one file can be standard input.');
  const output = openOutput(outputPath, { 'model file': modelPath, 'data file': path });
  const saved = await readFileWith(modelPath, (bytes) => {
    if (!isJson(bytes) && existsSync(`${modelPath}.range`)) {
      warn(
        `This model takes points that have been through svm-scale -r ${modelPath}.range. These are used as they are.`,
      );
    }
    return readModel<SavedClassifier>(bytes);
  });
  const read = await readDataFile(path, output, (input) => readPoints(input, saved, options));
  if (saved.unfinished !== undefined) warn(String(whyUnfinished(saved.unfinished)));
  for (const note of read.notes) warn(note.message);

  // The file's own names are the user's. With the model's labels as y has them, nothing has to be matched by name.
  const isMany = 'classNames' in saved;
  const classNames = isMany ? saved.classNames : [saved.classes.negative, saved.classes.positive];
  const classLabels = isMany ? [...classNames.keys()] : [-1, 1];
  const points = { ...read, classNames: undefined, x: rescaled(read.x, saved.rescalings) };
  const labelled = [...read.lines.keys()].filter((i) => classLabels.includes(read.y?.[i] ?? Number.NaN));
  const nameOf = (label: unknown) => classNames[classLabels.indexOf(label as number)] ?? '';
  const model = { ...saved.model, classLabels };
  return { output, model, points, labelled, classNames, nameOf, unfinished: saved.unfinished };
}
