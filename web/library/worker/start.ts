// Starts a script on a thread of its own, as a browser or Node does it.

export interface Thread<Request> {
  send(request: Request, transfer?: ArrayBuffer[]): void;
  /** In Node, only a busy thread keeps the process alive. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export const inNode = globalThis.process?.versions?.node !== undefined;

export async function startThread<Request, Reply>(
  script: URL,
  onReply: (reply: Reply) => void,
  onFailure: (error: Error) => void,
): Promise<Thread<Request>> {
  if (!inNode) {
    const worker = new Worker(script, { type: 'module' });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onFailure(new Error(message ?? "The worker's script could not be loaded."));
    return {
      send: (request, transfer = []) => worker.postMessage(request, transfer),
      setBusy() {},
      end: () => worker.terminate(),
    };
  }
  const threads = await import('node:worker_threads');
  // The process's own flags, such as --input-type, need not suit this script.
  const worker = new threads.Worker(script, { execArgv: [] });
  worker.on('message', onReply).on('error', onFailure);
  worker.on('exit', () => onFailure(new Error("The worker's thread has ended.")));
  return {
    send: (request, transfer) => worker.postMessage(request, transfer),
    setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
