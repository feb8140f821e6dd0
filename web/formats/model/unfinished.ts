// What to say of a model that is not a finished run's.
import { type Phrase, phrase } from '../../shared/phrase';

const REASONS = new Map([
  ['untrained', phrase`Nothing has been trained: this model is only where a run starts.`],
  ['running', phrase`This model is from the middle of a run, which had not ended there.`],
  ['waiting', phrase`This model is from a run that was waiting for its next point, and had not converged.`],
  ['cap', phrase`This model is from a run that stopped at its cap, and had not converged.`],
  ['stopped', phrase`This model is from a run that was stopped early, and had not converged.`],
  ['range', phrase`This model is from a run that stopped when its numbers left the range of doubles.`],
  ['untuned', phrase`This model is the best so far of a search that was stopped early.`],
  ['unproved', phrase`This model separates its training points, but was not proved to have the widest margin.`],
]);

/** A later version may know more reasons. */
export const whyUnfinished = (reason: string): Phrase =>
  REASONS.get(reason) ?? phrase`This model is not from a finished run.`;
