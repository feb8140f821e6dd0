// The options and results of train, crossValidate and tune.
import type {
  Algorithm,
  AllOptions,
  BinaryModel,
  ClassCounts,
  ClassLabel,
  Controls,
  DualSolution,
  HardMarginSvm,
  ManyClassModel,
  Model,
  OwnTheorem,
  PassiveAggressiveResult,
  Plane,
  PocketResult,
  SmoResult,
  Stop,
  TheoremOption,
  TraceOption,
  VoteModel,
  Warning,
} from '../../shared/types';

/** One object for every learner, as a scene has it. A learner ignores the settings that it does not use. */
export interface Settings extends Omit<AllOptions, 'C'> {
  /** Default: 'perceptron'. */
  algorithm?: Algorithm;
  C?: number | 'Infinity';
}

/** What the learners' own methods give, each where it applies. */
type Findings = Partial<
  Omit<PocketResult & HardMarginSvm & DualSolution & VoteModel, 'stop' | 'trace'> &
    Pick<PassiveAggressiveResult, 'squaredLosses'> &
    Omit<SmoResult, 'stop' | 'trace'> & { separable: boolean; trace: object[]; byClass: Plane[] }
>;

interface Ended {
  converged: boolean;
  stop: Stop | 'not-separable';
}

export type BinaryResult = Model & Findings & Ended & { warnings: Warning[] };

/** `stop` is the gravest of the models'. Each model's indices count within the points of its own problem. */
export interface ManyClassResult extends ManyClassModel, Ended {
  models: (BinaryModel & Findings & Ended)[];
  warnings: Warning[];
  /** The points that are a support vector of some model. */
  supportVectors?: number[];
  /** Summed over the models of an online learner. */
  mistakes?: number;
  updates?: number;
  /** The multi-class perceptron makes one run, so the counts are that run's, and these are added. */
  visits?: number;
  epochs?: number;
  byClass?: Plane[];
  theorem?: OwnTheorem;
  trace?: object[];
}

export type TrainOptions = TraceOption & TheoremOption & Controls;
export type TrainResult = BinaryResult | ManyClassResult;

export interface FoldOptions extends Controls {
  /** So many stratified folds, one for each point, or each point's fold from 0. Default 5. */
  folds?: number | 'leave-one-out' | ArrayLike<number>;
  /** It deals the points into the folds. Default 1. */
  seed?: number;
}

/** The counts are over all the points that have been predicted. */
export interface CrossValidation extends Omit<ClassCounts, 'accuracy'> {
  /** False if it was stopped. */
  complete: boolean;
  /** Null if it was stopped before the first prediction. */
  accuracy: number | null;
  /** In the data's order, each by the model that did not see it. Null where it was stopped before that. */
  predictions: (ClassLabel | null)[];
  /** Each point's fold. */
  folds: number[];
  /** Of each fold. */
  accuracies: number[];
  /** The folds in which a run met its cap. */
  unconverged: number;
  /** For leave-one-out with an SVM: how many the model of all the points has. */
  supportVectors?: number;
  /** Those over N, which limits the share of errors. */
  bound?: number;
  /** False if scaling, gamma, weights or filling are fitted again without each point, which the proof does not allow. */
  boundIsProved?: boolean;
}

/** It has each of the two that is searched. */
export interface GridPoint {
  C?: number;
  gamma?: number;
}

export interface TuneOptions extends FoldOptions {
  /**
   * The values to try. A setting that is left out keeps its value. 'usual', as without a grid, is the range of LIBSVM's
   * guide: C = 2⁻⁵, 2⁻³, …, 2¹⁵, and for the RBF kernel gamma = 2⁻¹⁵, 2⁻¹³, …, 2³.
   */
  grid?: Partial<Record<keyof GridPoint, ArrayLike<number> | 'usual'>>;
}

export interface Cell extends GridPoint {
  /** By cross-validation. Null if some fold has no model. */
  accuracy: number | null;
  /** Every run in it did. */
  converged: boolean;
}

export interface Tuning {
  /** False if it was stopped. */
  complete: boolean;
  /** Those that are done, by rising C and then gamma. */
  cells: Cell[];
  /** The first of the most accurate. Null if it was stopped before any. */
  best: Cell | null;
  /** The search is complete, and the accuracy still rises towards the edge of the grid where the best is. */
  bestOnEdge: boolean;
  /** The settings with the best cell's values, ready for `train`. */
  settings: Settings | null;
  /** The cells that were not reached, coarse ones first. */
  pending: GridPoint[];
}
