import type { Homework } from '../homework/types';
import type { LearnerMethods } from '../shared/tables';
import type { CheckOptions, Data, DualModel, Kernel, Plane, Points, Report } from '../shared/types';
import type { Evaluation, Margins, Model, Monomial, Prediction, Split, SplitOptions } from '../shared/types-prediction';
import type { Laboratory } from './lab-types';

/** Every method is synchronous, keeps no state, and throws a NovikoffError for input that it cannot use. */
export interface Novikoff extends LearnerMethods, Laboratory, Homework {
  /** The cyclic perceptron from zero, beside Novikoff's bound and the hard-margin SVM, or the proof of no margin. */
  check(data: Data, options?: CheckOptions): Report;

  /** f(x) and its sign. `terms` adds each support vector's share. */
  predict(model: Model, points: Points, options?: { terms?: boolean }): Prediction;
  evaluate(model: Model, data: Data): Evaluation;
  margins(plane: Plane, data: Data): Margins;
  /** A polynomial kernel's f(x), multiplied out: the highest degree first, and the constant last. */
  polynomial(model: DualModel): Monomial[];
  /** Holds out a seeded share of each class. */
  split(data: Data, options?: SplitOptions): Split;
  /** G = [K(xᵢ, xⱼ)], for up to 4,096 points. */
  gram(points: Points, options?: { kernel?: Kernel }): number[][];
}
