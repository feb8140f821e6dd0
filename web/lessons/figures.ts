// The lessons in order, each with the figures that its Markdown names. Both languages share them.
import type { Settings } from '../formats/scene/types';
import type { Readout } from './measures';
import { CRAMPED, FIVE, ON_A_LINE, type Points, RING, STEEP, STRAY, TENTHS, THREE, XOR } from './points';

/** The element's attributes, and what the page adds. A panel, control or layer that is not named is hidden. */
export interface Figure {
  points: Points;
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

const STEPPING = 'rewind back step play end timeline';
const DRAGGING = 'view';

const byHand = (points: Points, w: number[], b: number, readouts: Readout[]): Figure => ({
  points,
  settings: { start: { w, b } },
  readonly: true,
  sliders: true,
  readouts,
});

const startingAt = (w: number, b: number): Figure => ({
  points: ON_A_LINE,
  settings: { start: { w: [w], b } },
  controls: 'start',
  readonly: true,
  readouts: ['errors', 'loss'],
});

const picking = (points: Points, algorithm: 'perceptron' | 'dual', tab: string): Figure => ({
  points,
  settings: { algorithm, order: 'manual' },
  panels: 'details',
  tab,
  readouts: ['mistakes', 'errors'],
  readonly: true,
});

const svm = (points: Points, more: Partial<Figure> = {}): Figure => ({
  points,
  settings: { algorithm: 'svm' },
  controls: DRAGGING,
  ...more,
});

const smo = (points: Points, settings: Partial<Settings>, more: Partial<Figure>): Figure => ({
  points,
  settings: { algorithm: 'smo', ...settings },
  step: 'end',
  ...more,
});

const bound: Figure = { points: THREE, step: 'end', panels: 'bound', controls: DRAGGING, layers: 'radius' };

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
} satisfies Record<string, Record<string, Figure> & { challenge: Figure }>;

export type Lesson = keyof typeof FIGURES;
export const LESSONS = Object.keys(FIGURES) as Lesson[];
