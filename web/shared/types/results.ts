// What the learners give.
import type { Data } from './data';
import type { DualSolution, Plane, VoteModel } from './models';
import type { Algorithm, OptionsOf } from './options';
import type { LabelledData, ManyClassModel, Model } from './prediction';
import type { OwnTheorem } from './theorem';

/** Why a model is less than it seems. The message names the remedy. */
export interface Warning {
  code:
    | 'narrow-kernel'
    | 'unscaled'
    | 'short-of-optimum'
    | 'rounded-plane'
    | 'wide-ranges'
    | 'mostly-support'
    | 'one-class'
    | 'direct-solver';
  message: string;
}

/** What `check` knows while its perceptron is still running. */
export type EarlyVerdict = { separable: true; novikoff: NovikoffBound } | { separable: false; witness: Witness };

/**
 * Why a run ended: no mistake is left; it met its cap; the picks of a manual order ran out; its numbers left the range
 * of doubles; or it met its time limit.
 */
export type Stop = 'converged' | 'cap' | 'waiting' | 'range' | 'stopped';

export interface Run {
  converged: boolean;
  stop: Stop;
  /** The visits that found y·f(x) ≤ 0. */
  mistakes: number;
  /** The visits that changed the weights. For a perceptron these are the mistakes. */
  updates: number;
  visits: number;
  epochs: number;
  /** With the option of that name. */
  theorem?: OwnTheorem;
}

export interface Mistake {
  point: number;
  /** f(x) before the correction. */
  score: number;
  /** The visits so far. */
  visits: number;
}

export interface PerceptronResult extends Plane, Run {
  /** Each mistake, with w and b after its correction. */
  trace?: (Mistake & Plane)[];
}

export interface DualPerceptronResult extends DualSolution, Run {
  warnings: Warning[];
  /** Each mistake, with that point's α and b after its correction; and w, for the linear kernel. */
  trace?: (Mistake & { alpha: number; b: number; w?: number[] })[];
}

/** w and b are the kept weights. The counts and the trace are those of the perceptron underneath. */
export interface KeptResult extends PerceptronResult {
  /** The points that the kept weights get wrong. */
  errors: number;
  last: Plane;
}

export interface PocketResult extends KeptResult {
  /** The mistake after which the pocket was last filled. */
  keptAt: number;
}

/** With a kernel, the mean is a dual model, whose α are the means of the dual perceptron's. */
export interface KernelAveragedResult extends DualPerceptronResult {
  errors: number;
  last: DualSolution;
}

export interface VotedResult extends VoteModel, Run {
  /** The training points that are the vote's rows. */
  supportVectors: number[];
  /** The training points that the vote gets wrong, or is tied on. */
  errors: number;
  last: Plane | DualSolution;
  /** The perceptron's steps. `count` is the c of the weights after each. */
  trace?: (Mistake & { count: number; b: number; w?: number[]; alpha?: number })[];
}

/** An update of a learner that also updates on some points that are right. */
export interface Update extends Mistake, Plane {
  mistake: boolean;
}

export interface MarginPerceptronResult extends Plane, Run {
  /** min y·ŵ·x̂/‖ŵ‖, with ŵ = (w, b). Its best value is Novikoff's γ, and not the SVM's margin. */
  margin: number;
  trace?: Update[];
}

export interface PassiveAggressiveResult extends Plane, Run {
  /** Σℓ² over the updates. */
  squaredLosses: number;
  /** `loss` is ℓ = 1 − y·f(x) before the step, and `tau` is min(C, ℓ/‖x̂‖²). */
  trace?: (Update & { loss: number; tau: number })[];
}

export interface PegasosResult extends Plane, Run {
  /** ½‖w‖² + CΣξ */
  objective: number;
  /** The point pulls on w only if its hinge `loss` is above 0. `stepSize` is 1/(λt) = CN/t. */
  trace?: (Update & { loss: number; stepSize: number })[];
}

/** The point's own class gains ηx̂, and the rival loses it. Both are places among the classes. */
export interface ClassUpdate {
  point: number;
  class: number;
  rival: number;
  /** (ŵ_y − ŵ_r)·x̂ before the step. */
  lead: number;
  visits: number;
  /** After the step. */
  byClass: Plane[];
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
  /** The points that w and b get wrong. Only their rounding to doubles can cause any, and then there is a warning. */
  errors: number;
  warnings: Warning[];
}

/** Weights ≥ 0 with Σ weight·y·x = 0, which no separable data has. */
export interface Witness {
  /** They sum to 1 in each class; or to 1 in all, with `throughOrigin`. */
  weights: number[];
  /** The classes can be separated, but not by a plane through the origin. */
  throughOrigin: boolean;
  /** The sum is 0 only to within rounding error: the hulls meet, or any gap is too narrow for doubles. */
  undecided: boolean;
  /** What the witness proves, in a sentence. */
  message: string;
}

/** The point deepest inside the band is taken in, and the SVM is solved again on it and the support vectors. */
export interface Admission extends Plane {
  point: number;
  /** y·f(x) before. */
  functionalMargin: number;
  margin: number;
  supportVectors: number[];
}

export type MaxMarginResult =
  ({ separable: true; trace?: Admission[] } & HardMarginSvm) | { separable: false; witness: Witness };

export type Report = {
  points: number;
  features: number;
  classes: { positive: string; negative: string };
  perceptron: PerceptronResult;
} & ({ separable: true; novikoff: NovikoffBound; svm: HardMarginSvm } | { separable: false; witness: Witness });

/** Where a point stands to the band. 'touching' is on the margin with α = 0; 'violating' is not optimal yet. */
export type Role = 'outside' | 'touching' | 'support' | 'bounded' | 'wrong-side' | 'violating';

/** The residual of each optimality condition, 0 at the optimum. */
export interface Kkt {
  /** ‖w − Σ αyx‖ */
  stationarity: number;
  /** |Σ αy| */
  balance: number;
  /** How far any α is outside [0, C]. */
  box: number;
  /** max (1 − y·f) over the points with α < C. */
  feasibility: number;
  /** max (y·f − 1) over the points with α > 0. */
  complementarity: number;
  roles: Role[];
}

/** The second multiplier is solved for and clipped to [low, high], and the first follows. */
export interface PairStep {
  points: [number, number];
  /** α */
  before: [number, number];
  after: [number, number];
  /** E = f(x) − y, before the step. */
  errors: [number, number];
  /** K₁₁ + K₂₂ − 2K₁₂ */
  curvature: number;
  /** α₂ + y₂(E₁ − E₂)/curvature */
  unclipped: number;
  low: number;
  high: number;
  /** The rise in the dual's value. */
  gain: number;
  /** After the step. */
  b: number;
  w?: number[];
}

/** Without a bias, SMO optimises one multiplier at a time. */
export interface SingleStep {
  point: number;
  /** α */
  before: number;
  after: number;
  /** The dual's slope along this α. */
  gradient: number;
  curvature: number;
  /** α + gradient/curvature, which is clipped to [0, high]. */
  unclipped: number;
  high: number;
  gain: number;
  b: number;
  w?: number[];
}

export interface SmoResult extends DualSolution {
  converged: boolean;
  stop: 'converged' | 'cap' | 'range' | 'not-separable' | 'stopped';
  steps: number;
  /** The dual's value, Σα − ½‖w‖², which is maximised. */
  objective: number;
  /** ½‖w‖² + CΣξ. The optimum lies between `objective` and this. */
  primal: number;
  /** The duality gap, as a share of `primal`. */
  gap: number;
  /** Σξ */
  slack: number;
  /** Like `objective`, `primal` and `slack`, it is measured on the model that is returned. */
  kkt: Kkt;
  warnings: Warning[];
  /** For a linear or polynomial hard margin on data that has none. */
  witness?: Witness;
  /** Without a bias, each is a `SingleStep`. */
  trace?: PairStep[] | SingleStep[];
}

export interface SoftMarginResult extends Omit<SmoResult, 'trace'> {
  w: number[];
  /** It is solved in one step, of so many interior-point iterations. */
  trace?: (Plane & { iterations: number })[];
}

/** With two classes, w and b are ŵ₊ − ŵ₋. With more, it is a model of one against the rest. */
export type MulticlassResult = ((Plane & Model) | ManyClassModel) &
  Run & {
    /** Each class's weights, in the order of `classLabels`. */
    byClass: Plane[];
    warnings: Warning[];
    trace?: ClassUpdate[];
  };

interface Results {
  dual: DualPerceptronResult;
  pocket: PocketResult;
  averaged: KeptResult;
  voted: VotedResult;
  'margin-perceptron': MarginPerceptronResult;
  'passive-aggressive': PassiveAggressiveResult;
  pegasos: PegasosResult;
  svm: MaxMarginResult;
  smo: SmoResult;
  'soft-svm': SoftMarginResult;
}

/** Any other learner gives a plane and the counts of its run. */
export type ResultOf<Id extends Algorithm> = Id extends keyof Results ? Results[Id] : PerceptronResult;

interface Overloaded {
  averaged: {
    (data: Data, options?: OptionsOf<'averaged'> & { kernel?: { type: 'linear' } }): KeptResult;
    (data: Data, options?: OptionsOf<'averaged'>): KeptResult | KernelAveragedResult;
  };
  'multiclass-perceptron': (data: LabelledData, options?: OptionsOf<'multiclass-perceptron'>) => MulticlassResult;
}

export type Train<Id extends Algorithm> = Id extends keyof Overloaded
  ? Overloaded[Id]
  : (data: Data, options?: OptionsOf<Id>) => ResultOf<Id>;
