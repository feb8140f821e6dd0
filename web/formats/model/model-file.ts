// A trained model as a file: versioned JSON, with the names that it needs to read new points.
import { NovikoffError } from '../../shared/error';
import { firstIssue } from '../../shared/schema';
import type {
  Algorithm,
  Classifier,
  DualModel,
  ManyClassModel,
  Model,
  Plane,
  Rescaling,
  VoteModel,
} from '../../shared/types';
import { isLayout } from '../data/select/layout';
import { toText } from '../data/text/decode';
import type { Labelling, Layout, ManyClassLabelling, Schema } from '../data/types';
import { isLibsvmModel, readLibsvmModel } from './libsvm-reader';
import { modelFile } from './schema';

const FORMAT = 'novikoff-model';
/**
 * Format 2 adds `model.featureMap`. Format 3 adds many classes, `scaling`, `fill`, `classLabels`, and the layout's
 * `categories` and `fillMissing`. Format 4 adds `model.vote`, and the algorithms below. A model has the lowest version
 * that holds it.
 */
const VERSION = 4;
const SINCE_VERSION_4: readonly Algorithm[] = [
  'voted',
  'margin-perceptron',
  'passive-aggressive',
  'pegasos',
  'multiclass-perceptron',
];

export type { Rescaling };

interface Provenance {
  algorithm: Algorithm;
  featureNames: string[];
  /** What was done to the training points, in order, and so has to be done to new ones. */
  rescalings?: Rescaling[];
  /** How the training file was read. */
  layout?: Layout;
  /** How the run stood, unless it had converged: its `stop`, or 'untrained', 'running' or 'unproved'. */
  unfinished?: string;
}

/** It serves as the schema of `readPoints`. */
export interface SavedModel extends Provenance, Labelling {
  model: Model;
}

export interface SavedManyClassModel extends Provenance, ManyClassLabelling {
  model: ManyClassModel;
}

export type SavedClassifier = SavedModel | SavedManyClassModel;

/** What can be saved. Without `classes` or `classNames`, the model's `classLabels` name the classes. */
export type ModelToSave = Provenance & Schema & { labelName: string; model: Classifier };

/** Takes row-major points, as they were read, into the coordinates that the model knows. */
export function rescaled(x: Float64Array, rescalings: readonly Rescaling[] = []): Float64Array {
  return rescalings.reduce(
    (points, { shift, scale }) =>
      points.map((value, at) => (value - (shift[at % shift.length] ?? 0)) / (scale[at % scale.length] ?? 1)),
    x,
  );
}

const hasVote = (model: Classifier) => ('models' in model ? model.models : [model]).some((each) => 'vote' in each);

function decisionFunction(model: Plane | DualModel | VoteModel) {
  if ('vote' in model) return { kernel: model.kernel, vote: model.vote };
  const { w, b } = model;
  return 'support' in model ? { kernel: model.kernel, w, b, support: model.support } : { w, b };
}

/** What predicting needs, without the rest of a run's results. */
function kept(model: Classifier) {
  const { classLabels, fill, featureMap, scaling } = model;
  const shared = { classLabels, fill, featureMap: featureMap || undefined, scaling };
  if (!('models' in model)) return { ...shared, ...decisionFunction(model) };
  const models = model.models.map((each) => ({
    positive: each.positive,
    negative: each.negative,
    ...decisionFunction(each),
  }));
  return { ...shared, multiclass: model.multiclass, models };
}

function versionFor(algorithm: Algorithm, model: Classifier, layout?: Layout): number {
  const { classLabels, fill, scaling, featureMap } = model;
  if (SINCE_VERSION_4.includes(algorithm) || hasVote(model)) return 4;
  if (classLabels || fill || scaling || layout?.categories || layout?.fillMissing) return 3;
  return featureMap ? 2 : 1;
}

/** The names that were given, or else the model's own labels. */
export function classesNamed({
  model,
  classes,
  rest,
  classNames,
}: Omit<Schema, 'featureNames'> & { model: Classifier }) {
  const labels = model.classLabels?.map(String);
  if (!('models' in model)) {
    const [negative = '-1', positive = '1'] = labels ?? [];
    return { classes: classes ?? { positive, negative }, rest };
  }
  if (!classNames || classNames.length === labels?.length) return { classNames: classNames ?? labels };
  throw new NovikoffError('option', "saved.classNames must have one name for each of the model's classes.");
}

/** `model` may be the whole result of training. Its decision function is kept, and its `stop` unless it converged. */
export function writeModel(saved: ModelToSave): string {
  const { algorithm, featureNames, labelName, rescalings, unfinished, model } = saved;
  const stop = 'stop' in model && model.stop !== 'converged' ? model.stop : undefined;
  // A caller may have replaced the features since the file was read.
  const layout = isLayout(saved.layout, featureNames.length) ? saved.layout : undefined;
  const file = {
    format: FORMAT,
    version: versionFor(algorithm, model, layout),
    algorithm,
    featureNames,
    labelName,
    ...classesNamed(saved),
    rescalings: rescalings?.length ? rescalings : undefined,
    layout,
    unfinished: unfinished ?? (typeof stop === 'string' ? stop : undefined),
    model: kept(model),
  };
  const finite = (_: string, value: unknown) => {
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    throw new NovikoffError('limit', 'The model has a number beyond the range of doubles. Rescale the data.');
  };
  return `${JSON.stringify(file, finite)}\n`;
}

function refuse(message: string): never {
  throw new NovikoffError('data', message);
}

/** Reads the input as text, and that as JSON unless it is LIBSVM's. */
function parsed(input: Uint8Array | string): Record<string, unknown> | string {
  try {
    const text = toText(input);
    return isLibsvmModel(text) ? text : { ...JSON.parse(text) };
  } catch {
    return refuse('This is not a Novikoff model, or it is damaged: it is not complete JSON in UTF-8.');
  }
}

/**
 * Reads Novikoff's JSON, or a C-SVC model of LIBSVM's. Where the file may have more than two classes, ask for the type
 * that covers both: `readModel<SavedClassifier>(text)`.
 */
export function readModel<Saved extends SavedClassifier = SavedModel>(input: Uint8Array | string): NoInfer<Saved> {
  const contents = parsed(input);
  if (typeof contents === 'string') return readLibsvmModel(contents) as Saved;
  const { format, version, ...file } = contents;
  if (format !== FORMAT) refuse('This is not a Novikoff model.');
  if (typeof version === 'number' && version > VERSION) {
    refuse(`This model is in format ${version}, and this Novikoff reads up to ${VERSION}. Update Novikoff.`);
  }

  const issue = firstIssue(modelFile([1, 2, 3, VERSION], file), { version, ...file });
  if (issue) refuse(`The model is damaged: its "${issue.path?.[0].key}" is missing or wrong.`);
  return file as unknown as Saved;
}
