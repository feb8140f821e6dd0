// Trains with the algorithm that the flags name, and says how it went.
import { NovikoffError } from '../library/error';
import type {
  DataSet,
  Kernel,
  Model,
  Novikoff,
  PerceptronOptions,
  Run,
  SmoOptions,
  Warning,
  Witness,
} from '../library/index';
import type { Algorithm } from '../model/model-file';
import { counted } from '../read/phrases';

export type TrainingFlags = Pick<PerceptronOptions, 'rate' | 'maxEpochs' | 'bias' | 'order' | 'seed'> &
  Pick<SmoOptions, 'tolerance' | 'maxSteps'> &
  Omit<Kernel, 'type'> & {
    algorithm: Algorithm;
    start?: 'zero' | 'random';
    kernel?: Kernel['type'];
    penalty?: number;
  };

export interface Trained {
  model: Model;
  outcome: string;
  warnings: string[];
  /** As in a model file, where the model's own `stop` does not tell. */
  unfinished?: string;
}

const DEFAULT_TOLERANCE = 1e-6;

type Flag = Exclude<keyof TrainingFlags, 'algorithm'>;
const PERCEPTRON: Flag[] = ['rate', 'maxEpochs', 'bias', 'order', 'seed'];
const USED_BY: Record<Algorithm, Flag[]> = {
  perceptron: [...PERCEPTRON, 'start'],
  pocket: [...PERCEPTRON, 'start'],
  averaged: [...PERCEPTRON, 'start'],
  dual: [...PERCEPTRON, 'kernel'],
  svm: [],
  smo: ['kernel', 'penalty', 'tolerance', 'maxSteps'],
};
const USED_BY_KERNEL: Record<Kernel['type'], Flag[]> = {
  linear: [],
  polynomial: ['gamma', 'coef0', 'degree'],
  rbf: ['gamma'],
};

export const TRAINING_FLAGS = [...new Set([USED_BY, USED_BY_KERNEL].flatMap((table) => Object.values(table).flat()))];

/** The flags that have an effect with this algorithm and kernel. */
export function flagsInUse({ algorithm, kernel = 'linear' }: TrainingFlags): Flag[] {
  return USED_BY[algorithm].includes('kernel')
    ? [...USED_BY[algorithm], ...USED_BY_KERNEL[kernel]]
    : USED_BY[algorithm];
}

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

function afterMistakes(model: Model & Run): Trained {
  return ended(model, `${counted(model.mistakes, 'mistake')} in ${counted(model.epochs, 'epoch')}`);
}

function hardMargin(nk: Novikoff, data: DataSet): Trained {
  const svm = nk.maxMargin(data);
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
    model: { kernel: { type: 'linear' }, w: svm.w, b: svm.b, support },
    outcome: `${verdict}: a margin of ${svm.margin}, with ${counted(support.y.length, 'support vector')}.`,
    warnings: messagesOf(svm.warnings),
    unfinished: svm.exact ? undefined : 'unproved',
  };
}

export function train(nk: Novikoff, data: DataSet, flags: TrainingFlags): Trained {
  const { algorithm, rate, maxEpochs, bias, order, seed, start, gamma, coef0, degree } = flags;
  const options = { rate, maxEpochs, bias, order, seed };
  const kernel = { type: flags.kernel ?? 'linear', gamma, coef0, degree };
  switch (algorithm) {
    case 'dual':
      return afterMistakes(nk.dualPerceptron(data, { ...options, kernel }));
    case 'svm':
      return hardMargin(nk, data);
    case 'smo':
      return softMargin(nk, data, { C: flags.penalty, kernel, tolerance: flags.tolerance, maxSteps: flags.maxSteps });
    default:
      return afterMistakes(nk[algorithm](data, { ...options, start }));
  }
}
