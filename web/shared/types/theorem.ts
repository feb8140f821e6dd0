// A learner's own theorem, beside its run.
import type { Plane } from './models';
import type { Witness } from './results';

export interface TheoremOption {
  /** Also solve for R and γ, and return the learner's own `theorem`. For Pegasos it has the exact optimum. */
  theorem?: boolean;
}

export type TheoremName = 'novikoff' | 'margin' | 'passive-aggressive' | 'multiclass';

/** On separable data, in any order, `count` ≤ `limit`. */
export interface Guarantee {
  name: TheoremName;
  separable: true;
  /** The field of the result that the limit is on. */
  counted: 'mistakes' | 'updates' | 'squaredLosses';
  count: number;
  limit: number;
  /** How the limit is found, such as '(R² + 2θ/η)/γ²'. */
  formula: string;
  /** R = max ‖x̂ᵢ‖ */
  radius: number;
  /** For the multi-class perceptron, it is the best least lead (ŵ_y − ŵ_r)·x̂ with Σ‖ŵ_c‖² = 1. */
  gamma: number;
  /** False if γ is proved only from below, so that the limit may be larger than it need be. */
  exact: boolean;
  /** The margin perceptron converges with a `margin` of at least this, γθ/(2θ + ηR²). */
  leastMargin?: number;
  /** The unit vector that reaches γ, unless there is a kernel. */
  separator?: Plane;
  /** In its place, the multi-class perceptron has one for each class. */
  separators?: Plane[];
}

/** With these weights, which sum to 1, the leads of the points over their rivals sum to 0 whatever the ŵ_c are. */
export interface KeslerWitness extends Witness {
  constraints: { point: number; rival: number; weight: number }[];
}

/** The learner has none, or its γ is out of reach. */
export interface NoTheorem {
  name: TheoremName | 'none';
  separable?: undefined;
  reason: string;
  /** The least value of the objective that Pegasos descends. */
  optimum?: number;
}

export type OwnTheorem =
  Guarantee | { name: TheoremName; separable: false; witness: Witness | KeslerWitness } | NoTheorem;
