// The model on the screen: the run at its step, or where many classes make several problems, each at its end.
import type { ModelExport } from '#wasm/playground.js';
import type { ModelToSave } from '../../formats/model/model-file';
import { whyUnfinished } from '../../formats/model/unfinished';
import { NovikoffError } from '../../shared/error';
import type { Figure } from '../figure';

interface Unfinished {
  reason: string;
  words: string;
}

export const noRun = ({ say }: Figure) => new NovikoffError('data', say('There is no run to show for these points.'));

function unfinishedRun(figure: Figure, stop: string): Unfinished | undefined {
  const { step, classes, algorithm } = figure.state;
  if (stop === 'converged') return undefined;
  const reason = step === 0 && (classes === 2 || algorithm === 'multiclass-perceptron') ? 'untrained' : stop;
  const words =
    reason === 'running'
      ? figure.say('This is the model at step {}, and the run has not ended there.', step)
      : whyUnfinished(reason).in(figure.wording.translate);
  return { reason, words };
}

/** A copy, which the caller deletes. `unfinished` is undefined if its training converged. */
export function heldModel(figure: Figure): { model: ModelExport; unfinished?: Unfinished } {
  const { hasModel, busy } = figure.state;
  if (!hasModel)
    throw busy ? new NovikoffError('data', figure.say('The model is still being trained.')) : noRun(figure);
  const model = new figure.engine.module.ModelExport(figure.playground);
  return { model, unfinished: unfinishedRun(figure, model.stop()) };
}

/** The model with its names, and what to say of it if its training has not converged. */
export function namedModel(figure: Figure): { saved: ModelToSave; remark?: string } {
  const { model: held, unfinished } = heldModel(figure);
  const saved = {
    ...figure.names(),
    algorithm: figure.state.algorithm,
    unfinished: unfinished?.reason,
    model: held.value(),
  };
  held.delete();
  return { saved, remark: unfinished?.words };
}
