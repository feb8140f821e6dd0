// The lessons in order, each with the figures that its Markdown names. Both languages share them.
import type { Scene, Settings } from '../formats/scene/types';
import type { Readout } from './measures';
import { CRAMPED, FIVE, ON_A_LINE, type Points, RING, STEEP, STRAY, TENTHS, THREE, XOR } from './points';

/** The element's attributes, and what the page adds. A panel, control or layer that is not named is hidden. */
export interface Figure {
  points?: Points;
  /** A real or a generated data set, in place of the points. */
  scene?: Pick<Scene, 'preset' | 'split' | 'recipe' | 'pinned' | 'experiments' | 'view'>;
  settings?: Partial<Settings>;
  step?: 'end' | '1';
  panels?: string;
  controls?: string;
  layers?: string;
  tab?: string;
  laboratory?: string;
  view?: string;
  readonly?: true;
  edits?: string;
  /** Sliders for the starting w and b. */
  sliders?: true;
  readouts?: Readout[];
}

type Drawn = Figure & { points: Points };

const STEPPING = 'rewind back step play end timeline';
const DRAGGING = 'view';

const byHand = (points: Points, w: number[], b: number, readouts: Readout[]): Drawn => ({
  points,
  settings: { start: { w, b } },
  readonly: true,
  sliders: true,
  readouts,
});

const startingAt = (w: number, b: number): Drawn => ({
  points: ON_A_LINE,
  settings: { start: { w: [w], b } },
  controls: 'start',
  readonly: true,
  readouts: ['errors', 'loss'],
});

const picking = (points: Points, algorithm: 'perceptron' | 'dual', tab: string): Drawn => ({
  points,
  settings: { algorithm, order: 'manual' },
  panels: 'details',
  tab,
  readouts: ['mistakes', 'errors'],
  readonly: true,
});

const svm = (points: Points, more: Partial<Drawn> = {}): Drawn => ({
  points,
  settings: { algorithm: 'svm' },
  controls: DRAGGING,
  ...more,
});

const smo = (points: Points, settings: Partial<Settings>, more: Partial<Drawn>): Drawn => ({
  points,
  settings: { algorithm: 'smo', ...settings },
  step: 'end',
  ...more,
});

/** The Gaussian kernel on a real data set, beside a tab of “Test and tune”. */
const real = (preset: string, scale: 'none' | 'standard', laboratory: string, controls: string, C = 1, sigma = 1) =>
  ({
    scene: { preset, split: { testShare: 0.3, seed: 1 } },
    settings: { algorithm: 'smo', scale, C, kernel: { type: 'rbf', gamma: 0.5 / sigma ** 2 } },
    step: 'end',
    panels: 'laboratory',
    laboratory,
    controls,
    readonly: true,
  }) as const satisfies Figure;

/** One label in ten is flipped. */
export const NOISY = { shape: 'target', points: 100, margin: 0.5, offset: 0, noise: 0.1, seed: 3 } as const;

const noisy = (settings: Partial<Settings>, more: Figure): Figure => ({
  settings: { order: 'shuffled', maxEpochs: 10, ...settings },
  step: 'end',
  layers: 'target',
  readonly: true,
  ...more,
  scene: { recipe: NOISY, ...more.scene },
});

const repeated = (pinned?: Partial<Settings>): Figure => ({
  scene: { pinned, experiments: { repeat: { trials: 200 } }, view: { measure: 'testError' } },
  panels: 'laboratory',
  laboratory: 'repeat',
});

const bound: Drawn = { points: THREE, step: 'end', panels: 'bound', controls: DRAGGING, layers: 'radius' };

export const FIGURES = {
  plane: {
    line: byHand(THREE, [1, 1], -3, ['errors', 'loss']),
    challenge: byHand(STEEP, [1, 1], -4.5, ['errors', 'loss']),
  },
  update: {
    run: { points: THREE, panels: 'explanation charts', controls: STEPPING, layers: 'previous', readonly: true },
    challenge: picking(FIVE, 'perceptron', 'steps'),
  },
  weights: {
    halves: { ...startingAt(2, -1), view: 'plot weights' },
    path: { points: ON_A_LINE, step: '1', view: 'plot weights', controls: STEPPING, readonly: true },
    cone: { points: THREE, step: 'end', view: 'plot weights', controls: STEPPING, readonly: true },
    challenge: { ...startingAt(1, 1), view: 'weights' },
  },
  novikoff: {
    bound,
    lifted: { points: THREE, step: 'end', view: 'plot lifted', edits: 'move' },
    proof: {
      points: THREE,
      step: 'end',
      panels: 'laboratory',
      laboratory: 'proof',
      controls: STEPPING,
      readonly: true,
    },
    squeeze: { points: THREE, step: 'end', view: 'proof', controls: STEPPING, readonly: true },
    challenge: { ...bound, edits: 'move' },
  },
  dual: {
    counts: {
      points: THREE,
      settings: { algorithm: 'dual' },
      panels: 'details',
      tab: 'alpha',
      controls: STEPPING,
      readonly: true,
    },
    gram: {
      points: THREE,
      settings: { algorithm: 'dual' },
      step: 'end',
      panels: 'details',
      tab: 'gram',
      controls: DRAGGING,
    },
    challenge: picking(THREE, 'dual', 'alpha'),
  },
  margins: {
    scale: { points: THREE, step: 'end', panels: 'details', tab: 'margins', readonly: true },
    // The exact solver would draw the hulls, which come two lessons later.
    widest: smo(THREE, { C: 'Infinity' }, { controls: 'view tools', panels: 'bound' }),
    challenge: byHand(TENTHS, [1, 0.5], -4, ['functional', 'geometric']),
  },
  lagrangian: {
    landscape: smo(THREE, { C: 'Infinity' }, { view: 'plot dual', edits: 'move' }),
    pair: smo(FIVE, { C: 'Infinity' }, { step: '1', view: 'plot pair', controls: STEPPING, readonly: true }),
    smo: smo(
      FIVE,
      { C: 'Infinity' },
      { step: undefined, panels: 'details charts', tab: 'kkt', controls: STEPPING, readonly: true },
    ),
    challenge: svm(THREE, { panels: 'details', tab: 'support', readouts: ['optimum'], edits: 'move' }),
  },
  support: {
    few: svm(FIVE, { panels: 'details', tab: 'support' }),
    hulls: svm(FIVE, { layers: 'hulls' }),
    challenge: svm(CRAMPED, { panels: 'details', tab: 'support', controls: 'tools', edits: 'delete' }),
  },
  kernels: {
    soft: smo(STRAY, { C: 1 }, { panels: 'details', tab: 'kkt', controls: 'penalty' }),
    lift: svm(XOR, {
      settings: { algorithm: 'svm', featureMap: 'x1, x2, x1*x2' },
      view: 'plot features',
      controls: 'none',
    }),
    xor: smo(XOR, { C: 'Infinity', kernel: { type: 'polynomial' } }, { controls: 'kernel tools' }),
    bumps: smo(XOR, { C: 'Infinity', kernel: { type: 'rbf', gamma: 1 } }, { view: 'plot features' }),
    challenge: smo(
      RING,
      { C: 1 },
      { controls: 'kernel penalty', readonly: true, readouts: ['errors', 'supportVectors'] },
    ),
  },
  overlap: {
    restless: noisy({}, { panels: 'charts', controls: STEPPING }),
    curves: noisy({}, { panels: 'laboratory', laboratory: 'step-curves', controls: 'timeline' }),
    repeat: noisy({}, repeated({ algorithm: 'averaged', order: 'shuffled', maxEpochs: 10 })),
    losses: noisy({ algorithm: 'soft-svm' }, { panels: 'details', tab: 'losses', controls: 'penalty' }),
    threshold: {
      points: THREE,
      settings: { algorithm: 'margin-perceptron' },
      step: 'end',
      panels: 'details',
      tab: 'threshold',
      controls: 'threshold',
      readonly: true,
    },
    pegasos: noisy({ algorithm: 'pegasos', maxEpochs: 100 }, { panels: 'charts', controls: STEPPING }),
    challenge: noisy(
      { maxEpochs: 1 },
      { ...repeated(), controls: 'algorithm threshold penalty', readouts: ['meanTestError', 'meanUpdates'] },
    ),
  },
  tuning: {
    scale: real('wine', 'none', 'test', 'scale'),
    folds: real('wine', 'standard', 'validate', 'kernel penalty'),
    search: real('wine', 'standard', 'tune', 'kernel penalty'),
    test: real('wine', 'standard', 'test', 'none', 0.5, 4),
    challenge: {
      ...real('breast-cancer', 'none', 'validate', 'scale kernel penalty'),
      readouts: ['validated', 'supportVectors'],
    },
  },
} satisfies Record<string, Record<string, Figure> & { challenge: Figure }>;

export type Lesson = keyof typeof FIGURES;
export const LESSONS = Object.keys(FIGURES) as Lesson[];
