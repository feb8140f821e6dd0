// The experiments on generalisation, through the library and the command line.
import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import type { Recipe, Settings } from 'novikoff';
import { load } from 'novikoff/worker';
import { nk } from './library-loaded';
import { times } from './library-random';

const NOISY: Recipe = { shape: 'target', points: 20, noise: 0.1, offset: 2 };
const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

/** Three named classes that overlap along a line. */
const flowers = (count: number, shift: number) => ({
  x: times(count, (i) => [(i % 3) + Math.sin(i + shift), Math.cos(3 * i + shift)]),
  y: times(count, (i) => ['rose', 'iris', 'lily'][i % 3] ?? ''),
});

test('a trial is the training of its seed, and the summary and the CSV are those of the trials', () => {
  const learners: Settings[] = [
    { algorithm: 'pocket', order: 'random', scale: 'standard' },
    { algorithm: 'soft-svm', C: 10 },
  ];
  const result = nk.repeat(NOISY, learners, { trials: 8, seed: 3 });
  expect(result).toMatchObject({ complete: true, trials: 8, fresh: 'data', testedOn: 'area' });
  for (const { runs, settings, testError } of result.learners) {
    for (const run of runs) {
      const recipe = { ...NOISY, seed: run.seed };
      const model = nk.train(nk.generate(recipe), { ...settings, seed: run.seed });
      if ('models' in model) throw new Error('There are two classes.');
      expect(run).toMatchObject({ stop: model.stop, testError: nk.disagreement(model, recipe).error });
      expect(run.trainingError).toBeCloseTo(1 - nk.evaluate(model, nk.generate(recipe)).accuracy, 12);
    }
    expect(testError?.mean).toBeCloseTo(mean(runs.map((run) => run.testError ?? Number.NaN)), 12);
  }
  const last = result.csv.trim().split('\n').at(-1)?.split(',');
  expect(last?.slice(0, 4)).toEqual(['8', '200008', '2', 'soft-svm']);
  expect(Number(last?.[8])).toBe(result.learners[1]?.runs[7]?.testError);
});

test('fresh orders and subsets take named classes, and match the test points by name', () => {
  const [data, held] = [flowers(30, 0), flowers(12, 1)];
  const reversed = { x: held.x.toReversed(), y: held.y.toReversed() };
  const { runs, settings } = nk.repeat(data, { maxEpochs: 5 }, { trials: 3, test: reversed }).learners[0] ?? {};
  const model = nk.train(data, { ...settings, seed: 3 });
  expect(runs?.[2]?.testError).toBeCloseTo(1 - nk.evaluate(model, held).accuracy, 12);

  const svm: Settings = { algorithm: 'soft-svm' };
  const { rows, testedOn } = nk.learningCurve(data, svm, { repeats: 2, test: held });
  expect([testedOn, rows.map(({ points }) => points)]).toEqual(['test-points', [5, 10, 20, 30]]);
  const whole = 1 - nk.evaluate(nk.train(data, svm), held).accuracy;
  expect(rows.at(-1)?.learners[0]?.testError?.mean).toBeCloseTo(whole, 12);
});

test('the step curves and the shuffles end at the error of the trained vote', () => {
  const [data, held] = [nk.generate(NOISY), nk.testPoints(NOISY, { points: 200 })];
  for (const kernel of [{ type: 'linear' }, { type: 'rbf' }] as const) {
    const run = { order: 'shuffled', seed: 1, maxEpochs: 7, kernel } as const;
    const error = 1 - nk.evaluate(nk.train(data, { algorithm: 'voted', ...run }), held).accuracy;
    const { curves } = nk.stepCurves(NOISY, { algorithm: 'dual', ...run }, { testPoints: 200 });
    expect(curves.vote?.testError?.at(-1)).toBeCloseTo(error, 12);
    expect('pocket' in curves).toBe(kernel.type === 'linear');
    const shuffles = nk.shuffles(data, { algorithm: 'voted', kernel, maxEpochs: 7, runs: 1, test: held });
    expect(shuffles.testError?.mean).toBeCloseTo(error, 12);
  }
});

test('a worker gives the same trials, and a time limit keeps the first of them', async () => {
  const recipe: Recipe = { shape: 'target', points: 10 };
  const worker = await load();
  const shares: number[] = [];
  const result = await worker.repeat(recipe, [{}], { trials: 20, onProgress: (share) => shares.push(share) });
  worker.close();
  expect(result).toEqual(nk.repeat(recipe, {}, { trials: 20 }));
  expect(shares.at(-1)).toBe(1);

  const stopped = nk.repeat(recipe, {}, { trials: 100_000, timeLimit: 1e-9 });
  expect(stopped.complete).toBe(false);
  expect(stopped.learners[0]?.runs[0]).toEqual(result.learners[0]?.runs[0]);
});

test('the command line reports capped runs, and refuses a flag that it would ignore', () => {
  const repeat = (...args: string[]) =>
    spawnSync(process.execPath, ['dist/cli.js', 'repeat', '--trials', '5', ...args], { encoding: 'utf8' });
  const { stdout } = repeat('--noise', '0.2', '--max-epochs', '3', '--against', 'svm');
  expect(stdout).toMatch(/5 runs of perceptron met the cap.*5 runs of svm had no hard margin/s);
  expect(repeat('tests/data/files/li-hang-2-1.csv', '--points', '9')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--points is for generated data'),
  });
});
