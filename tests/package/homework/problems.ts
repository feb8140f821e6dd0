// Seeded small problems, on grids that make ties, duplicates and points in a line.
import { Random, times } from '../library-random';
import { Fraction, type Written } from './fractions';

export const EXERCISE_7_2 = {
  x: [
    [1, 2],
    [2, 3],
    [3, 3],
    [2, 1],
    [3, 2],
  ],
  y: [1, 1, 1, -1, -1],
};

export const SEEDS = times(1000, (k) => k + 1);

/** `whole` is the same points, times `unit`. About one in five is not separable. */
export function smallProblem(seed: number): Written & { whole: number[][]; unit: number } {
  const random = new Random(seed);
  const features = random.pick([1, 2, 2, 2, 3]);
  const unit = random.pick([1, 1, 1, 2, 3, 10]);
  const whole = times(random.whole(2, 8), () => times(features, () => random.whole(-4, 4)));
  const normal = times(features, () => random.uniform(-1, 1));
  const scores = whole.map((row) => row.reduce((sum, value, j) => sum + value * normal[j], 0));
  const threshold = random.uniform(Math.min(...scores), Math.max(...scores));
  const noisy = random.uniform() < 0.3;
  const y = scores.map((score) => (noisy ? random.pick([1, -1]) : score > threshold ? 1 : -1));
  if (new Set(y).size === 1) y[0] = -y[0];
  return {
    x: whole.map((row) => row.map((value) => String(new Fraction(BigInt(value), BigInt(unit))))),
    y,
    whole,
    unit,
  };
}
