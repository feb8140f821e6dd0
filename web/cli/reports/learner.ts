// The readable form of `check --algorithm`: one online learner's run, and its own theorem.
import { counted, grouped, quote } from '../../formats/data/phrases';
import type { BinaryResult, TrainResult } from '../../library/types/training';
import type { Run } from '../../shared/types';
import { classNamesOf } from '../files/data-file';
import type { Learner } from '../flags/settings';
import type { TrainingSet } from '../training';
import { dataSection, entry, sections, shown, vector, whyItStopped } from './check';
import { theoremSection } from './theorem';

function modelEntries(model: BinaryResult): string[] {
  const numbers = {
    b: model.b,
    'margin reached': model.margin,
    'Σℓ²': model.squaredLosses,
    objective: model.objective,
  };
  return [
    ...(model.vote ? [entry('counts c', vector(model.vote.counts))] : []),
    ...(model.w ? [entry('w', vector(model.w))] : []),
    ...(model.alpha ? [entry('α', vector(model.alpha))] : []),
    ...Object.entries(numbers).flatMap(([label, value]) => (value === undefined ? [] : entry(label, shown(value)))),
  ];
}

function runSection(learner: Learner, model: TrainResult, data: TrainingSet): string[] {
  const run = model as Run;
  const names = classNamesOf(data);
  const byClass = (model.byClass ?? []).map(({ w, b }, c) =>
    entry(`class ${quote(names[c] ?? '')} `, `w = ${vector(w)}, b = ${shown(b)}`),
  );
  return [
    `${learner.name}: ${whyItStopped(run, model.theorem?.separable ?? false)}`,
    entry('mistakes', `${grouped(run.mistakes)} in ${counted(run.visits, 'visit')}`),
    ...(run.updates === run.mistakes ? [] : [entry('updates', grouped(run.updates))]),
    ...('models' in model || byClass.length > 0 ? byClass : modelEntries(model)),
  ];
}

export function learnerReport(learner: Learner, model: TrainResult, data: TrainingSet): string[] {
  return sections([
    dataSection(data, model.featureMap),
    runSection(learner, model, data),
    ...(model.theorem ? [theoremSection(model.theorem, model, data)] : []),
  ]);
}
