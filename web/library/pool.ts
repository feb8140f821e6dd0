// The pool of workers, for the methods that run in turns.
import { host } from '#host';
import type { Order, Report } from '../pool/messages';
import { Pool } from '../pool/pool';

/** It starts no thread until some work is worth one. */
export async function poolFor(wasm: Uint8Array | ArrayBuffer): Promise<Pool> {
  return new Pool({
    async start(onReply) {
      const listeners = { onReply, onFailure: () => onReply('failed') };
      const thread = await host.startThread<Order, Report>('pool-thread.js', listeners);
      thread.setBusy(false); // the owner of the work keeps the process alive
      return thread;
    },
    wasm: async () => wasm,
    memory: await host.memory(),
    largestData: Number.POSITIVE_INFINITY,
    ownerIsSlow: false,
  });
}
