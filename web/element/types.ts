import type { Question, View } from '../formats/scene/types';
import type { Verdict } from '../homework/types';
import type { Algorithm } from '../shared/types';

/** What an experiment on generalisation has found so far. */
export interface ExperimentState {
  kind: 'repeat' | 'step-curves' | 'learning-curve';
  /** It has run to its end, and was not cancelled. */
  done: boolean;
  /**
   * The means over the trials of the scene's learner, and then of the pinned one. A learning curve gives those at its
   * largest N. The step curves give the two errors at their last step, for `last`, `pocket`, `average` and `vote`, or
   * for the learner's `own` model. Errors are shares from 0 to 1.
   */
  learners: ({ id: string } & Record<NonNullable<View['measure']>, number | null>)[];
}

/** What the playground shows now. A value that does not exist, or is still being worked out, is null. */
export interface PlaygroundState {
  points: number;
  features: number;
  /** With more than two, `step` and the figures of the run are those of the binary problem that is shown. */
  classes: number;
  /** The preset that the data still is. */
  preset: string | null;
  algorithm: Algorithm;
  /** The updates made so far. */
  step: number;
  /** The visits that found y·f(x) ≤ 0. For a perceptron they are the updates, and an SVM has none. */
  mistakes: number;
  /** An online learner's updates so far. An SVM has none. */
  updates: number;
  /** Passive-aggressive's Σℓ² over those updates. */
  squaredLosses: number | null;
  /** The updates of the whole run. */
  steps: number | null;
  visits: number;
  epochs: number;
  /** The training points with y·f(x) ≤ 0 now. */
  errors: number | null;
  /** The perceptron's loss: −Σ y·f(x) over those points. */
  loss: number | null;
  converged: boolean;
  stop: 'running' | 'converged' | 'cap' | 'waiting' | 'range' | 'not-separable';
  /** A vote has neither of these two, and nor has the multi-class perceptron on many classes. */
  w: number[] | null;
  b: number | null;
  /** The points with α > 0 now, for the SVMs and the dual perceptron. They count from 0. */
  supportVectors: number[] | null;
  separable: boolean | null;
  /** The limit of the learner's own theorem, in any order from this start. No run makes more mistakes. */
  bound: number | null;
  /** The count that the theorem limits. */
  boundOn: 'mistakes' | 'updates' | 'squaredLosses' | null;
  /** An online learner's min y·f(x)/‖(w, b)‖ now, which `gamma` is the best of. */
  marginReached: number | null;
  /** The least `marginReached` with which the margin perceptron can converge. */
  marginGuaranteed: number | null;
  /** The soft margin's objective now, for Pegasos and the soft-margin SVMs. */
  objective: number | null;
  /** The least value of Pegasos's objective. */
  optimum: number | null;
  radius: number | null;
  gamma: number | null;
  /** The linear hard-margin SVM's. */
  margin: number | null;
  /** Of the present settings, once the Validate or the Tune tab has found it. */
  validatedAccuracy: number | null;
  /** Of the experiment whose tab is open. */
  experiment: ExperimentState | null;
  /** There is a model to predict with, or to export. */
  hasModel: boolean;
  playing: boolean;
  /** Results are still being worked out. */
  busy: boolean;
}

/** The state until `ready`. */
export const LOADING: PlaygroundState = {
  points: 0,
  features: 0,
  classes: 2,
  hasModel: false,
  loss: null,
  supportVectors: null,
  preset: null,
  algorithm: 'perceptron',
  step: 0,
  mistakes: 0,
  updates: 0,
  squaredLosses: null,
  boundOn: null,
  marginReached: null,
  marginGuaranteed: null,
  objective: null,
  optimum: null,
  steps: null,
  visits: 0,
  epochs: 0,
  errors: null,
  converged: false,
  stop: 'running',
  w: null,
  b: null,
  separable: null,
  bound: null,
  radius: null,
  gamma: null,
  margin: null,
  validatedAccuracy: null,
  experiment: null,
  playing: false,
  busy: true,
};

/** Something drawn in the last frame, and the part of it that is in view, in the viewport's coordinates. */
export interface Widget {
  name: string;
  text: string;
  enabled: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** An answer that was given in practice mode. */
export interface AnswerDetail extends Verdict {
  question: Question;
  /** The student asked to be shown it. */
  revealed: boolean;
  /** The updates that are right so far. */
  steps: number;
  /** It is right, and the question has no more to ask. */
  finished: boolean;
}

/** Each event's `detail` is the state, but for an answer's. */
export interface PlaygroundEvents {
  /** It has started: at first, after the reader has tried again, or on being put back in the page. */
  start: CustomEvent<PlaygroundState>;
  /** The step shown is another. */
  step: CustomEvent<PlaygroundState>;
  /** The run shown has come to its end. */
  done: CustomEvent<PlaygroundState>;
  /** The points or the settings have changed, and their results are worked out. */
  change: CustomEvent<PlaygroundState>;
  /** Work that was under way has ended, such as an experiment in the laboratory. */
  settled: CustomEvent<PlaygroundState>;
  /** The student has answered in practice mode, rightly or not. */
  answer: CustomEvent<AnswerDetail>;
}
