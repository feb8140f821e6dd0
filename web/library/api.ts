import type { Laboratory } from './lab-types';
import type {
  CheckOptions,
  Data,
  DualPerceptronOptions,
  DualPerceptronResult,
  KeptResult,
  Kernel,
  MaxMarginResult,
  PerceptronOptions,
  PerceptronResult,
  Plane,
  PocketResult,
  Points,
  Report,
  SmoOptions,
  SmoResult,
  TraceOption,
} from './types';
import type { Evaluation, Margins, Model, Prediction, Split, SplitOptions } from './types-prediction';

/** Every method is synchronous, keeps no state, and throws a NovikoffError for input that it cannot use. */
export interface Novikoff extends Laboratory {
  /** The cyclic perceptron from zero, beside Novikoff's bound and the hard-margin SVM, or the proof of no margin. */
  check(data: Data, options?: CheckOptions): Report;
  perceptron(data: Data, options?: PerceptronOptions): PerceptronResult;
  /** The same mistakes as `perceptron` from a zero start, counted in α; and with any kernel. */
  dualPerceptron(data: Data, options?: DualPerceptronOptions): DualPerceptronResult;
  /** The perceptron's weights with the fewest errors. */
  pocket(data: Data, options?: PerceptronOptions): PocketResult;
  /** The mean of the perceptron's weights after each visit. */
  averaged(data: Data, options?: PerceptronOptions): KeptResult;
  /** The linear hard-margin SVM, by the exact solver. */
  maxMargin(data: Data, options?: TraceOption): MaxMarginResult;
  /** The SVM with any kernel and a soft or a hard margin, by sequential minimal optimisation. */
  smo(data: Data, options?: SmoOptions): SmoResult;

  /** f(x) and its sign. `terms` adds each support vector's share. */
  predict(model: Model, points: Points, options?: { terms?: boolean }): Prediction;
  evaluate(model: Model, data: Data): Evaluation;
  margins(plane: Plane, data: Data): Margins;
  /** Holds out a seeded share of each class. */
  split(data: Data, options?: SplitOptions): Split;
  /** G = [K(xᵢ, xⱼ)], for up to 4,096 points. */
  gram(points: Points, options?: { kernel?: Kernel }): number[][];
}
