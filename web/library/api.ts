import type { Homework } from '../homework/types';
import type { LearnerMethods } from '../shared/tables';
import type {
  CheckOptions,
  Classifier,
  ClassLabel,
  Controls,
  Data,
  DualModel,
  Evaluation,
  Kernel,
  LabelledData,
  ManyClassEvaluation,
  Margins,
  Model,
  Monomial,
  Plane,
  Points,
  Prediction,
  PredictOptions,
  Report,
  Split,
  SplitOptions,
} from '../shared/types';
import type { Experiments } from './types/experiments';
import type { Laboratory } from './types/laboratory';
import type {
  CrossValidation,
  FoldOptions,
  Settings,
  TrainOptions,
  TrainResult,
  TuneOptions,
  Tuning,
} from './types/training';

/** Every method is synchronous, keeps no state, and throws a NovikoffError for input that it cannot use. */
export interface Novikoff extends LearnerMethods, Laboratory, Experiments, Homework {
  /** The cyclic perceptron from zero, beside Novikoff's bound and the hard-margin SVM, or the proof of no margin. */
  check(data: Data, options?: CheckOptions): Report;
  /** Any learner, on up to 100 classes. */
  train(data: LabelledData, settings?: Settings & TrainOptions): TrainResult;
  /** Predicts each fold by a model that is filled, scaled and trained on the other folds alone. */
  crossValidate(data: LabelledData, settings?: Settings & Controls, options?: FoldOptions): CrossValidation;
  /** Cross-validates a grid of C and gamma. With no `algorithm`, it scales to [−1, 1] and tunes an RBF SVM. */
  tune(data: LabelledData, settings?: Settings & Controls, options?: TuneOptions): Tuning;

  /** f(x) and its sign. */
  predict(model: Model & { classLabels?: undefined }, points: Points, options?: PredictOptions): Prediction;
  /** The scores, and the labels that the model was trained with. */
  predict(model: Classifier, points: Points, options?: PredictOptions): Prediction<ClassLabel>;
  evaluate(model: Model, data: LabelledData, options?: Controls): Evaluation;
  evaluate(model: Classifier, data: LabelledData, options?: Controls): Evaluation | ManyClassEvaluation;
  margins(plane: Plane, data: Data): Margins;
  /** A polynomial kernel's f(x), multiplied out: the highest degree first, and the constant last. */
  polynomial(model: DualModel): Monomial[];
  /** Holds out a seeded share of each class. */
  split(data: Data, options?: SplitOptions): Split;
  split(data: LabelledData, options?: SplitOptions): Split<ClassLabel>;
  /** G = [K(xᵢ, xⱼ)], for up to 4,096 points. */
  gram(points: Points, options?: { kernel?: Kernel }): number[][];
}

interface PromiseOptions {
  signal?: AbortSignal;
  /** The most threads that share a call's folds, cells, binary problems or trials. The result is the same for any. */
  workers?: number;
}

type WithSignal<Args> = { [Place in keyof Args]: Args[Place] | (Args[Place] & PromiseOptions) };

/** The same methods as promises, whose options may have a `signal` and `workers`. */
export type Promised<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Result
    ? (...args: WithSignal<Args>) => Promise<Result>
    : never;
};
