// novikoff/worker: the library's methods as promises, off the calling thread.
import { host } from '#host';
import { NovikoffError } from '../../shared/error';
import type { Controls } from '../../shared/types';
import type { Novikoff, Promised } from '../api';
import type { Thread } from '../hosts/host';
import { controlIn, controlsIn, without } from '../work';
import { LOADING, type Reply, type Request } from './messages';

export * from '../index';

export interface NovikoffWorker extends Promised<Novikoff> {
  /** Ends the thread, and frees its memory. Calls that are under way, and any later ones, are rejected. */
  close(): void;
}

interface Pending extends Pick<Controls, 'onProgress'> {
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

class Caller {
  readonly #pending = new Map<number, Pending>();
  #calls = LOADING;
  #thread?: Thread<Request>;
  #ended?: Error;

  /** Gives the names of the methods. */
  async start(): Promise<string[]> {
    const names = new Promise((resolve, reject) => this.#pending.set(LOADING, { resolve, reject }));
    this.#thread = await host.startThread<Request, Reply>('thread.js', {
      onReply: (reply) => this.#receive(reply),
      onFailure: (error) => this.end(error),
    });
    return names as Promise<string[]>;
  }

  async call(method: string, given: unknown[]): Promise<unknown> {
    if (this.#ended) throw this.#ended;
    const { onProgress } = controlsIn(given);
    const signal = controlIn(given, 'signal');
    if (!(signal === undefined || signal instanceof AbortSignal))
      throw new NovikoffError('option', 'options.signal must be an AbortSignal.');
    signal?.throwIfAborted();

    const call = ++this.#calls;
    try {
      this.#thread?.send({ call, method, args: without(given, ['onProgress', 'signal']), wantsProgress: !!onProgress });
    } catch (error) {
      throw new NovikoffError('option', `A worker takes only plain values: ${(error as Error).message}`);
    }
    const abort = () => this.#giveUp(call, signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#thread?.setBusy(true);
    return new Promise((resolve, reject) => this.#pending.set(call, { resolve, reject, onProgress })).finally(() =>
      signal?.removeEventListener('abort', abort),
    );
  }

  end(reason: Error): void {
    this.#ended ??= reason;
    for (const call of this.#pending.keys()) this.#settle(call)?.reject(reason);
    this.#thread?.end();
  }

  #settle(call: number): Pending | undefined {
    const pending = this.#pending.get(call);
    this.#pending.delete(call);
    this.#thread?.setBusy(this.#pending.size > 0);
    return pending;
  }

  #giveUp(call: number, reason: unknown): void {
    this.#thread?.send({ call, abort: true });
    this.#settle(call)?.reject(reason);
  }

  #receive(reply: Reply): void {
    const { call } = reply;
    if ('value' in reply) this.#settle(call)?.resolve(reply.value);
    else if ('error' in reply) {
      const { code, message } = reply.error;
      this.#settle(call)?.reject(code ? new NovikoffError(code, message) : new Error(message));
    } else {
      try {
        this.#pending.get(call)?.onProgress?.(...reply.progress);
      } catch (error) {
        this.#giveUp(call, error);
      }
    }
  }
}

/** Starts a thread with its own instance of the solvers. */
export async function load(): Promise<NovikoffWorker> {
  const caller = new Caller();
  const names = await caller.start().catch((error) => {
    caller.end(error);
    throw error;
  });
  const methods = names.map((name) => [name, (...args: unknown[]) => caller.call(name, args)]);
  return { ...Object.fromEntries(methods), close: () => caller.end(new Error('The worker has been closed.')) };
}
