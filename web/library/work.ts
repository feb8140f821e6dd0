// Long work, and the two ways to run it: straight through, or in turns that let a thread see to its other events.
import * as v from 'valibot';
import { type Answer, unwrap } from '../shared/answer';
import { isObject } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import { OutOfMemory } from '../shared/memory';
import { checkArgument } from '../shared/schema';
import type { Controls, EarlyVerdict } from '../shared/types';

interface Standing {
  share: number;
  verdict?: EarlyVerdict;
  /** `onProgress` is told of it, however soon after the last. */
  isMilestone?: boolean;
}

/** It yields after each slice, and is then told whether to stop. */
export type Work<Result> = Generator<Standing, Result, boolean>;

/** From src/wasm/solvers/job.cpp. */
interface Job {
  advance(): boolean;
  shareDone(): number;
  news(): EarlyVerdict | undefined;
  result(): Answer;
  delete(): void;
}

/** In ms: the least time between two calls of `onProgress`, and the length of a turn. */
const [PAUSE, TURN] = [50, 25];

export const stoppedTooSoon = () =>
  new NovikoffError('limit', 'The work was stopped before it had any result. Give it a longer time limit.');

/** Runs a job of the module, and frees it however the work ends. */
export function* jobOf<Result>(started: Answer<Job>): Work<Result> {
  let job: Job | undefined = unwrap(started);
  try {
    let verdict: EarlyVerdict | undefined;
    for (let stop = false; !stop && !job.advance(); ) {
      const isMilestone = !verdict && job.news() !== undefined;
      verdict ??= job.news();
      stop = yield { share: Math.min(job.shareDone(), 0.99), verdict, isMilestone };
    }
    const result = unwrap(job.result());
    if (result === undefined) throw stoppedTooSoon();
    return result as Result;
  } catch (error) {
    if (error instanceof OutOfMemory) job = undefined; // its whole instance has been given up
    throw error;
  } finally {
    job?.delete();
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

/** Watches the clock and tells of progress, which never falls. */
function* controlled<Result>(work: Work<Result>, controls: Controls, signal?: AbortSignal): Generator<void, Result> {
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
      yield;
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

const nextTurn = () => new Promise((resume) => (globalThis.setImmediate ?? setTimeout)(resume));

/** The signal ends the work as its time limit would. */
export async function runInTurns<Result>(
  work: Work<Result>,
  controls: Controls,
  signal?: AbortSignal,
): Promise<Result> {
  let turnEnds = performance.now() + TURN;
  for (const slices = controlled(work, controls, signal); ; ) {
    const { done, value } = slices.next();
    if (done) return value;
    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + TURN;
  }
}
