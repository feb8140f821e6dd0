// SMO beside the real LIBSVM. Both duals, and our KKT conditions, are worked out here from α alone.
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { type Kernel, nk } from './library-loaded';
import { Random, times } from './library-random';

const Libsvm = createRequire(import.meta.url)('libsvm-js/asm');
const TYPES = ['linear', 'polynomial', 'rbf'] as const;

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);

function kernelOf({ type, gamma, coef0, degree }: Required<Kernel>) {
  return (x: number[], z: number[]) => {
    if (type === 'rbf') return Math.exp(-gamma * sum(x.map((value, j) => (value - z[j]) ** 2)));
    const product = sum(x.map((value, j) => value * z[j]));
    return type === 'linear' ? product : (gamma * product + coef0) ** degree;
  };
}

function problem(seed: number) {
  const random = new Random(seed);
  const [features, apart] = [random.whole(1, 6), random.uniform(0, 1)];
  const y = times(random.whole(10, 80), (i) => (i < 2 ? 1 - 2 * i : random.pick([1, -1])));
  // Halves make repeated points and conflicting labels.
  const grain = random.pick([1 / 2, 1 / 1024, 1 / 1024]);
  const x = y.map((label) =>
    times(features, () => grain * Math.round((random.uniform(-1, 1) + label * apart) / grain)),
  );
  const kernel = {
    type: TYPES[seed % 3],
    gamma: random.pick([0.125, 0.5, 1]),
    coef0: random.pick([0, 1]),
    degree: random.whole(2, 3),
  };
  return { x, y, kernel, C: 10 ** ((Math.floor(seed / 3) % 6) - 2) };
}

type Problem = ReturnType<typeof problem>;

/** αy for each point. */
function libsvmCoefficients({ x, y, kernel: { type, ...parameters }, C }: Problem): number[] {
  const svm = new Libsvm({ kernel: `${TYPES.indexOf(type)}`, ...parameters, cost: C, tolerance: 1e-6, quiet: true });
  svm.train(x, y);
  const lines: string[] = svm.serializeModel().split('\nSV\n')[1].split('\n');
  const coefficients = y.map(() => 0);
  for (const [s, i] of svm.getSVIndices().entries()) coefficients[i] = Number.parseFloat(lines[s]);
  svm.free();
  return coefficients;
}

function measure({ x, kernel }: Problem, coefficients: number[]) {
  const k = kernelOf(kernel);
  const sums = x.map((point) => sum(coefficients.map((c, j) => c * k(x[j], point))));
  return { sums, dual: sum(coefficients.map((c, i) => Math.abs(c) - (c * sums[i]) / 2)) };
}

test("on 200 problems, SMO meets the KKT conditions, and its dual is LIBSVM's or better", () => {
  let agreeing = 0;
  for (let seed = 0; seed < 200; seed++) {
    const task = problem(seed);
    const { y, kernel, C } = task;
    const { alpha, b, objective, stop } = nk.smo(task, { C, kernel });
    const coefficients = alpha.map((value, i) => value * y[i]);
    const { sums, dual } = measure(task, coefficients);
    const unmet = [...y.keys()].filter((i) => {
      const excess = y[i] * (sums[i] + b) - 1;
      return !(alpha[i] >= 0 && alpha[i] <= C) || (alpha[i] < C && excess < -2e-6) || (alpha[i] > 0 && excess > 2e-6);
    });
    expect({ stop, unmet }, `seed ${seed}`).toEqual({ stop: 'converged', unmet: [] });
    expect(Math.abs(sum(coefficients)), `seed ${seed}`).toBeLessThan(1e-11 * C * y.length);
    expect(objective / dual, `seed ${seed}`).toBeCloseTo(1, 8);

    const lead = dual / measure(task, libsvmCoefficients(task)).dual - 1;
    expect(lead, `seed ${seed}`).toBeGreaterThan(-1e-5);
    if (lead < 1e-5) agreeing++;
  }
  // LIBSVM caches its kernel in floats, and so falls a little short now and then; often would mean that it is misread.
  expect(agreeing).toBeGreaterThan(190);
});
