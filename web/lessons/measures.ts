// What the page reads off a playground, for its readouts and its challenges.
import type { PlaygroundState } from '../element/types';
import type { Points } from './points';

export interface Attempt {
  state: PlaygroundState;
  points: Points;
}

/** y·f(x) of each point, for the line that is shown. */
export function functionalMargins({ state: { w, b }, points }: Attempt): number[] {
  if (w === null || b === null) return points.y.map(() => Number.NaN);
  return points.x.map((point, i) => (points.y[i] ?? 0) * point.reduce((sum, x, j) => sum + x * (w[j] ?? 0), b));
}

const functional = (attempt: Attempt) => Math.min(...functionalMargins(attempt));

/** The first learner's means, once all of the repeated trials have ended. */
const means = ({ state: { experiment } }: Attempt) =>
  experiment?.kind === 'repeat' && experiment.done ? experiment.learners[0] : undefined;

/** One that does not exist is not finite. */
export const READOUTS = {
  errors: ({ state }: Attempt) => state.errors ?? Number.NaN,
  loss: ({ state }: Attempt) => state.loss ?? Number.NaN,
  functional,
  geometric: (attempt: Attempt) => functional(attempt) / Math.hypot(...(attempt.state.w ?? [])),
  mistakes: ({ state }: Attempt) => state.mistakes,
  supportVectors: ({ state }: Attempt) => state.supportVectors?.length ?? Number.NaN,
  /** In per cent. */
  validated: ({ state }: Attempt) => 100 * (state.validatedAccuracy ?? Number.NaN),
  /** In per cent. */
  meanTestError: (attempt: Attempt) => 100 * (means(attempt)?.testError ?? Number.NaN),
  meanUpdates: (attempt: Attempt) => means(attempt)?.updates ?? Number.NaN,
  /** ½‖w‖², which the dual's optimum equals. */
  optimum: ({ state }: Attempt) => 0.5 / (state.margin ?? Number.NaN) ** 2,
};
export type Readout = keyof typeof READOUTS;

const NUMBER = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });

/** With the playground's four digits. */
export function shown(value: number): string {
  if (!Number.isFinite(value)) return '–';
  return (Math.abs(value) >= 1000 ? Math.round(value).toLocaleString('en') : NUMBER.format(value + 0)).replace(
    '-',
    '−',
  );
}
