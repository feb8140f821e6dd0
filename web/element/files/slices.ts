import { nextTurn } from '../../shared/turns';

const SLICE_MILLISECONDS = 12;

/** Runs long work without holding the page up. It throws if the signal is aborted meanwhile. */
export async function inSlices<Item, Result>(
  work: Iterator<Item, Result>,
  signal: AbortSignal,
  take: (item: Item) => void = () => {},
): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MILLISECONDS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    take(step.value);
    if (performance.now() < deadline) continue;
    await nextTurn();
    signal.throwIfAborted();
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
}

/** For a job of the module, whose `advance` is true once it is done. */
export const untilDone = (advance: () => boolean, signal: AbortSignal): Promise<void> =>
  inSlices({ next: () => ({ done: advance(), value: undefined }) }, signal);
