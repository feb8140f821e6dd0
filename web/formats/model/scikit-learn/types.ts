import type { Settings } from '../../../library/types/training';
import type { Classifier, Plane } from '../../../shared/types';
import type { Schema } from '../../data/types';

/** Where one binary problem's run stands. */
export interface Counts {
  stop: string;
  updates?: number;
  visits?: number;
  epochs?: number;
}

/** A model, and everything that went into it. */
export interface TrainingRecord extends Schema {
  x: Float64Array;
  /** 1 and −1, or indices into `classNames`. */
  y: ArrayLike<number>;
  features: number;
  missing?: ArrayLike<number>;
  /** The points that it was not trained on. */
  heldOut?: readonly number[];
  settings: Settings;
  model: Classifier;
  /** One for each binary problem. */
  runs: readonly Counts[];
  /** The weights that a random start drew. */
  start?: Plane;
  /** The point of each update, counted within the training points. Only the cyclic order can do without. */
  updated?: readonly number[];
}

/** A call of one of scikit-learn's classes, and what it takes to train it as Novikoff did. */
export interface Estimator {
  call: string;
  remarks?: string[];
  /** A step of the pipeline that it needs before it. */
  before?: string;
  /** In place of a plain `fit`: the lines that train the variable `name` on the points `X`. */
  fit?: (name: string, X: string) => string[];
}
