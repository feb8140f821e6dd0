// The package's files as they are, beside this script, in Node or in a browser.
import { browserMemory } from '../../pool/pool';
import type { Host } from './host';
import { startWebWorker } from './web-worker';

const inNode = globalThis.process?.versions?.node !== undefined;
const beside = (name: string) => new URL(name, import.meta.url);

export const host: Host = {
  async readWasm() {
    const url = beside('solvers.wasm');
    if (url.protocol === 'file:') return (await import('node:fs/promises')).readFile(url);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} is missing (${response.status}).`);
    return response.arrayBuffer();
  },

  async startThread(script, listeners) {
    if (!inNode) return startWebWorker(beside(script), listeners);
    const threads = await import('node:worker_threads');
    // The process's own flags, such as --input-type, need not suit this script.
    const worker = new threads.Worker(beside(script), { execArgv: [] });
    worker.on('message', listeners.onReply).on('error', listeners.onFailure);
    worker.on('exit', () => listeners.onFailure(new Error("The worker's thread has ended.")));
    return {
      send: (request, transfer) => worker.postMessage(request, transfer),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      end: () => void worker.terminate(),
    };
  },

  /** In Node, a quarter of the machine's, or of what its container allows. */
  async memory() {
    if (!inNode) return browserMemory();
    const { totalmem } = await import('node:os');
    return Math.min(totalmem(), process.constrainedMemory?.() || Number.POSITIVE_INFINITY) / 4;
  },
};
