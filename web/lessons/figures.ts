// The lessons in order, each with the figures that its Markdown names. Both languages share them.
import type { Settings } from '../formats/scene/types';
import type { Readout } from './measures';
import { CRAMPED, FIVE, type Points, RING, STEEP, STRAY, TENTHS, THREE, XOR } from './points';

/** The element's attributes, and what the page adds. A panel, control or layer that is not named is hidden. */
export interface Figure {
  points: Points;
  settings?: Partial<Settings>;
  step?: 'end';
  panels?: string;
  controls?: string;
  layers?: string;
  tab?: string;
  laboratory?: string;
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
  novikoff: {
    bound,
    proof: {
      points: THREE,
      step: 'end',
      panels: 'laboratory',
      laboratory: 'proof',
      controls: STEPPING,
      readonly: true,
    },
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
    xor: smo(XOR, { C: 'Infinity', kernel: { type: 'polynomial' } }, { controls: 'kernel tools' }),
    challenge: smo(
      RING,
      { C: 1 },
      { controls: 'kernel penalty', readonly: true, readouts: ['errors', 'supportVectors'] },
    ),
  },
} satisfies Record<string, Record<string, Figure> & { challenge: Figure }>;

export type Lesson = keyof typeof FIGURES;
export const LESSONS = Object.keys(FIGURES) as Lesson[];
