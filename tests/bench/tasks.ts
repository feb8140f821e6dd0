// The tasks of a page's main thread, from Chromium's own trace, so that none is missed, whatever began it.
import type { Browser, Page } from '@playwright/test';

/** No task may take this long, in ms. */
export const LONGEST_TASK = 50;

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** These three are in microseconds. `tdur` is the thread's own processor time. */
  ts: number;
  dur?: number;
  tdur?: number;
  args: { name?: string; data?: { type?: string } };
}

export async function traced(page: Page, categories: string[], act: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories });
  await act();
  return JSON.parse((await browser.stopTracing()).toString()).traceEvents;
}

/** While `act` goes on, in ms: the most processor time that any task took, and the most time by the clock. */
export async function longestTask(page: Page, act: () => Promise<unknown>): Promise<{ own: number; clock: number }> {
  const events = await traced(page, ['disabled-by-default-devtools.timeline'], act);
  const mains = events.filter(({ name, args }) => name === 'thread_name' && args.name === 'CrRendererMain');
  const tasks = events.filter(
    (event) => event.name === 'RunTask' && mains.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length === 0) throw new Error('The trace has no task of the main thread.');
  const most = (time: 'tdur' | 'dur') => tasks.reduce((found, task) => Math.max(found, task[time] ?? 0), 0) / 1000;
  return { own: most('tdur'), clock: most('dur') };
}
