// What scikit-learn cannot train, by name. Code that gave some other model would be worse than none.
import type { Settings } from '../../../library/types/training';
import { NovikoffError } from '../../../shared/error';
import { phrase } from '../../../shared/phrase';

export const MOST_LISTED_UPDATES = 2000;

const REFUSALS = {
  pocket: phrase`scikit-learn has no pocket perceptron.`,
  voted: phrase`scikit-learn has no voted perceptron.`,
  'multiclass-perceptron': phrase`scikit-learn has no multi-class perceptron: its own trains each class against the rest.`,
  kernelPerceptron: phrase`scikit-learn has no perceptron with a kernel.`,
  kernelWithoutBias: phrase`scikit-learn has no SVM with a kernel and no bias.`,
  kernelSquaredHinge: phrase`scikit-learn has no SVM with a kernel and the squared hinge.`,
  weightsByProblem: phrase`With many classes, scikit-learn has these class weights only one against one, with the hinge and a bias.`,
  threshold: phrase`The margin perceptron in scikit-learn has θ = 1. That gives this run only if θ/η is a power of 2.`,
  unfinished: phrase`scikit-learn gives only a finished SVM, and this run has not converged at this step.`,
  untrained: phrase`Nothing has been trained yet. Take a step first.`,
  oneClass: phrase`scikit-learn needs training points of two classes.`,
  diverged: phrase`This run has diverged, and scikit-learn would cut its steps short.`,
  order: phrase`scikit-learn does not have this order. The updates can be listed for it only with two classes, without averaging, and up to 2,000.`,
  randomStart: phrase`scikit-learn does not have this random start. Give the starting weights themselves.`,
  startOfMany: phrase`With many classes, scikit-learn can follow only a run that starts from zero, at the first point.`,
  averagedStart: phrase`scikit-learn cannot average less than an epoch from a start that is not zero.`,
  epochsByProblem: phrase`scikit-learn gives every binary problem the same number of epochs, and these runs had different ones.`,
  pegasosByPair: phrase`scikit-learn cannot give each pair of classes its own λ for Pegasos. Train one against the rest.`,
  formulas: phrase`These formulas cannot be written in Python.`,
};

export function refuse(reason: keyof typeof REFUSALS): never {
  throw new NovikoffError('option', REFUSALS[reason]);
}

/** Whether this refusal may be lifted further on in the run. */
export const needsMoreSteps = (error: unknown): boolean =>
  error instanceof NovikoffError && [REFUSALS.unfinished, REFUSALS.untrained].map(String).includes(error.message);

/** Refuses what the settings alone rule out, so that it can be done before training. */
export function checkLearner({ algorithm, kernel, bias = true, loss, C = 1 }: Settings): void {
  if (algorithm === 'pocket' || algorithm === 'voted' || algorithm === 'multiclass-perceptron') refuse(algorithm);
  if ((kernel?.type ?? 'linear') === 'linear') return;
  if (algorithm === 'dual' || algorithm === 'averaged') refuse('kernelPerceptron');
  if (algorithm === 'smo' && !bias) refuse('kernelWithoutBias');
  if (algorithm === 'smo' && loss === 'squared-hinge' && Number.isFinite(C)) refuse('kernelSquaredHinge');
}
