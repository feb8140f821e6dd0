// What each challenge asks: one verdict for each item of the list in its Markdown.
import type { Words } from '../site/words';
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
  overlap: { error: 18, updates: 55 },
  tuning: { accuracy: 98, supportVectors: 45 },
};

const rowsOf = ({ x, y }: Points) => x.map((point, i) => `${point} ${y[i]}`);

/** The lessons whose challenges bring their own points. */
type OnPoints = Exclude<Lesson, 'overlap' | 'tuning'>;

/** The indices of the points that have moved; undefined if any was added, removed or flipped. */
function moved(lesson: OnPoints, { points }: Attempt): number[] | undefined {
  const start = FIGURES[lesson].challenge.points;
  if (`${points.y}` !== `${start.y}`) return undefined;
  return points.x.flatMap((point, i) => (`${point}` === `${start.x[i]}` ? [] : [i]));
}

/** How many points are gone; undefined if any other change was made. */
function removed(lesson: OnPoints, { points }: Attempt): number | undefined {
  const start = rowsOf(FIGURES[lesson].challenge.points);
  const left = rowsOf(points);
  return left.every((row) => start.includes(row)) ? start.filter((row) => !left.includes(row)).length : undefined;
}

/** Whether a goal is met, and for when it is not, the words that say why and the number that goes in them. */
export interface Verdict {
  met: boolean;
  why: keyof Words['why'];
  value?: number | string;
}

const verdict = (met: boolean, why: Verdict['why'], value?: Verdict['value']): Verdict => ({ met, why, value });

/** About a quantity that the goal's own words name. It exists only while a line separates the points. */
function measured(value: number | null, isMet: (value: number) => boolean): Verdict {
  return value === null || !Number.isFinite(value) ? verdict(false, 'none') : verdict(isMet(value), 'now', value);
}

const noneWrong = (wrong: number | null) => verdict(wrong === 0, 'wrong', wrong ?? undefined);

/** `index` is that of the point that is to move, if it matters which. */
function movedOne(lesson: OnPoints, attempt: Attempt, index?: number): Verdict {
  const points = moved(lesson, attempt);
  if (points?.length === 0) return verdict(false, 'unmoved');
  if (points?.length !== 1) return verdict(false, 'movedMore');
  return verdict(index === undefined || points[0] === index, 'movedOther');
}

const KEEP_LAST_WEIGHTS = [
  'perceptron',
  'dual',
  'multiclass-perceptron',
  'margin-perceptron',
  'passive-aggressive',
  'pegasos',
  'adaline',
];

export const GOALS: Record<Lesson, (attempt: Attempt) => Verdict[]> = {
  plane: (attempt) =>
    [1, -1].map((label) =>
      noneWrong(
        functionalMargins(attempt).filter((margin, i) => !(margin > 0) && attempt.points.y[i] === label).length,
      ),
    ),
  update: ({ state }) => [
    noneWrong(state.errors),
    verdict(state.mistakes <= TARGETS.update, 'tooMany', state.mistakes),
  ],
  weights: ({ state }) => [
    verdict(state.errors === 1, 'wrong', state.errors ?? undefined),
    measured(state.steps, (steps) => steps === 1),
  ],
  novikoff: (attempt) => [
    movedOne('novikoff', attempt),
    measured(attempt.state.bound, (bound) => bound > TARGETS.novikoff.bound),
    measured(attempt.state.steps, (steps) => steps <= TARGETS.novikoff.mistakes),
  ],
  dual: ({ state }) => [
    verdict(`${state.w}` === `${TARGETS.dual.w}`, 'now', `(${state.w?.join(', ')})`),
    measured(state.b, (b) => b === TARGETS.dual.b),
  ],
  margins: (attempt) => [
    verdict(READOUTS.geometric(attempt) >= TARGETS.margins.margin, 'now', READOUTS.geometric(attempt)),
    measured(READOUTS.functional(attempt), (margin) => Math.abs(margin - 1) <= TARGETS.margins.within),
  ],
  lagrangian: (attempt) => [
    movedOne('lagrangian', attempt, 1),
    verdict(READOUTS.supportVectors(attempt) === 3, 'soFar', READOUTS.supportVectors(attempt)),
    measured(
      READOUTS.optimum(attempt),
      (optimum) => Math.abs(optimum - TARGETS.lagrangian.optimum) <= TARGETS.lagrangian.within,
    ),
  ],
  support: (attempt) => [
    verdict(removed('support', attempt) === 2, 'gone', removed('support', attempt)),
    measured(attempt.state.margin, (margin) => margin >= TARGETS.support),
  ],
  kernels: (attempt) =>
    [
      noneWrong(attempt.state.errors),
      verdict(READOUTS.supportVectors(attempt) <= TARGETS.kernels, 'soFar', READOUTS.supportVectors(attempt)),
    ].map((each) => (attempt.state.converged ? each : verdict(false, 'unfinished'))),
  overlap: (attempt) => {
    const [error, updates] = [READOUTS.meanTestError(attempt), READOUTS.meanUpdates(attempt)];
    return [
      verdict(KEEP_LAST_WEIGHTS.includes(attempt.state.algorithm), 'keepsMore'),
      verdict(error <= TARGETS.overlap.error, Number.isNaN(error) ? 'unrepeated' : 'percent', error),
      verdict(updates <= TARGETS.overlap.updates, Number.isNaN(updates) ? 'unrepeated' : 'now', updates),
    ];
  },
  tuning: (attempt) => {
    const [accuracy, count] = [READOUTS.validated(attempt), READOUTS.supportVectors(attempt)];
    return [
      verdict(accuracy >= TARGETS.tuning.accuracy, Number.isNaN(accuracy) ? 'unvalidated' : 'percent', accuracy),
      attempt.state.converged
        ? verdict(count <= TARGETS.tuning.supportVectors, 'soFar', count)
        : verdict(false, 'unfinished'),
    ];
  },
};
