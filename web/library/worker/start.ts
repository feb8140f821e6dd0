// Starts the worker's script, as a browser or Node does it.
import type { Reply, Request } from './messages';

export interface Thread {
  send(request: Request): void;
  /** In Node, only a busy thread keeps the process alive. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export async function startThread(onReply: (reply: Reply) => void, onFailure: (error: Error) => void): Promise<Thread> {
  if (globalThis.process?.versions?.node === undefined) {
    const worker = new Worker(new URL('./thread.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onFailure(new Error(message ?? "The worker's script could not be loaded."));
    return { send: (request) => worker.postMessage(request), setBusy() {}, end: () => worker.terminate() };
  }
  const threads = await import('node:worker_threads');
  // The process's own flags, such as --input-type, need not suit this script.
  const worker = new threads.Worker(new URL('./thread.js', import.meta.url), { execArgv: [] });
  worker.on('message', onReply).on('error', onFailure);
  return {
    send: (request) => worker.postMessage(request),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
