// Exact answers, their working, the checking of an attempt, and exercises. Indices count from 0.
import type { Algorithm, AllOptions, Data, Rows } from '../shared/types';

/** A fraction in lowest terms, such as '247/2' or '-2'. */
export type Fraction = string;
/** A simplified root, such as '√2/3' or '1/√5', or a fraction. */
export type Root = string;

/** A coordinate may be written as on paper: '1/3'. Names, as `readData` gives them, appear in the working. */
export type ExactData = (Data | { x: readonly (readonly (number | string)[])[]; y: ArrayLike<number> }) & {
  featureNames?: readonly string[];
  classes?: { positive: string; negative: string };
};

/** As in a scene. Without an `algorithm`, C means a soft margin, and a threshold the margin perceptron. */
export interface ExactSettings extends Omit<AllOptions, 'C'> {
  algorithm?: Algorithm;
  C?: number | 'Infinity';
}

export interface ExactSvm {
  /** Absent with a kernel. */
  w?: Fraction[];
  b: Fraction;
  alpha: Fraction[];
  /** ½‖w‖² + CΣξ */
  objective: Fraction;
  /** 1/‖w‖². Absent where w = 0. */
  marginSquared?: Fraction;
  margin?: Root;
}

/** The end of the run. For the voted perceptron, these are its last weights. */
export interface ExactPerceptron {
  /** Absent with a kernel. */
  w?: Fraction[];
  b: Fraction;
  /** Absent for the averaged perceptron. */
  alpha?: Fraction[];
  mistakes: number;
  /** For the margin perceptron and passive-aggressive. */
  updates?: number;
  /** Passive-aggressive's Σℓ². */
  squaredLosses?: Fraction;
  /** The voted perceptron's c, for the start and for each update. */
  counts?: number[];
  /** The update, from 1, at which the run in doubles does something else, because rounding has broken a tie. */
  partsAt?: number;
}

export type Exact = {
  radiusSquared: Fraction;
  radius: Root;
  /** Absent where a hard margin is asked for, and there is none. */
  svm?: ExactSvm;
} & (
  | {
      separable: true;
      gammaSquared: Fraction;
      gamma: Root;
      bound: Fraction;
      /** That of the margin perceptron's or passive-aggressive's own theorem. */
      limit?: Fraction;
      /** Absent if the run does not end within 500 updates. */
      perceptron?: ExactPerceptron;
    }
  | {
      separable: false;
      /** Weights with Σ weight·y·x = 0, and the point in both classes' hulls. */
      witness: { weights: Fraction[]; throughOrigin: boolean; point?: Fraction[] };
    }
);

export interface DocumentOptions {
  /** Default: 'markdown'. */
  format?: 'markdown' | 'html' | 'latex';
  /** Default: 'en'. */
  language?: 'en' | 'zh';
}

/** The points that a scene holds out. The others keep their numbers. */
export interface HeldOut {
  split?: { testShare: number; seed: number };
}

export interface WorkingOptions extends DocumentOptions, HeldOut {
  /** Also list a perceptron's every visit, with its score. Default: false. */
  visits?: boolean;
  /** After a perceptron's run, work out its bound. Default: true. */
  bound?: boolean;
}

/** A number, or text such as '1/4', '0.25' or 'sqrt(2)/3'. */
export type Typed = number | string;
/** A list, or text such as '(1/2, 1/2)'. */
export type TypedList = ArrayLike<Typed> | string;

/** A perceptron's update. The dual form has `alpha` for `w`: all of them, or this point's alone. */
export interface TypedUpdate {
  point: number;
  w?: TypedList;
  alpha?: TypedList | Typed;
  b?: Typed;
}

/** Only the parts that are given are checked. */
export interface Attempt {
  w?: TypedList;
  b?: Typed;
  alpha?: TypedList;
  /** The SVM's 1/‖w‖. */
  margin?: Typed;
  radius?: Typed;
  gamma?: Typed;
  bound?: Typed;
  /** Of a perceptron's whole run. */
  mistakes?: Typed;
  /** A perceptron's updates, or its table as text, where the points count from 1. */
  updates?: readonly TypedUpdate[] | string;
  /** The updates need not reach the end of the run. */
  partial?: boolean;
}

export interface Fault {
  /** The kind of slip, such as 'not-canonical'. docs/homework.md lists them. */
  code: string;
  message: string;
  /** A point that shows it. */
  point?: number;
  /** The update of a table that is wrong or missing, from 1. */
  step?: number;
}

export interface Verdict {
  correct: boolean;
  faults: Fault[];
}

export interface ExerciseOptions {
  /** Default: 'perceptron'. */
  kind?: 'perceptron' | 'dual' | 'bound' | 'svm';
  /** Default: 1. */
  seed?: number;
  /** From 2 to 12. Default: 4. */
  points?: number;
  /** Of the cyclic perceptron, from 1 to 40. Not for 'svm'. */
  updates?: number;
  /** 2 or 3. Only for 'svm'. */
  supportVectors?: number;
}

export interface Exercise {
  data: Rows;
  settings: { algorithm: Algorithm };
}

export interface SheetOptions extends ExerciseOptions, DocumentOptions {
  /** From 1 to 1,000. Their seeds count up from `seed`. Default: 1. */
  variants?: number;
  /** The address of the playground that the links open, or null for no links. Default: that of `novikoff serve`. */
  site?: string | null;
  /** Is told the share of the variants that are done, after each. */
  onProgress?: (share: number) => void;
  /** In seconds. Half a sheet is of no use, so passing it is an error. */
  timeLimit?: number;
}

/** For up to 100 points with 10 features. Each refuses a larger problem with the code 'limit'. */
export interface Homework {
  /** R, γ, the bound, the SVM and the perceptron's end, as fractions that have been checked against every point. */
  exact(data: ExactData, settings?: ExactSettings): Exact;
  /** A complete solution, as the text of a file. */
  working(data: ExactData, settings?: ExactSettings, options?: WorkingOptions): string;
  /** Says where an answer goes wrong, without giving the right one. The settings default to the hard margin. */
  verify(data: ExactData, attempt: Attempt, settings?: ExactSettings): Verdict;
  /** A problem to do by hand. The same options give the same problem in every release. */
  exercise(options?: ExerciseOptions): Exercise;
  /** Variants of an exercise, and their full solutions, as the texts of two files. */
  exerciseSheet(options?: SheetOptions): { sheet: string; key: string };
}
