// A scene as it is saved. Users have stored these: a field never changes its name or its meaning.
import type { SettingValues } from '../../shared/tables';
import type { Algorithm, FlatPoints, KernelSetting, Plane, Rows } from '../../shared/types';
import type { Labelling, Layout } from '../data/types';
import type { Rescaling } from '../model/model-file';

/** Since format 5 or 6. A scene has them only where they are not the defaults. */
type Later = 'scale' | 'multiclass' | 'loss';

/** Each algorithm uses its own, and the rest are remembered. They mean what the library's options do. */
export interface Settings
  extends Required<Omit<SettingValues, 'start' | 'maxEpochs' | 'C' | 'featureMap' | 'classWeights' | Later>>,
    Pick<SettingValues, Later> {
  algorithm: Algorithm;
  /** By the classes' names, where one that is left out has 1. Since format 5. */
  classWeights?: 'equal' | 'balanced' | Record<string, number>;
  picks?: number[];
  start: NonNullable<SettingValues['start']> | Plane;
  maxEpochs?: number;
  kernel: KernelSetting;
  /** Since format 3. */
  featureMap?: string;
  /** JSON has no infinite number, so a hard margin is read back as text. */
  C: number | 'Infinity';
}

/** What points may have beside x and y. Since format 5. */
export interface PointExtras {
  /** If there are more than two classes. y then holds their indices, from 0. */
  classCount?: number;
  /** The places of missing values, counted row by row from 0. Even an empty list lets a test file have some. */
  missing?: number[];
}

export type SceneData = Rows & PointExtras;
export type FlatSceneData = FlatPoints & PointExtras;

export interface Names extends Labelling {
  /** One for each of more than two classes, in place of `classes`. Since format 5. */
  classNames?: string[];
  /** The file that the points came from. */
  source: string;
  featureNames: string[];
  rescalings: Rescaling[];
  /** How that file was read. Since format 2. */
  layout?: Layout;
}

export interface Recipe {
  /** `target`, since format 6, has no use for `margin`. */
  shape: 'two-sides' | 'clusters' | 'xor' | 'circles' | 'moons' | 'target';
  points: number;
  margin: number;
  offset: number;
  noise: number;
  seed: number;
}

/** Another picture of the run. */
export interface SpaceView {
  kind: 'lifted' | 'weights' | 'proof' | 'features' | 'dual' | 'pair' | 'scatter' | 'scores';
  /** In the plot's place, and not beside it. */
  alone?: boolean;
  /** In degrees. Without it, a 3-D picture opens from a direction that suits it. */
  direction?: { azimuth: number; elevation: number };
  zoom?: number;
  /** To the right and up, in the frame's shorter sides. */
  shift?: [number, number];
}

/** Each update in turn, the whole table of them, the final model, or R, γ and the bound. */
export type Question = 'steps' | 'table' | 'model' | 'bound';

export interface View {
  /** `span` is along the plot's shorter side. Without a window the points are fitted. */
  window?: { centre: [number, number]; span: number };
  /** A slice, since format 5, passes `through` a point, or else through the training mean. */
  axes?: { kind: 'features' | 'principal' | 'normal' | 'slice'; across: number; up: number; through?: number[] };
  /** `target` is since format 6. */
  layers?: ('shading' | 'previous' | 'radius' | 'gamma' | 'hulls' | 'other' | 'target')[];
  /** The last two are since format 6. */
  tab?: 'steps' | 'support' | 'alpha' | 'gram' | 'kkt' | 'margins' | 'predict' | 'losses' | 'threshold';
  /** From `test` on they are since format 5, and from `repeat` on since format 6. */
  laboratory?:
    | 'proof'
    | 'orders'
    | 'sweeps'
    | 'rescale'
    | 'test'
    | 'validate'
    | 'tune'
    | 'penalty'
    | 'repeat'
    | 'step-curves'
    | 'learning-curve';
  /** What the histogram of the repeated trials counts. Since format 6. */
  measure?: 'updates' | 'mistakes' | 'trainingError' | 'testError' | 'supportVectors';
  /** Since format 3. Null closes the one that is open. */
  space?: SpaceView | null;
  /** The pinned run has a plot of its own. Since format 3. */
  sideBySide?: boolean;
  /** Results are shown as fractions and roots. Since format 4. */
  exact?: boolean;
  /** The outcome is hidden, and this is asked. Since format 4. Null shows the outcome again. */
  practice?: Question | null;
}

/** The settings of the experiments on generalisation. A scene has only those that are not all at their defaults. */
export interface Experiments {
  repeat?: { fresh?: 'data' | 'orders'; trials?: number; seed?: number; testPoints?: number };
  stepCurves?: { samples?: number; testPoints?: number };
  learningCurve?: {
    draw?: 'generated' | 'subsets';
    sizes?: number[];
    repeats?: number;
    seed?: number;
    testPoints?: number;
  };
}

export type Position = 'end' | { steps?: number; visits?: number; epochs?: number };

export interface Scene {
  format: 'novikoff-scene';
  version: number;
  /** Without it, the points are those of `preset` or `recipe`. */
  data?: SceneData;
  preset?: string;
  recipe?: Recipe;
  names?: Partial<Names>;
  settings?: Partial<Settings>;
  /** The settings of a second run. Since format 3. Null takes it away. */
  pinned?: Partial<Settings> | null;
  split?: { testShare: number; seed: number };
  /** The file that some of the points came from, and their indices. Nothing is trained on them. Since format 5. */
  test?: { source: string; points: number[] };
  /** Of many classes, the binary problem that is shown. Without `negative` it is against the rest. Since format 5. */
  problem?: { positive: number; negative?: number };
  /** How cross-validation and tuning divide the training points. Since format 5. */
  validation?: { folds: number | 'leave-one-out'; seed?: number };
  /** Since format 6. */
  experiments?: Experiments;
  queries?: { x: number[] }[];
  position?: Position;
  view?: View;
}

/** Scenes in order, as for a lecture. */
export interface SceneList {
  format: 'novikoff-scene-list';
  version: number;
  scenes: { title: string; scene: Scene }[];
}
