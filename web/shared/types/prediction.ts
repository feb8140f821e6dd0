// The plain values of predicting and testing.
import type { Points, Rows } from './data';
import type { DualModel, Plane, VoteModel } from './models';
import type { Controls } from './options';

/** xⱼ ← (xⱼ − shiftⱼ)/scaleⱼ */
export interface Rescaling {
  shift: number[];
  scale: number[];
}

/** What a point goes through before it is scored, in this order. */
export interface Preparation {
  /** Each feature's training mean, which takes the place of a missing value. */
  fill?: number[];
  featureMap?: string;
  /** Fitted to the training points. The weights and the support vectors are in the scaled coordinates. */
  scaling?: Rescaling;
}

export type ClassLabel = number | string;

/** y holds any numbers or strings, or indices into `classNames`. */
export type LabelledData = Points & { y: ArrayLike<ClassLabel>; classNames?: readonly ClassLabel[] };

/** A decision function. The result of any training on two classes is one, and stays one through JSON. */
export type Model = (Plane | DualModel | VoteModel) &
  Preparation & {
    /** The negative class and the positive one, if they are not −1 and 1. */
    classLabels?: ClassLabel[];
  };

/** One class as +1 against another, or without `negative` against the rest. Both are indices into `classLabels`. */
export type BinaryModel = (Plane | DualModel | VoteModel) & { positive: number; negative?: number };

export interface ManyClassModel extends Preparation {
  classLabels: ClassLabel[];
  /** The most votes win, or the largest score. A tie goes to the earlier class. */
  multiclass: 'one-vs-one' | 'one-vs-rest';
  models: BinaryModel[];
}

export type Classifier = Model | ManyClassModel;

/** One support vector's share of f(x). */
export interface Term {
  alpha: number;
  /** K(xᵢ, x) */
  kernel: number;
  /** αᵢyᵢK(xᵢ, x) */
  value: number;
}

/** coefficient · x₁^powers[0] · x₂^powers[1] ⋯ */
export interface Monomial {
  powers: number[];
  coefficient: number;
}

export interface PredictOptions extends Controls {
  /** Add each support vector's share, for two classes. */
  terms?: boolean;
}

export interface Prediction<Label = number> {
  /** f(x), which for a vote is the votes for less those against. With many classes, the predicted class's own score. */
  scores: number[];
  /** sign(f), with sign(0) = +1; or the model's `classLabels`, if it has them. */
  labels: Label[];
  /**
   * With many classes, each point's score for each. Against the rest it is that class's f. One against one it is the
   * class's votes, plus the sum s of its f as s/3(|s| + 1).
   */
  classScores?: number[][];
  /** For each point, in the order of the model's `support`. With b they sum to its score. */
  terms?: Term[][];
}

/** Each list is in the order of `classLabels`. */
export interface ClassCounts {
  accuracy: number;
  correct: number;
  total: number;
  classLabels: ClassLabel[];
  /** The confusion table: `table[a][p]` points of class a are predicted as p. */
  table: number[][];
  /** Of the points predicted as a class, the share that are of it. Null where none is predicted so. */
  precision: (number | null)[];
  /** Of the points of a class, the share that are predicted as it. Null where it has none. */
  recall: (number | null)[];
}

export interface RocCurve {
  /** The chance that a positive point outscores a negative one, a tie counting half. */
  area: number;
  /** The false and the true positive rate, from [0, 0] to [1, 1]. */
  corners: [number, number][];
}

export interface ManyClassEvaluation extends ClassCounts {
  /** Each class against the rest, by its own score. Null for one that has no points, or all of them. */
  rocByClass: (RocCurve | null)[];
}

export interface Evaluation extends ClassCounts {
  /** Null unless the data has both classes. */
  roc: RocCurve | null;
  confusion: { truePositive: number; falseNegative: number; falsePositive: number; trueNegative: number };
  /** The points with y·f ≤ 0. A positive point with f = 0 is one, though its prediction is right. */
  errors: number;
  /** The perceptron's loss: −Σ y·f over those points. */
  loss: number;
}

export interface Margins {
  /** y(w·x + b) for each point. */
  functional: number[];
  /** Those over ‖w‖: signed distances. */
  geometric: number[];
  /** ‖w‖ */
  norm: number;
  /** The point with the least margin. */
  closest: number;
  /** Its geometric margin. */
  margin: number;
}

export interface SplitOptions {
  /** From 0 to 1. Default 0.25. Each class keeps a point to train on. */
  testShare?: number;
  /** Default 1. */
  seed?: number;
}

/** Data in its own right, with the `indices` that its points had. It has each of the last four that the whole had. */
export interface Part<Label = number> extends Omit<Rows, 'y'> {
  y: Label[];
  indices: number[];
  classNames?: ClassLabel[];
  classes?: { positive: string; negative: string };
  missing?: number[];
  unseen?: number[];
}

export type Split<Label = number> = Record<'train' | 'test', Part<Label>>;
