// The pool of workers: its choices, with stand-ins for the work and the threads, and then its results with real ones.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { load } from 'novikoff/worker';
import type { Lender, Range } from '../../web/pool/lender';
import type { Order, Report } from '../../web/pool/messages';
import { type Host, Pool } from '../../web/pool/pool';
import { clouds } from '../peers/problems';
import { nk } from './library-loaded';

/** Work of a million parts, none of which is ever done, and threads that do only as the test says. */
function staged(changes: Partial<Host> = {}, points = 100) {
  const threads: { orders: Order[]; report(report: Report): void; ended: boolean }[] = [];
  const work = { next: 0, recalled: [] as Range[], accepted: 0, over: false };
  const lender: Lender = ({ accept, recall, lend = 0, describe }) => {
    if (work.over) return undefined;
    if (accept) work.accepted++;
    if (recall && work.next > 0) work.recalled.push(recall);
    const lent = { first: work.next, last: work.next + lend };
    work.next = lent.last;
    return { done: 0, spare: 1e6 - work.next, points, features: 20, lent, description: describe && new Uint8Array(1) };
  };
  const pool = new Pool({
    async start(report) {
      const thread = { orders: [], report, ended: false };
      threads.push(thread);
      report('ready');
      return { send: (order) => thread.orders.push(order), end: () => Object.assign(thread, { ended: true }) };
    },
    wasm: async () => new Uint8Array(),
    memory: 2 ** 32,
    largestData: Number.POSITIVE_INFINITY,
    ownerIsSlow: false,
    ...changes,
  });
  const attend = async (most: number) => {
    for (let turn = 0; turn < 30; turn++) await sleep(3, pool.attend(lender, most));
  };
  return { pool, lender, threads, work, attend };
}

test('the threads are as many as are allowed and as memory holds, and work that is over at once has none', async () => {
  const started = async (most: number, ...stage: Parameters<typeof staged>) => {
    const { threads, attend } = staged(...stage);
    await attend(most);
    return threads.length;
  };
  expect(await Promise.all([1, 2, 5].map((most) => started(most)))).toEqual([0, 1, 4]);
  expect(await started(8, {}, 1_000_000)).toBe(3);
  expect(await started(8, { largestData: 2 ** 24 }, 1_000_000)).toBe(0);

  const { pool, lender, threads, work, attend } = staged();
  expect(pool.attend(lender, 8)).toBe(true);
  work.over = true;
  await attend(8);
  expect(threads).toEqual([]);
});

test('a thread that dies gives its parts back, and none takes its place', async () => {
  const { threads, work, attend } = staged();
  await attend(3);
  const [dying, other] = threads;
  dying.report('failed');
  await attend(3);
  expect(work.recalled).toEqual(dying.orders.flatMap((order) => ('loan' in order ? order.loan : [])));
  expect(work.recalled).toHaveLength(1);
  expect([threads.length, dying.ended, other.ended]).toEqual([2, true, false]);
});

test('a host that forbids threads is asked once, and nothing is lent', async () => {
  let asked = 0;
  const { work, attend } = staged({ start: () => Promise.reject(new Error(`Refusal ${++asked}`)) });
  await attend(8);
  expect([asked, work.next]).toEqual([1, 0]);
});

test('work that is over is dropped by its threads, and their late outcomes reach no other work', async () => {
  const { threads, work, attend } = staged();
  await attend(2);
  work.over = true;
  await attend(2);
  expect(threads[0].orders.at(-1)).toEqual({ work: 1 });
  work.over = false;
  const repayment = { outcomes: new Uint8Array(), count: 1, milliseconds: 1 };
  threads[0].report({ ...repayment, work: 1 });
  await attend(2);
  expect(work.accepted).toBe(0);
  threads[0].report({ ...repayment, work: 2 });
  await attend(2);
  expect([work.accepted, threads.length]).toEqual([1, 1]);
});

test('every kind of divided work gives the same on three threads as in the synchronous library', async () => {
  const worker = await load();
  const [two, many] = [clouds(1, 2, 600, 10), clouds(2, 8, 2000, 10)];
  const rbf = { algorithm: 'smo', kernel: { type: 'rbf', gamma: 0.1 }, C: 10 } as const;
  const recipe = { shape: 'target', points: 100 } as const;
  const calls = [
    ['repeat', recipe, [{}, { algorithm: 'svm' }], { trials: 2000 }],
    ['tune', two, {}, { grid: { C: [1, 8, 64], gamma: [0.5, 2, 8] } }],
    ['crossValidate', two, rbf, { folds: 30 }],
    ['train', many, { algorithm: 'averaged', maxEpochs: 500 }],
    ['learningCurve', recipe, [{}], { repeats: 400 }],
  ] as const;
  for (const [method, ...args] of calls) {
    const shared = await worker[method](...args.slice(0, -1), { ...args.at(-1), workers: 3 });
    expect(JSON.stringify(shared) === JSON.stringify(nk[method](...args)), method).toBe(true);
  }

  const stopped = await worker.repeat(recipe, [{}], { trials: 100_000, timeLimit: 0.3, workers: 3 });
  const { runs } = nk.repeat(recipe, [{}], { trials: stopped.trials }).learners[0];
  expect(JSON.stringify(stopped.learners[0].runs) === JSON.stringify(runs)).toBe(true);
  await expect(worker.tune(two, {}, { workers: 0 })).rejects.toThrow('options.workers must be a whole number from 1');
  worker.close();
});
