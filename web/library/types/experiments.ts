// The options and results of the experiments on generalisation.
import type { Algorithm, Controls, LabelledData, Model, Plane, Stop } from '../../shared/types';
import type { Settings } from './training';

export interface Experiments {
  /** The very points that the playground generates from this recipe. */
  generate(recipe: Recipe): GeneratedData;
  /** Fresh points from the same target and distribution, with the same noise. Default 1,000. */
  testPoints(recipe: Recipe, options?: { points?: number }): GeneratedData;
  /** The line that labels a recipe's points. Null for a shape that has none. */
  target(recipe: Recipe): Target | null;
  /** Where a plane and that line give different labels, exactly. The plane may have been trained with scaling. */
  disagreement(plane: Model, recipe: Recipe): Disagreement;
  /** One or two learners, many times: on fresh data from a recipe, or in fresh orders. */
  repeat(points: Recipe | LabelledData, learners?: OneOrTwoLearners, options?: RepeatOptions): RepeatResult;
  /** Training and test error against the step. A perceptron gives its last weights, pocket, average and vote. */
  stepCurves(points: Recipe | LabelledData, settings?: Settings, options?: StepCurveOptions): StepCurves;
  /** Training and test error against N: on fresh data from a recipe, or on growing subsets. */
  learningCurve(
    points: Recipe | LabelledData,
    learners?: OneOrTwoLearners,
    options?: LearningCurveOptions,
  ): LearningCurve;
}

export type OneOrTwoLearners = Settings | readonly Settings[];

export interface Recipe {
  /** 'target' is uniform in [−1, 1]², and labelled by the line through two more such points. */
  shape: 'target' | 'two-sides' | 'clusters' | 'xor' | 'circles' | 'moons';
  /** Default 40. */
  points?: number;
  /** Half the width of the empty band between the classes, up to 2. 'target' has none. Default 0.5. */
  margin?: number;
  /** It is added to both coordinates. Default 0. */
  offset?: number;
  /** The share of the labels that are flipped. Default 0. */
  noise?: number;
  /** Default 1. Fresh data has each trial's seed in its place. */
  seed?: number;
}

export interface GeneratedData {
  x: number[][];
  y: number[];
  features: number;
}

/** Its corners, anticlockwise. */
export type Polygon = [number, number][];

/** ‖w‖ = 1. */
export interface Target extends Plane {
  /** Where the points are drawn from: the square, or a rectangle on each side of the empty band. */
  region: Polygon[];
  /** False for the clusters, which the rectangles only enclose. */
  uniform: boolean;
}

export interface Disagreement {
  polygons: Polygon[];
  area: number;
  /** Of the region's area. */
  share: number;
  /** The chance of being wrong on a fresh point: noise + (1 − 2·noise)·share. Null unless the points are uniform. */
  error: number | null;
}

export interface Summary {
  count: number;
  mean: number;
  /** Of the mean. Null for a single value. */
  standardError: number | null;
  median: number;
  least: number;
  most: number;
}

export interface Distribution extends Summary {
  /** from ≤ value < to. Two learners have the same bins, and the last may be wider, to take a long tail. */
  histogram: { from: number; to: number; trials: number; unconverged: number }[];
}

/** The errors are shares, from 0 to 1. Null where a measure does not apply, such as an SVM's mistakes. */
export type Measures<Value> = Record<
  'updates' | 'mistakes' | 'trainingError' | 'testError' | 'supportVectors',
  Value | null
>;

/** 'area' is exact. 'unused-points' are the training points that a subset leaves out. */
export type TestedOn = 'nothing' | 'area' | 'fresh-points' | 'test-points' | 'unused-points';

export interface TestOptions extends Controls {
  /** Points to test on, unless the data is fresh. */
  test?: LabelledData;
  /** How many a recipe generates, where the error is not found exactly. Default 1,000, and 2,000 for `stepCurves`. */
  testPoints?: number;
}

export interface RepeatOptions extends TestOptions {
  /** Default: 'data' for a recipe, and otherwise 'orders'. */
  fresh?: 'data' | 'orders';
  /** Default 1,000. */
  trials?: number;
  /** The default, 1, gives the trials the seeds 1, 2, 3, …, and 2 gives them 100,001, … */
  seed?: number;
}

export interface TrialRun extends Measures<number> {
  /** Of the learner, and of fresh data. */
  seed: number;
  converged: boolean;
  stop: Stop | 'not-separable';
}

/** How many of a learner's runs ended in each way. Those with no hard margin are in no summary, and the rest are. */
export interface Endings {
  algorithm: Algorithm;
  /** The cap that the experiment set, so that its trials take seconds. Null if it set none. */
  maxEpochs: number | null;
  converged: number;
  capped: number;
  notSeparable: number;
  outOfRange: number;
}

export interface RepeatedLearner extends Endings, Measures<Distribution> {
  /** With a run's `seed` in place of their own, `train` makes that run again. */
  settings: Settings;
  runs: TrialRun[];
}

/** The trials in which the first learner's value is lower than the second's, the same, and higher. */
export interface HeadToHead {
  wins: number;
  ties: number;
  losses: number;
  /** The first's value less the second's, trial by trial. */
  difference: Summary;
}

export interface RepeatResult {
  /** False if it was stopped, and has only the trials that had ended. */
  complete: boolean;
  trials: number;
  fresh: 'data' | 'orders';
  testedOn: TestedOn;
  learners: RepeatedLearner[];
  /** Null for one learner. */
  comparison: Measures<HeadToHead> | null;
  csv: string;
}

export interface StepCurveOptions extends TestOptions {
  /** The most steps that are measured. Default 300. */
  samples?: number;
}

export interface StepCurves {
  /** False if it was stopped. */
  complete: boolean;
  testedOn: TestedOn;
  /** Each is measured just after its step, and the last of the run at its end. */
  steps: number[];
  /** A perceptron has the first four, or no pocket with a kernel. Any other learner has its `own`. */
  curves: Partial<
    Record<'last' | 'pocket' | 'average' | 'vote' | 'own', { trainingError: number[]; testError: number[] | null }>
  >;
  /** Of the whole run. Without `maxEpochs`, the curves end sooner if following every vote would take too long. */
  totalSteps: number;
  converged: boolean;
  stop: Stop;
  csv: string;
}

export interface LearningCurveOptions extends TestOptions {
  /** Default: 'generated' for a recipe, and otherwise 'subsets'. */
  draw?: 'generated' | 'subsets';
  /** Rising. Default: 5, 10, 20, 50, … */
  sizes?: ArrayLike<number>;
  /** Trials at each size. Default 100. */
  repeats?: number;
  seed?: number;
}

export interface LearningCurve {
  /** False if it was stopped. The sizes take turns, so they then have nearly the same number of trials. */
  complete: boolean;
  testedOn: TestedOn;
  rows: {
    points: number;
    trials: number;
    learners: (Endings & Measures<Summary>)[];
    comparison: Measures<HeadToHead> | null;
  }[];
  csv: string;
}
