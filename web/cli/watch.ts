// Long work on the command line: a line of progress on a terminal, the time limit, and Ctrl-C.
import type { Command } from 'commander';
import type { Controls } from '../shared/types';
import { numberThat } from './flags/numbers';
import { showStatus } from './terminal';

export interface TimeFlags {
  timeLimit?: number;
}

/** The options for each call of the library that the work makes. The time limit and Ctrl-C both abort the signal. */
export interface Watched extends Required<Pick<Controls, 'onProgress'>> {
  signal: AbortSignal;
}

/** In ms. */
const [QUIET, REFRESH, LONGEST_TIMER] = [1000, 200, 2 ** 31 - 1];

export const addTimeLimit = (command: Command): Command =>
  command.option(
    '--time-limit <seconds>',
    'end the work after so long and keep what it has, as Ctrl-C does',
    numberThat((seconds) => seconds > 0, 'a number of seconds above 0'),
  );

/** `activity` is such as "Training". A second Ctrl-C ends the process. */
export async function watched<Result>(
  activity: string,
  { timeLimit = Number.POSITIVE_INFINITY }: TimeFlags,
  work: (controls: Watched) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const stop = () => controller.abort();
  const start = performance.now();
  let share = 0;
  const ticker = setInterval(() => {
    const elapsed = performance.now() - start;
    const done = share >= 0.01 ? `${Math.floor(100 * share)}%, ` : '';
    if (elapsed >= QUIET) showStatus(`${activity}: ${done}${Math.floor(elapsed / 1000)} s. Ctrl-C stops.`);
  }, REFRESH);
  const timer = setTimeout(stop, Math.min(1000 * timeLimit, LONGEST_TIMER));
  process.once('SIGINT', stop);
  try {
    const onProgress = (now: number) => {
      share = now;
    };
    return await work({ onProgress, signal: controller.signal });
  } finally {
    process.off('SIGINT', stop);
    clearTimeout(timer);
    clearInterval(ticker);
    showStatus('');
  }
}
