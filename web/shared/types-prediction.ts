// The plain values of predicting and testing.
import type { DualModel, Plane, Rows } from './types';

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

/** A decision function. The result of any training on two classes is one, and stays one through JSON. */
export type Model = (Plane | DualModel) &
  Preparation & {
    /** The negative class and the positive one, if they are not −1 and 1. */
    classLabels?: ClassLabel[];
  };

/** One class as +1 against another, or without `negative` against the rest. Both are indices into `classLabels`. */
export type BinaryModel = (Plane | DualModel) & { positive: number; negative?: number };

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

export interface Prediction {
  /** f(x) */
  scores: number[];
  /** sign(f), with sign(0) = +1. */
  labels: number[];
  /** For each point, in the order of the model's `support`. With b they sum to its score. */
  terms?: Term[][];
}

export interface Evaluation {
  accuracy: number;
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

/** Each part is data in its own right, with the `indices` that its points had. */
export type Split = Record<'train' | 'test', Rows & { indices: number[] }>;
