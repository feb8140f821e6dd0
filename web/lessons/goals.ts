// What each challenge asks: one verdict for each item of the list in its Markdown.
import { FIGURES, type Lesson } from './figures';
import { type Attempt, functionalMargins, READOUTS } from './measures';
import type { Points } from './points';

/** The numbers that the challenges' texts quote. */
export const TARGETS = {
  update: 5,
  novikoff: { bound: 1000, mistakes: 7 },
  dual: { w: [2, 1], b: -5 },
  margins: { margin: 1.1, within: 0.01 },
  lagrangian: { optimum: 0.5, within: 0.02 },
  support: 1.5,
  kernels: 6,
};

const rowsOf = ({ x, y }: Points) => x.map((point, i) => `${point} ${y[i]}`);

/** The indices of the points that have moved; undefined if any was added, removed or flipped. */
function moved(lesson: Lesson, { points }: Attempt): number[] | undefined {
  const start = FIGURES[lesson].challenge.points;
  if (`${points.y}` !== `${start.y}`) return undefined;
  return points.x.flatMap((point, i) => (`${point}` === `${start.x[i]}` ? [] : [i]));
}

/** How many points are gone; undefined if any other change was made. */
function removed(lesson: Lesson, { points }: Attempt): number | undefined {
  const start = rowsOf(FIGURES[lesson].challenge.points);
  const left = rowsOf(points);
  return left.every((row) => start.includes(row)) ? start.filter((row) => !left.includes(row)).length : undefined;
}

export const GOALS: Record<Lesson, (attempt: Attempt) => boolean[]> = {
  plane: (attempt) =>
    [1, -1].map((label) =>
      functionalMargins(attempt).every((margin, i) => margin > 0 || attempt.points.y[i] !== label),
    ),
  update: ({ state }) => [state.errors === 0, state.mistakes <= TARGETS.update],
  novikoff: (attempt) => [
    moved('novikoff', attempt)?.length === 1,
    (attempt.state.bound ?? 0) > TARGETS.novikoff.bound,
    (attempt.state.steps ?? Infinity) <= TARGETS.novikoff.mistakes,
  ],
  dual: ({ state }) => [`${state.w}` === `${TARGETS.dual.w}`, state.b === TARGETS.dual.b],
  margins: (attempt) => [
    READOUTS.geometric(attempt) >= TARGETS.margins.margin,
    Math.abs(READOUTS.functional(attempt) - 1) <= TARGETS.margins.within,
  ],
  lagrangian: (attempt) => [
    `${moved('lagrangian', attempt)}` === '1',
    READOUTS.supportVectors(attempt) === 3,
    Math.abs(READOUTS.optimum(attempt) - TARGETS.lagrangian.optimum) <= TARGETS.lagrangian.within,
  ],
  support: (attempt) => [removed('support', attempt) === 2, (attempt.state.margin ?? 0) >= TARGETS.support],
  kernels: (attempt) => [
    attempt.state.converged && attempt.state.errors === 0,
    attempt.state.converged && READOUTS.supportVectors(attempt) <= TARGETS.kernels,
  ],
};
