// The library's plain values. Indices count from 0.

/** Labelled points: rows of coordinates, or one row-major array with its width. Each label is +1 or −1. */
export type Data = Points & { y: ArrayLike<number> };
export type Points = { x: readonly ArrayLike<number>[]; features?: number } | { x: Float64Array; features: number };

/** The plane w·x + b = 0. */
export interface Plane {
  w: number[];
  b: number;
}

export interface CheckOptions {
  /** η, with 0 < η ≤ 1. Default 1. */
  rate?: number;
  /** The most passes over the data. Default: 1,000, and far more for separable data. */
  maxEpochs?: number;
  /** False keeps the perceptron's plane through the origin. Default true. */
  bias?: boolean;
}

export type Order = 'cyclic' | 'first' | 'shuffled' | 'random' | 'worst' | 'manual';

export interface PerceptronOptions extends CheckOptions {
  /** Default 'cyclic'. */
  order?: Order;
  /** The points to visit, for the order 'manual'. */
  picks?: ArrayLike<number>;
  /** Default 'zero'. */
  start?: 'zero' | 'random' | { w: ArrayLike<number>; b?: number };
  /** Fixes the random start and the random orders. Default 1. */
  seed?: number;
}

/**
 * Why a run ended: no mistake is left; it met its cap; the picks of a manual order ran out; or its numbers left the
 * range of doubles.
 */
export type Stop = 'converged' | 'cap' | 'waiting' | 'range';

export interface PerceptronResult extends Plane {
  converged: boolean;
  stop: Stop;
  mistakes: number;
  visits: number;
  epochs: number;
}

export interface NovikoffBound {
  /** R = max ‖x̂ᵢ‖. */
  radius: number;
  /** The margin that `separator` reaches on x̂ = (x, 1). */
  gamma: number;
  /** The most mistakes that any order can make. Always valid; Infinity if it is beyond the range of doubles. */
  bound: number;
  /** u, the best unit separator. */
  separator: Plane;
  /** False if γ is proved only to be a lower bound, so that `bound` may be larger than it need be. */
  exact: boolean;
}

export interface HardMarginSvm extends Plane {
  margin: number;
  alpha: number[];
  supportVectors: number[];
  /** False if the plane separates but is not proved to be the best. */
  exact: boolean;
}

/** Weights ≥ 0 with Σ weight·y·x = 0, which no separable data has. */
export interface Witness {
  /** They sum to 1 in each class; or to 1 in all, with `throughOrigin`. */
  weights: number[];
  /** The classes can be separated, but not by a plane through the origin. */
  throughOrigin: boolean;
  /** The hulls come within rounding error of each other, so doubles cannot decide. */
  undecided: boolean;
}

export type MaxMarginResult = ({ separable: true } & HardMarginSvm) | { separable: false; witness: Witness };

export type Report = {
  points: number;
  features: number;
  classes: { positive: string; negative: string };
  perceptron: PerceptronResult;
} & ({ separable: true; novikoff: NovikoffBound; svm: HardMarginSvm } | { separable: false; witness: Witness });
