// The decision functions of two classes.
import type { KernelValues } from '../tables';
import type { Rows } from './data';

/** A model that was trained with a feature map is a function of φ(x): its weights and support vectors lie there. */
export interface Mapped {
  featureMap?: string;
  /** With the setting `scale`, φ(x) ends with this. */
  scaling?: { shift: number[]; scale: number[] };
}

/** The plane w·x + b = 0. */
export interface Plane extends Mapped {
  w: number[];
  b: number;
}

/** x·z, (gamma·x·z + coef0)^degree or exp(−gamma·‖x − z‖²). This gamma is LIBSVM's, not Novikoff's margin. */
export interface Kernel extends KernelValues {
  type: NonNullable<KernelValues['type']>;
}

/** A kernel as a setting, where gamma may be left to the data. */
export interface KernelSetting extends Omit<Kernel, 'gamma'> {
  gamma?: number | 'scale';
}

/** f(x) = Σ αᵢyᵢK(xᵢ, x) + b. */
export interface DualModel extends Mapped {
  kernel: Kernel;
  b: number;
  /** The points with α > 0. */
  support: Rows & { alpha: number[] };
  /** Σ αᵢyᵢxᵢ, for the linear kernel. */
  w?: number[];
}

/** f(x) = Σ cₖ·sign(fₖ(x)), where fₖ is the perceptron after k updates, and sign(0) = +1. */
export interface VoteModel extends Mapped {
  kernel: Kernel;
  /** Its rows are the points that caused an update. */
  vote: Rows & {
    /** Each update's point, among those rows. It adds y·K(xᵢ, x) to f, and y to b if there is a `bias`. */
    updates: number[];
    /** cₖ, for the start and for each update: the visits after which those weights were the current ones. */
    counts: number[];
    bias: boolean;
    /** (w₀, b₀)/η, unless it is zero. */
    start?: { w: number[]; b: number };
  };
}

export interface DualSolution extends DualModel {
  /** One for each training point. */
  alpha: number[];
  supportVectors: number[];
}
