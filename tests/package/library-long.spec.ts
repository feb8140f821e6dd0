// Long work: its progress, its time limit, and the worker. A limit that has passed at once stops after one slice.
import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import * as threaded from 'novikoff/worker';
import { clouds } from '../peers/problems';
import { EXAMPLE, NovikoffError, nk } from './library-loaded';
import { times } from './library-random';

const AT_ONCE = { timeLimit: 1e-9 };
const ENDLESS = { maxEpochs: 1e15 };
const MANY = clouds(1, 4, 2000);
const NOISY = { x: MANY.x, y: MANY.y.map((c) => (c % 2 ? 1 : -1)) };
/** Separable, with a bound of 10¹⁹. */
const NARROW = { x: [[1000], [1000.001]], y: [-1, 1] };
const KERNEL = { type: 'rbf' } as const;

test('at its time limit, training gives the model so far and says so', () => {
  const runs = [
    nk.perceptron(NOISY, { ...ENDLESS, ...AT_ONCE }),
    nk.pocket(NOISY, AT_ONCE),
    nk.dualPerceptron(NOISY, { kernel: KERNEL, trace: 1e4, ...AT_ONCE }),
    nk.smo(NOISY, { kernel: KERNEL, ...AT_ONCE }),
    nk.train(MANY, { algorithm: 'smo', kernel: KERNEL, scale: 'range', ...AT_ONCE }),
    nk.check(NARROW, { ...ENDLESS, ...AT_ONCE }).perceptron,
  ];
  for (const run of runs) expect(run).toMatchObject({ stop: 'stopped', converged: false });
  for (const run of runs.slice(0, 5)) expect(nk.predict(run, NOISY).labels).toHaveLength(2000);
  const [, , dual, smo] = runs;
  expect(dual.trace).toHaveLength(dual.updates);
  expect(smo.alpha).toEqual(nk.smo(NOISY, { kernel: KERNEL, maxSteps: smo.steps }).alpha);
});

test('so do the searches, and work with nothing to give says that', () => {
  const smo = { algorithm: 'smo' } as const;
  const unfinished = [
    nk.crossValidate(MANY, smo, AT_ONCE),
    nk.crossValidate(MANY, { ...smo, ...AT_ONCE }),
    nk.tune(MANY, {}, AT_ONCE),
    nk.shuffles(EXAMPLE, { runs: 1e6, ...AT_ONCE }),
    nk.adversary(NARROW, AT_ONCE),
    nk.orders(NARROW, AT_ONCE),
    nk.sweep(AT_ONCE),
  ];
  for (const result of unfinished) expect(result.complete).toBe(false);
  const [validation, , tuning, shuffles] = unfinished;
  expect([validation.accuracy, validation.predictions[0], tuning.best, tuning.pending.length]).toEqual([
    null,
    null,
    null,
    110,
  ]);
  expect(shuffles.runs.slice(0, 9)).toEqual(nk.shuffles(EXAMPLE, { runs: 9 }).runs);
  expect(nk.proof(NARROW, AT_ONCE).stop).toBe('stopped');

  const apart = { x: NOISY.x.slice(0, 400), y: NOISY.y.slice(0, 400) };
  const model = nk.smo(apart, { kernel: KERNEL });
  for (const call of [
    () => nk.bound(apart, { kernel: KERNEL, ...AT_ONCE }),
    () => nk.predict(model, NOISY, AT_ONCE),
    () => nk.exerciseSheet({ variants: 3, ...AT_ONCE }),
  ])
    expect(call).toThrow('stopped before it had any result');
});

test('progress rises to 1 and changes no result, and check tells its verdict on the way', () => {
  const shares: number[] = [];
  const settings = { algorithm: 'pocket', maxEpochs: 5 } as const;
  expect(nk.train(MANY, { ...settings, onProgress: (share) => shares.push(share), timeLimit: 1e6 })).toEqual(
    nk.train(MANY, settings),
  );
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0] < 1, shares.at(-1)]).toEqual([true, 1]);

  const onProgress = (_: number, verdict: unknown) => {
    if (verdict) throw verdict;
  };
  expect(() => nk.check(NOISY, { ...ENDLESS, onProgress })).toThrow(expect.objectContaining({ separable: false }));
});

test('by default, shuffles share their work unless the bound shows that they will soon end', () => {
  const capOf = (data, options = {}) => nk.shuffles(data, { ...options, ...AT_ONCE }).maxEpochs;
  expect(capOf(NARROW)).toBeLessThan(capOf(NARROW, { runs: 1 }) / 50);
  expect(capOf(EXAMPLE)).toBe(capOf(EXAMPLE, { runs: 1 }));
  expect(capOf(NARROW, ENDLESS)).toBe(1e15);
});

test('the worker has the same methods, results and errors, and its calls take turns', async () => {
  const worker = await threaded.load();
  expect(Object.keys(worker).sort()).toEqual([...Object.keys(nk), 'close'].sort());
  const controller = new AbortController();
  let onProgress = () => {};
  const begun = new Promise((resolve) => {
    onProgress = resolve;
  });
  const endless = worker.perceptron(NOISY, { ...ENDLESS, signal: controller.signal, onProgress });
  await begun;

  const settings = { algorithm: 'soft-svm', scale: 'range' } as const;
  expect(await worker.train(MANY, settings)).toEqual(nk.train(MANY, settings));
  expect(await worker.exact(EXAMPLE, { signal: controller.signal })).toEqual(nk.exact(EXAMPLE));
  expect((await worker.pocket(NOISY, AT_ONCE)).stop).toBe('stopped');
  for (const options of [{ C: -1 }, { C: () => 1 }, { signal: 1 }, { timeLimit: -1 }]) {
    const error = await worker.smo(EXAMPLE, options).catch((thrown) => thrown);
    expect([error instanceof NovikoffError, error.code]).toEqual([true, 'option']);
  }
  await expect(worker.smo(NOISY, { onProgress: () => JSON.parse('') })).rejects.toThrow(SyntaxError);

  controller.abort();
  await expect(endless).rejects.toMatchObject({ name: 'AbortError' });
  await expect(worker.check(EXAMPLE, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  const last = Promise.allSettled(times(2, () => worker.perceptron(NOISY, ENDLESS)));
  worker.close();
  expect((await last).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await expect(worker.check(EXAMPLE)).rejects.toThrow('closed');
});

test('a worker keeps Node alive while it has a call, and no longer', () => {
  const input = `
    import { load } from 'novikoff/worker';
    const [nk] = await Promise.all([load(), load()]);
    const data = ${JSON.stringify(NARROW)};
    await nk.perceptron(data, { maxEpochs: 1e15, signal: AbortSignal.timeout(1) }).catch(({ name }) => console.log(name));
    nk.perceptron(data, { maxEpochs: 1e5 }).then(({ stop }) => console.log(stop));`;
  const ended = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8', timeout: 60_000 });
  expect(ended).toMatchObject({ status: 0, stdout: 'TimeoutError\ncap\n', stderr: '' });
});
