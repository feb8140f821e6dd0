import type { Listeners, Thread } from './host';

export function startWebWorker<Request, Reply>(script: URL | string, listeners: Listeners<Reply>): Thread<Request> {
  const worker = new Worker(script, { type: 'module' });
  worker.onmessage = ({ data }) => listeners.onReply(data);
  worker.onerror = ({ message }) =>
    listeners.onFailure(new Error(message ?? "The worker's script could not be loaded."));
  return {
    send: (request, transfer = []) => worker.postMessage(request, transfer),
    setBusy() {},
    end: () => worker.terminate(),
  };
}
