// What the learners take.
import type { ALGORITHMS, SettingsUsedBy, SettingValues } from '../tables';
import type { KernelSetting } from './models';
import type { EarlyVerdict } from './results';
import type { TheoremOption } from './theorem';

/** A learner's id, as scenes, models and the command line have it. */
export type Algorithm = (typeof ALGORITHMS)[number];

export interface TraceOption {
  /** Also return the first so many steps, up to 100,000. */
  trace?: number;
}

/** Every long method takes these. */
export interface Controls {
  /** Is told the share that is done, from 0 to 1, at most 20 times a second. For a run, it is the share of its cap. */
  onProgress?: (share: number, verdict?: EarlyVerdict) => void;
  /** In seconds. The method then gives what it has and says that it is unfinished, or throws if it has nothing. */
  timeLimit?: number;
}

/** The table's settings, with those that may be more than a number or a name. */
export interface AllOptions extends Omit<SettingValues, 'start' | 'classWeights'> {
  /** The points to visit, for the order 'manual'. */
  picks?: ArrayLike<number>;
  /** The weights before the first step. Default: 'zero'. */
  start?: SettingValues['start'] | { w: ArrayLike<number>; b?: number };
  /** Default: linear. */
  kernel?: KernelSetting;
  /** What multiplies C for each class, by its label. A class that is not named has 1. Default: 'equal'. */
  classWeights?: SettingValues['classWeights'] | Record<string, number>;
}

type WithPicks<Key> = Key extends 'order' ? Key | 'picks' : Key;

/** The options that a learner takes, by its row in the table of learners. */
export type OptionsOf<Id extends Algorithm> = Pick<AllOptions, WithPicks<SettingsUsedBy[Id]>> &
  TraceOption &
  TheoremOption &
  Controls;

export type CheckOptions = Pick<AllOptions, 'rate' | 'maxEpochs' | 'bias' | 'firstPoint' | 'featureMap'> & Controls;
export type PerceptronOptions = OptionsOf<'perceptron'>;
export type DualPerceptronOptions = OptionsOf<'dual'>;
export type SmoOptions = OptionsOf<'smo'>;
export type Order = NonNullable<SettingValues['order']>;
