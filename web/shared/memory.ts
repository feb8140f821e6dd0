// Running out of memory, as a typed error.
import { NovikoffError } from './error';

export class OutOfMemory extends NovikoffError {
  constructor() {
    super('limit', 'There is not enough memory for this. Use fewer points or features.');
  }
}

/** Runs a task in which a RangeError can only be an allocation that failed. */
export function allocating<Value>(task: () => Value): Value {
  try {
    return task();
  } catch (error) {
    throw error instanceof RangeError ? new OutOfMemory() : error;
  }
}

/** The element answers running out by starting again, so the page need not hear of it. */
export function unlessOutOfMemory(task: () => void): void {
  try {
    task();
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
}

/** A module's `onAbort`. An abort skips the C++ destructors, so the instance has to be given up. */
export const onAbortOf = (giveUp: () => void) => (cause: unknown) => {
  giveUp();
  if (cause === 'OOM') throw new OutOfMemory();
};
