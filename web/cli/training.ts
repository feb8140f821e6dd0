// Trains with the algorithm that the flags name, and says how it went.

import type { DataSet, ManyClassDataSet } from '../formats/data/index';
import { counted, grouped, quote } from '../formats/data/phrases';
import type { Novikoff, Promised } from '../library/api';
import type { BinaryResult, ManyClassResult, Settings, TrainResult } from '../library/types/training';
import { NovikoffError } from '../shared/error';
import { SETTINGS } from '../shared/tables';
import type { TheoremOption, TraceOption, Witness } from '../shared/types';
import { type Learner, learnerOf } from './flags/settings';
import { type WorkerFlags, workersOf } from './flags/workers';
import { shown } from './reports/check';
import { theoremSentences } from './reports/theorem';
import { warn } from './terminal';
import { type TimeFlags, type Watched, watched } from './watch';

export type Library = Promised<Novikoff>;
export type TrainingSet = DataSet | ManyClassDataSet;

export interface Trained {
  model: TrainResult;
  /** As in a model file, where the model's own `stop` does not tell. */
  unfinished?: string;
}

const DEFAULT_TOLERANCE = Number(SETTINGS.find((setting) => setting.key === 'tolerance')?.default);

const VERDICTS: Partial<Record<TrainResult['stop'], string>> = {
  converged: 'Converged',
  stopped: 'Stopped early, so the model is unfinished,',
};
const verdictOn = ({ stop }: TrainResult) => VERDICTS[stop] ?? 'Stopped at the cap, not converged,';

/** SMO gives no witness where it has met one point with both labels. */
function noHardMargin(witness?: Witness, between = ''): NovikoffError {
  const verdict = witness?.message ?? 'Not separable: one point has both labels.';
  return new NovikoffError('data', `${between}${verdict} There is no hard margin to give. Try --algorithm soft-svm.`);
}

function forProblem({ classLabels }: ManyClassResult, positive?: number, negative?: number): string {
  const nameOf = (c?: number) => (c === undefined ? 'the rest' : quote(String(classLabels[c])));
  return `For ${nameOf(positive)} against ${nameOf(negative)}: `;
}

export function refuseWithoutModel(model: TrainResult, learner: Learner): void {
  if (model.stop === 'range') {
    const remedy = 'The numbers are too large or too small for doubles. Rescale the data.';
    throw new NovikoffError('limit', learner.diverged || remedy);
  }
  if (model.stop !== 'not-separable') return;
  if (!('models' in model)) throw noHardMargin(model.witness);
  const { witness, positive, negative } = model.models.find(({ stop }) => stop === 'not-separable') ?? {};
  throw noHardMargin(witness, forProblem(model, positive, negative));
}

const vectorsOf = ({ supportVectors = [] }: TrainResult) => counted(supportVectors.length, 'support vector');
const stepsOf = ({ mistakes = 0, updates = 0 }: TrainResult) =>
  updates === mistakes ? counted(mistakes, 'mistake') : counted(updates, 'update');

function smoOutcome(model: BinaryResult, { tolerance = DEFAULT_TOLERANCE }: Settings): string {
  const outcome = `${verdictOn(model)} after ${counted(model.steps ?? 0, 'step')}, with ${vectorsOf(model)}.`;
  const violation = Math.max(model.kkt?.feasibility ?? 0, model.kkt?.complementarity ?? 0);
  if (!model.converged || violation <= tolerance) return outcome;
  return `${outcome} Rounding leaves the KKT conditions off by ${violation.toPrecision(2)}, which is above the tolerance.`;
}

/** What only this learner has. */
function ownFigure({ vote, margin, squaredLosses, objective }: Partial<BinaryResult>): string {
  if (vote) return `, with ${counted(vote.counts.filter(Boolean).length, 'set')} of weights in the vote`;
  if (margin !== undefined) return `, with a margin of ${shown(margin)}`;
  if (squaredLosses !== undefined) return `, with Σℓ² = ${shown(squaredLosses)}`;
  return objective === undefined ? '' : `, with an objective of ${shown(objective)}`;
}

function runOutcome(model: TrainResult): string {
  const figure = 'models' in model ? '' : ownFigure(model);
  return `${verdictOn(model)} after ${stepsOf(model)} in ${counted(model.epochs ?? 0, 'epoch')}${figure}.`;
}

function binaryOutcome(model: BinaryResult, learner: Learner, settings: Settings): string {
  if (learner.online) return runOutcome(model);
  if (learner.id === 'smo') return smoOutcome(model, settings);
  if (learner.exact) {
    const solved = model.exact ? 'Solved' : 'Separated, but not proved the best';
    return `${model.errors ? 'Lost to rounding' : solved}: a margin of ${model.margin}, with ${vectorsOf(model)}.`;
  }
  const figures = `an objective of ${model.primal?.toPrecision(10)}, a duality gap of ${model.gap?.toPrecision(2)}`;
  return `${model.converged ? 'Solved:' : `${verdictOn(model)} with`} ${figures}, and ${vectorsOf(model)}.`;
}

function manyClassOutcome(model: ManyClassResult, learner: Learner): string {
  if (learner.allClasses) return runOutcome(model);
  const converged = model.models.filter((each) => each.converged).length;
  const way = model.multiclass === 'one-vs-one' ? 'one against one' : 'one against the rest';
  const problems = `${counted(model.models.length, 'binary problem')}, ${way}`;
  const size = learner.online ? stepsOf(model) : vectorsOf(model);
  if (model.converged) return `Converged in ${problems}, with ${size}.`;
  return `${verdictOn(model)} with ${size}. Of ${problems}, ${grouped(converged)} converged.`;
}

const signsOf = ({ labelName, classes }: DataSet) =>
  `In ${quote(labelName)}, ${quote(classes.positive)} is +1 and ${quote(classes.negative)} is −1.`;

/** Empty if the time runs out first: with a kernel, scoring the points costs as much as training did. */
async function rightInTraining(nk: Library, model: TrainResult, data: TrainingSet, controls: Watched): Promise<string> {
  try {
    const { labels } = await nk.predict(model, data, { signal: controls.signal });
    const labelOf = (y = 0) => ('classNames' in data ? data.classNames[y] : y);
    const right = labels.filter((label, i) => label === labelOf(data.y[i])).length;
    return ` It gets ${right} of ${labels.length} training points right.`;
  } catch (error) {
    if (error instanceof NovikoffError && error.code === 'limit') return '';
    throw error;
  }
}

function adviceOn(model: TrainResult, learner: Learner, { kernel, C }: Settings): string[] {
  const messages = model.warnings.map(({ code, message }) =>
    code === 'wide-ranges' || code === 'unscaled' ? `${message} Use --scale standard or --scale range.` : message,
  );
  const isLinearSoft = learner.id === 'smo' && kernel?.type === 'linear' && C !== Number.POSITIVE_INFINITY;
  if (model.stop === 'stopped' && isLinearSoft)
    messages.push('--algorithm soft-svm solves this same problem directly.');
  return messages;
}

function theoremsOf(model: TrainResult): string[] {
  if (model.theorem) return [theoremSentences(model.theorem, 'models' in model ? {} : model).join(' ')];
  if (!('models' in model)) return [];
  return model.models.flatMap((each) =>
    each.theorem
      ? forProblem(model, each.positive, each.negative) + theoremSentences(each.theorem, each).join(' ')
      : [],
  );
}

/** It tells the user how the run went, and throws if that has no model. */
export function train(
  nk: Library,
  data: TrainingSet,
  settings: Settings & TheoremOption & TraceOption,
  flags: TimeFlags & WorkerFlags,
): Promise<Trained> {
  const learner = learnerOf(settings.algorithm);
  return watched('Training', flags, async (controls) => {
    const model = await nk.train(data, { ...settings, workers: workersOf(flags), ...controls });
    refuseWithoutModel(model, learner);
    const outcome = 'models' in model ? manyClassOutcome(model, learner) : binaryOutcome(model, learner, settings);
    if ('classes' in data) warn(signsOf(data));
    warn(outcome + (await rightInTraining(nk, model, data, controls)));
    for (const message of [...theoremsOf(model), ...adviceOn(model, learner, settings)]) warn(message);
    const isUnproved = ('models' in model ? model.models : [model]).some(({ exact }) => exact === false);
    return { model, unfinished: isUnproved && model.converged ? 'unproved' : undefined };
  });
}
