const SLICE_MILLISECONDS = 12;

/** Lets the page draw and take input. A message has none of a timer's least delay. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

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
    await breathe();
    signal.throwIfAborted();
    deadline = performance.now() + SLICE_MILLISECONDS;
  }
}
