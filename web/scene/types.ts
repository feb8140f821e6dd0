// A scene as it is saved. Users have stored these: a field never changes its name or its meaning.
import type { Kernel, Order, Plane, Rows } from '../library/types';
import type { Algorithm, Rescaling } from '../model/model-file';
import type { Labelling, Layout } from '../read/types';

/** Each algorithm uses its own, and the rest are remembered. They mean what the library's options do. */
export interface Settings {
  algorithm: Algorithm;
  rate: number;
  bias: boolean;
  order: Order;
  picks?: number[];
  start: 'zero' | 'random' | Plane;
  seed: number;
  maxEpochs?: number;
  kernel: Kernel;
  /** JSON has no infinite number, so a hard margin is read back as text. */
  C: number | 'Infinity';
  tolerance: number;
  maxSteps: number;
}

export interface Names extends Labelling {
  /** The file that the points came from. */
  source: string;
  featureNames: string[];
  rescalings: Rescaling[];
  /** How that file was read. Since format 2. */
  layout?: Layout;
}

export interface Recipe {
  shape: 'two-sides' | 'clusters' | 'xor' | 'circles' | 'moons';
  points: number;
  margin: number;
  offset: number;
  noise: number;
  seed: number;
}

export interface View {
  /** `span` is along the plot's shorter side. Without a window the points are fitted. */
  window?: { centre: [number, number]; span: number };
  axes?: { kind: 'features' | 'principal' | 'normal'; across: number; up: number };
  layers?: ('shading' | 'previous' | 'radius' | 'gamma' | 'hulls' | 'other')[];
  tab?: 'steps' | 'support' | 'alpha' | 'gram' | 'kkt' | 'margins' | 'predict';
  laboratory?: 'proof' | 'orders' | 'sweeps' | 'rescale';
}

export type Position = 'end' | { steps?: number; visits?: number; epochs?: number };

export interface Scene {
  format: 'novikoff-scene';
  version: number;
  /** Without it, the points are those of `preset` or `recipe`. */
  data?: Rows;
  preset?: string;
  recipe?: Recipe;
  names?: Partial<Names>;
  settings?: Partial<Settings>;
  split?: { testShare: number; seed: number };
  queries?: { x: number[] }[];
  position?: Position;
  view?: View;
}

/** Row-major, with labels of +1 and −1. */
export interface FlatPoints {
  x: Float64Array;
  y: Int8Array;
  features: number;
}
