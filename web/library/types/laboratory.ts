// The bound laboratory's options and results.
import type { Controls, Data, KernelSetting, PerceptronOptions, Plane, Stop, Witness } from '../../shared/types';
import type { Summary } from './experiments';

/** Each method that takes data needs points of both classes. */
export interface Laboratory {
  /** Novikoff's bound for any start or kernel, without running the perceptron. */
  bound(data: Data, options?: BoundOptions): BoundResult;
  /** The terms of the proof along one run. Data that is not separable gets Freund and Schapire's bound. */
  proof(data: Data, options?: Omit<PerceptronOptions, 'scale' | 'multiclass'> & BoundOptions): ProofResult;
  /** The mistakes in many seeded orders. */
  shuffles(data: Data, options?: ShufflesOptions): ShufflesResult;
  /** The worst order that a beam search finds, on separable data. A worse one may exist. */
  adversary(data: Data, options?: AdversaryOptions): AdversaryResult;
  /** The least, the mean and the most mistakes over every order, proved, on separable data. */
  orders(data: Data, options?: OrdersOptions): OrdersResult;
  /** The loop that the perceptron falls into. Null if it converges, or no weights come back within 1,000 epochs. */
  cycle(data: Data, options?: CycleOptions): Cycle | null;
  /** Mistakes and bound on generated data, as one of its properties changes. */
  sweep(options?: SweepOptions): SweepResult;
  /** The data centred or standardised, with the bound before and after. */
  rescale(data: Data, options?: RescaleOptions): RescaleResult;
}

/** A kernel other than the linear needs the zero start. */
export interface BoundOptions
  extends Pick<PerceptronOptions, 'rate' | 'bias' | 'start' | 'seed' | 'featureMap'>,
    Controls {
  kernel?: KernelSetting;
}

export type BoundForm = 'zero-start' | 'any-start' | 'kernel';

export interface Theorem<Form> {
  form: Form;
  radius: number;
  gamma: number;
  bound: number;
}

export interface SeparableBound extends Theorem<BoundForm> {
  separable: true;
  /** The point that gives R. */
  farthest: number;
  /** The points that fix γ. */
  support: number[];
  /** u; absent in a kernel's feature space. */
  separator?: Plane;
  /** γ is proved to 15 digits, or to 6 with a kernel. Otherwise it is only a lower bound. `bound` holds either way. */
  exact: boolean;
}

export type BoundResult = SeparableBound | { separable: false; witness: Witness };

/** Unless a run converged, `mistakes` is only how far it came. */
export interface Ending {
  mistakes: number;
  converged: boolean;
  stop: Stop;
}

/** floor ≤ along ≤ length ≤ ceiling, after k mistakes. */
export interface ProofStep {
  k: number;
  floor: number;
  /** u·ŵ */
  along: number;
  /** ‖ŵ‖ */
  length: number;
  ceiling: number;
  /** Between ŵ and u, in degrees; null for ŵ = 0. */
  angle: number | null;
  /** It changes from step to step only in the form 'not-separable'. */
  bound: number;
  /** (larger side / smaller side)² for each inequality, from left to right; null unless both are positive. */
  slack: { progress: number | null; direction: number | null; growth: number | null };
}

export interface ProofResult extends Theorem<BoundForm | 'not-separable'>, Ending {
  /** From k = 0: each of the first 128 steps, then about 3% apart, and the last. */
  steps: ProofStep[];
  csv: string;
}

export interface ShufflesOptions extends BoundOptions, Pick<PerceptronOptions, 'maxEpochs'> {
  /** The orders have the seeds 1 to `runs`; `seed` fixes only a random start. Default 1,000. */
  runs?: number;
  /** Points on which to test each run's model. */
  test?: Data;
  /** Whose model that is. All of them make the same mistakes. Default 'perceptron'. */
  algorithm?: 'perceptron' | 'pocket' | 'averaged' | 'voted';
}

export interface SeededRun extends Ending {
  seed: number;
}

export interface ShufflesResult {
  /** False if it met its time limit, and `runs` has only those that had ended. */
  complete: boolean;
  /** Each run's cap. By default the runs share a few seconds' work. */
  maxEpochs: number;
  /** Null if the data is not separable. */
  bound: number | null;
  /** With `test`, each has the share of those points that its model gets wrong. */
  runs: (SeededRun & { testError?: number })[];
  /** Up to 40 bins; each includes both `from` and `to`. */
  histogram: { from: number; to: number; converged: number; unfinished: number }[];
  /** The runs that did not converge. */
  unfinished: number;
  /** Over the runs that converged; null if none did. */
  mistakes: Summary | null;
  /** Over all of the runs; null without `test`. */
  testError: Summary | null;
  csv: string;
}

export interface AdversaryOptions extends BoundOptions {
  /** About how many multiplications to spend. Default 150,000,000. */
  effort?: number;
  /** Where to cut an order off. The default, 2,000,000, is also the most. */
  maxMistakes?: number;
}

export interface AdversaryResult extends Ending {
  /** False if the search met its time limit. */
  complete: boolean;
  /** Each is a mistake. The order 'manual' replays them. */
  picks: number[];
  bound: number;
  csv: string;
}

export interface OrdersOptions extends BoundOptions {
  /** Where to give the search of every order up. The default, 1,000,000, is also the most. */
  maxStates?: number;
}

interface WorstOrder {
  /** The different weights that were met. */
  states: number;
  most: number;
  /** The picks of an order with that many mistakes. The order 'manual' replays them. */
  worst: number[];
  bound: number;
}

export interface ProvedOrders extends WorstOrder {
  complete: true;
  least: number;
  /** Where each step takes any one of the points that are wrong, evenly: the order 'random'. */
  mean: number;
  best: number[];
  /** False if a replay in doubles parts from `best` or `worst`, at a score that is exactly 0 on paper. */
  replays: boolean;
}

/** A limit was met, so `most` is only the most that a beam search found. */
export interface SearchedOrders extends WorstOrder {
  complete: false;
  limit: 'states' | 'memory' | 'effort' | 'digits' | 'kernel' | 'time';
  least: null;
  mean: null;
  best: null;
}

export type OrdersResult = ProvedOrders | SearchedOrders;

export interface CycleOptions extends Omit<BoundOptions, 'kernel'>, Pick<PerceptronOptions, 'firstPoint'> {
  order?: 'cyclic' | 'first' | 'worst';
}

/** w and b are the weights after `first` updates, and they come back after every `period` more. */
export interface Cycle extends Plane {
  first: number;
  period: number;
}

export interface SweepOptions extends Controls {
  /** Default 'margin'. */
  over?: 'margin' | 'offset' | 'points' | 'dimension';
  values?: ArrayLike<number>;
  /** Data sets for each value. Default 7. */
  trials?: number;
  /** Default 100,000. */
  maxEpochs?: number;
}

export interface SweepResult {
  /** False if it met its time limit, and `rows` has only the values that were done. */
  complete: boolean;
  /** Medians over the trials. `mistakes` is null unless they all converged. */
  rows: { value: number; bound: number; mistakes: number | null; runs: SeededRun[] }[];
  /** Least-squares slopes on log axes, for 'offset' of the last two values; null with fewer than two to fit. */
  slopes: { bound: number | null; mistakes: number | null };
  csv: string;
}

export interface RescaleOptions extends BoundOptions {
  /** Default 'standardise'. */
  method?: 'centre' | 'standardise';
}

export interface RescaleResult {
  /** (x − shift) / scale, feature by feature. */
  data: { x: number[][]; y: number[]; features: number };
  shift: number[];
  scale: number[];
  before: BoundResult;
  after: BoundResult;
}
