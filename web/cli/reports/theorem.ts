// A learner's own theorem in words, and the quantity that its run is judged by.
import { listed, quote } from '../../formats/data/phrases';
import type { BinaryResult, TrainResult } from '../../library/types/training';
import type { Guarantee, OwnTheorem } from '../../shared/types';
import { classNamesOf } from '../files/data-file';
import type { TrainingSet } from '../training';
import { entry, remark, shown, witnessSection } from './check';

const COUNTED = { mistakes: 'mistakes', updates: 'updates', squaredLosses: 'Σℓ²' };
const TITLES = {
  novikoff: "Novikoff's bound",
  margin: "The margin perceptron's bound",
  'passive-aggressive': "Passive-aggressive's bound",
  multiclass: 'The multi-class bound',
};

function inequalityOf({ name, counted, count, formula, limit }: Guarantee): string {
  const value = Number.isFinite(limit) ? shown(limit) : 'more than doubles hold';
  // From a start that is not zero, the limit is a root and has no short formula.
  const right = formula.includes(' = ') ? `${value}, ${formula}` : `${formula} = ${value}`;
  return `${TITLES[name]}: ${COUNTED[counted]} = ${shown(count)} ≤ ${right}`;
}

function marginRemark({ leastMargin }: Guarantee, { converged, margin = 0 }: Partial<BinaryResult>): string[] {
  if (leastMargin === undefined) return [];
  const promise = `γθ/(2θ + ηR²) = ${shown(leastMargin)}`;
  return [
    converged
      ? `The margin reached is ${shown(margin)}, which is at least ${promise}.`
      : `Once it converges, its margin will be at least ${promise}.`,
  ];
}

function optimumRemark(optimum: number | undefined, { objective }: Partial<BinaryResult>): string[] {
  if (optimum === undefined || objective === undefined) return [];
  return [`The least objective is ${shown(optimum)}, and this run's is ${shown(objective)}.`];
}

/** In a sentence or two. */
export function theoremSentences(theorem: OwnTheorem, run: Partial<BinaryResult>): string[] {
  if (theorem.separable === undefined) return [theorem.reason, ...optimumRemark(theorem.optimum, run)];
  if (!theorem.separable) return [theorem.witness.message, `${TITLES[theorem.name]} does not apply.`];
  const gamma = `γ ${theorem.exact ? '=' : '≥'} ${shown(theorem.gamma)}`;
  return [`${inequalityOf(theorem)}, with R = ${shown(theorem.radius)} and ${gamma}.`, ...marginRemark(theorem, run)];
}

/** As a section of `check`'s report. */
export function theoremSection(theorem: OwnTheorem, model: TrainResult, data: TrainingSet): string[] {
  const run: Partial<BinaryResult> = 'models' in model ? {} : model;
  if (theorem.separable === undefined) return [theorem.reason, ...optimumRemark(theorem.optimum, run).map(remark)];
  if (theorem.separable) {
    return [
      inequalityOf(theorem),
      entry('radius R', shown(theorem.radius)),
      entry('margin γ', `${theorem.exact ? '' : 'at least '}${shown(theorem.gamma)}`),
      ...marginRemark(theorem, run).map(remark),
    ];
  }
  const { witness } = theorem;
  const [verdict = '', ending = ''] = theoremSentences(theorem, run);
  if ('constraints' in witness) {
    const names = classNamesOf(data);
    const leads = witness.constraints.map(
      ({ point, rival, weight }) => `point ${point + 1} over ${quote(names[rival] ?? '')} (weight ${shown(weight)})`,
    );
    const sum = witness.undecided ? 'to within rounding error of 0' : 'to 0';
    return [
      verdict,
      remark(`With these weights, the leads sum ${sum} whatever the model is.`),
      entry('leads', String(listed(leads))),
      remark(ending),
    ];
  }
  // With a kernel, a feature map, scaling or filling, the hulls meet where the file has no coordinates.
  const isMapped = Boolean(
    model.featureMap || model.scaling || model.fill || (run.kernel?.type ?? 'linear') !== 'linear',
  );
  const evidence = 'classes' in data ? witnessSection(witness, data, isMapped).slice(1) : [];
  return [verdict, ...evidence, remark(ending)];
}
