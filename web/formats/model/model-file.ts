// A trained model as a file: versioned JSON, with the names that it needs to read new points.
import { NovikoffError } from '../../shared/error';
import { firstIssue } from '../../shared/schema';
import type { Algorithm } from '../../shared/types';
import type { Model } from '../../shared/types-prediction';
import { isLayout } from '../data/select/layout';
import { toText } from '../data/text/decode';
import type { Labelling, Layout } from '../data/types';
import { modelFile } from './schema';

const FORMAT = 'novikoff-model';
/** Format 2 adds `model.featureMap`. A model has the lowest version that holds it. */
const VERSION = 2;

/** xⱼ ← (xⱼ − shiftⱼ)/scaleⱼ */
export interface Rescaling {
  shift: number[];
  scale: number[];
}

/** It serves as the schema of `readPoints`. */
export interface SavedModel extends Labelling {
  algorithm: Algorithm;
  featureNames: string[];
  /** What was done to the training points, in order, and so has to be done to new ones. */
  rescalings?: Rescaling[];
  /** How the training file was read. */
  layout?: Layout;
  /** How the run stood, unless it had converged: its `stop`, or 'untrained', 'running' or 'unproved'. */
  unfinished?: string;
  model: Model;
}

/** Takes row-major points, as they were read, into the coordinates that the model knows. */
export function rescaled(x: Float64Array, rescalings: readonly Rescaling[] = []): Float64Array {
  return rescalings.reduce(
    (points, { shift, scale }) =>
      points.map((value, at) => (value - (shift[at % shift.length] ?? 0)) / (scale[at % scale.length] ?? 1)),
    x,
  );
}

/** `model` may be the whole result of training. Its decision function is kept, and its `stop` unless it converged. */
export function writeModel({
  algorithm,
  featureNames,
  labelName,
  classes,
  rest,
  rescalings,
  layout,
  unfinished,
  model,
}: SavedModel): string {
  const { w, b, featureMap } = model;
  const stop = 'stop' in model && model.stop !== 'converged' ? model.stop : undefined;
  const kept = 'support' in model ? { kernel: model.kernel, w, b, support: model.support } : { w, b };
  const file = {
    format: FORMAT,
    version: featureMap ? 2 : 1,
    algorithm,
    featureNames,
    labelName,
    classes,
    rest,
    rescalings: rescalings?.length ? rescalings : undefined,
    // A caller may have replaced the features since the file was read.
    layout: isLayout(layout, featureNames.length) ? layout : undefined,
    unfinished: unfinished ?? (typeof stop === 'string' ? stop : undefined),
    model: { featureMap: featureMap || undefined, ...kept },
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

function parsed(input: Uint8Array | string): Record<string, unknown> {
  try {
    return { ...JSON.parse(toText(input)) };
  } catch {
    return refuse('This is not a Novikoff model, or it is damaged: it is not complete JSON in UTF-8.');
  }
}

export function readModel(input: Uint8Array | string): SavedModel {
  const { format, version, ...file } = parsed(input);
  if (format !== FORMAT) refuse('This is not a Novikoff model.');
  if (typeof version === 'number' && version > VERSION) {
    refuse(`This model is in format ${version}, and this Novikoff reads up to ${VERSION}. Update Novikoff.`);
  }

  const issue = firstIssue(modelFile([1, VERSION], Object(file.featureNames).length ?? 0), { version, ...file });
  if (issue) refuse(`The model is damaged: its "${issue.path?.[0].key}" is missing or wrong.`);
  return file as unknown as SavedModel;
}
