// The pool of workers, for the methods that run in turns.
import type { Order, Report } from '../pool/messages';
import { browserMemory, Pool } from '../pool/pool';
import { inNode, startThread } from './worker/start';

/** A quarter of the machine's, or of what its container allows. */
async function nodeMemory(): Promise<number> {
  const { totalmem } = await import('node:os');
  return Math.min(totalmem(), process.constrainedMemory?.() || Number.POSITIVE_INFINITY) / 4;
}

/** It starts no thread until some work is worth one. */
export async function poolFor(wasm: Uint8Array | ArrayBuffer): Promise<Pool> {
  return new Pool({
    async start(onReport) {
      const script = new URL('./pool-thread.js', import.meta.url);
      const thread = await startThread<Order, Report>(script, onReport, () => onReport('failed'));
      thread.setBusy(false); // the owner of the work keeps the process alive
      return thread;
    },
    wasm: async () => wasm,
    memory: inNode ? await nodeMemory() : browserMemory(),
    largestData: Number.POSITIVE_INFINITY,
    ownerIsSlow: false,
  });
}
