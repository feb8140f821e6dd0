// Trains with the algorithm that the flags name, and says how it went.

import { counted } from '../formats/data/phrases';
import type {
  AllOptions,
  DataSet,
  Model,
  Novikoff,
  PerceptronResult,
  SmoOptions,
  Warning,
  Witness,
} from '../library/index';
import { NovikoffError } from '../shared/error';
import { SETTINGS } from '../shared/tables';
import type { Learner } from './settings';

export interface Trained {
  model: Model;
  outcome: string;
  warnings: string[];
  /** As in a model file, where the model's own `stop` does not tell. */
  unfinished?: string;
}

const DEFAULT_TOLERANCE = Number(SETTINGS.find((setting) => setting.key === 'tolerance')?.default);

/** SMO gives no witness where it has met one point with both labels. */
function noHardMargin(witness?: Witness): NovikoffError {
  const verdict = witness?.message ?? 'Not separable: one point has both labels.';
  return new NovikoffError('data', `${verdict} There is no hard margin to give. Try --algorithm smo --penalty 1.`);
}

const messagesOf = (warnings: readonly Warning[] = []) => warnings.map(({ message }) => message);

function ended(model: Model & { stop: string; witness?: Witness; warnings?: Warning[] }, counts: string): Trained {
  if (model.stop === 'not-separable') throw noHardMargin(model.witness);
  if (model.stop === 'range')
    throw new NovikoffError('limit', 'The numbers are too large or too small for doubles. Rescale the data.');
  const verdict = model.stop === 'converged' ? 'Converged' : 'Stopped at the cap, not converged,';
  return { model, outcome: `${verdict} after ${counts}.`, warnings: messagesOf(model.warnings) };
}

function softMargin(nk: Novikoff, data: DataSet, options: SmoOptions): Trained {
  const model = nk.smo(data, options);
  const vectors = counted(model.supportVectors.length, 'support vector');
  const trained = ended(model, `${counted(model.steps, 'step')}, with ${vectors}`);
  const violation = Math.max(model.kkt.feasibility, model.kkt.complementarity);
  if (!model.converged || violation <= (options.tolerance ?? DEFAULT_TOLERANCE)) return trained;
  const rounding = `Rounding leaves the KKT conditions off by ${violation.toPrecision(2)}, which is above the tolerance.`;
  return { ...trained, outcome: `${trained.outcome} ${rounding}` };
}

function online(nk: Novikoff, data: DataSet, learner: Learner, options: AllOptions): Trained {
  const model = nk[learner.method](data, options) as PerceptronResult;
  const { stop, mistakes, updates, epochs } = model;
  if (stop === 'range' && learner.diverged) throw new NovikoffError('limit', learner.diverged);
  const steps = updates === mistakes ? counted(mistakes, 'mistake') : counted(updates, 'update');
  return ended(model, `${steps} in ${counted(epochs, 'epoch')}`);
}

function hardMargin(nk: Novikoff, data: DataSet, { featureMap }: AllOptions): Trained {
  const svm = nk.maxMargin(data, { featureMap });
  if (!svm.separable) throw noHardMargin(svm.witness);
  const { features } = data;
  const support = {
    features,
    x: svm.supportVectors.map((i) => [...data.x.subarray(i * features, (i + 1) * features)]),
    y: svm.supportVectors.map((i) => data.y[i] ?? 0),
    alpha: svm.supportVectors.map((i) => svm.alpha[i] ?? 0),
  };
  const solved = svm.exact ? 'Solved' : 'Separated, but not proved the best';
  const verdict = svm.errors > 0 ? 'Lost to rounding' : solved;
  return {
    // Those rows are x, and not φ(x).
    model: svm.featureMap ? svm : { kernel: { type: 'linear' }, w: svm.w, b: svm.b, support },
    outcome: `${verdict}: a margin of ${svm.margin}, with ${counted(support.y.length, 'support vector')}.`,
    warnings: messagesOf(svm.warnings),
    unfinished: svm.exact ? undefined : 'unproved',
  };
}

export function train(nk: Novikoff, data: DataSet, learner: Learner, options: AllOptions): Trained {
  if (learner.online) return online(nk, data, learner, options);
  return learner.exact ? hardMargin(nk, data, options) : softMargin(nk, data, options);
}
