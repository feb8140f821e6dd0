// Long work, and the two ways to run it: straight through, or in turns that let a thread see to its other events.
import * as v from 'valibot';
import type { Lender } from '../pool/lender';
import { MOST_THREADS, type Pool } from '../pool/pool';
import { type Answer, unwrap } from '../shared/answer';
import { isObject } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import { OutOfMemory } from '../shared/memory';
import { checkArgument } from '../shared/schema';
import { nextTurn } from '../shared/turns';
import type { Controls, EarlyVerdict } from '../shared/types';

interface Standing {
  share: number;
  verdict?: EarlyVerdict;
  /** `onProgress` is told of it, however soon after the last. */
  isMilestone?: boolean;
  lender?: Lender;
}

/** It yields after each slice, and is then told whether to stop. */
export type Work<Result> = Generator<Standing, Result, boolean>;

/** From src/wasm/solvers/job.cpp. */
interface Job {
  advance(): boolean;
  shareDone(): number;
  news(): EarlyVerdict | undefined;
  lending: Lender;
  result(): Answer;
  delete(): void;
}

/** In ms: the least time between two calls of `onProgress`, and the length of a turn, which is short while workers may be waiting. */
const [PAUSE, TURN, SHORT_TURN] = [50, 25, 1];

export const stoppedTooSoon = () =>
  new NovikoffError('limit', 'The work was stopped before it had any result. Give it a longer time limit.');

/** Runs a job of the module, and frees it however the work ends. */
export function* jobOf<Result>(started: Answer<Job>): Work<Result> {
  let job: Job | undefined = unwrap(started);
  const lender: Lender = (request) => job?.lending(request);
  try {
    let verdict: EarlyVerdict | undefined;
    for (let stop = false; !stop && !job.advance(); ) {
      const isMilestone = !verdict && job.news() !== undefined;
      verdict ??= job.news();
      stop = yield { share: Math.min(job.shareDone(), 0.99), verdict, isMilestone, lender };
    }
    const result = unwrap(job.result());
    if (result === undefined) throw stoppedTooSoon();
    return result as Result;
  } catch (error) {
    if (error instanceof OutOfMemory) job = undefined; // its whole instance has been given up
    throw error;
  } finally {
    job?.delete();
    job = undefined;
  }
}

/** The value of this key in the last of a call's arguments that has it. */
export const controlIn = (args: readonly unknown[], key: string): unknown =>
  args.reduce((found, each) => (isObject(each) && each[key] !== undefined ? each[key] : found), undefined);

/** The same arguments without these keys. */
export function without(args: readonly unknown[], keys: readonly string[]): unknown[] {
  const rest = (each: object) => Object.fromEntries(Object.entries(each).filter(([key]) => !keys.includes(key)));
  return args.map((each) => (isObject(each) && keys.some((key) => key in each) ? rest(each) : each));
}

const SECONDS = 'a number of seconds above 0';
const CONTROLS = v.object({
  onProgress: v.optional(v.function('a function')),
  timeLimit: v.optional(v.pipe(v.number(SECONDS), v.gtValue(0, SECONDS))),
});

export function controlsIn(args: readonly unknown[]): Controls {
  const controls = { onProgress: controlIn(args, 'onProgress'), timeLimit: controlIn(args, 'timeLimit') };
  checkArgument(CONTROLS, controls, 'options');
  return controls as Controls;
}

const THREADS = `a whole number from 1 to ${MOST_THREADS}`;
const SHARING = v.object({
  workers: v.optional(
    v.pipe(v.number(THREADS), v.integer(THREADS), v.minValue(1, THREADS), v.maxValue(MOST_THREADS, THREADS)),
  ),
});

/** The most threads that a call may use, its own among them. */
export function workersIn(args: readonly unknown[]): number {
  const workers = controlIn(args, 'workers');
  checkArgument(SHARING, { workers }, 'options');
  return (workers as number | undefined) ?? 1;
}

/** Watches the clock and tells of progress, which never falls. */
function* controlled<Result>(
  work: Work<Result>,
  controls: Controls,
  signal?: AbortSignal,
): Generator<Standing, Result> {
  const { onProgress, timeLimit = Number.POSITIVE_INFINITY } = controls;
  const deadline = performance.now() + 1000 * timeLimit;
  let [told, toldAt] = [0, Number.NEGATIVE_INFINITY];
  try {
    for (let stop = false; ; stop = signal?.aborted || performance.now() >= deadline) {
      const { done, value } = work.next(stop);
      if (done && !stop && told < 1) onProgress?.(1);
      if (done) return value;
      if (onProgress && (value.isMilestone || performance.now() >= toldAt + PAUSE)) {
        told = Math.max(told, value.share);
        if (value.verdict) onProgress(told, value.verdict);
        else onProgress(told);
        toldAt = performance.now();
      }
      yield value;
    }
  } finally {
    work.return(undefined as never);
  }
}

export function runThrough<Result>(work: Work<Result>, controls: Controls): Result {
  for (const slices = controlled(work, controls); ; ) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

export interface Turns extends Controls {
  /** It ends the work as its time limit would. */
  signal?: AbortSignal;
  workers: number;
}

export async function runInTurns<Result>(work: Work<Result>, turns: Turns, pool: Pool): Promise<Result> {
  const slices = controlled(work, turns, turns.signal);
  let lender: Lender | undefined;
  try {
    for (let turnBegan = performance.now(); ; ) {
      const { done, value } = slices.next();
      if (done) return value;
      if (performance.now() >= turnBegan + (pool.busy ? SHORT_TURN : TURN)) {
        await nextTurn();
        turnBegan = performance.now();
      } else if (lender === value.lender) continue;
      if (lender && lender !== value.lender) pool.release(lender);
      ({ lender } = value);
      if (lender && turns.workers > 1) pool.attend(lender, turns.workers);
    }
  } finally {
    if (lender) pool.release(lender);
  }
}
