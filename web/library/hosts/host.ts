// What the library needs of the place where it runs. Each build has one of the hosts in this folder as `#host`.

export interface Thread<Request> {
  send(request: Request, transfer?: ArrayBuffer[]): void;
  /** In Node, only a busy thread keeps the process alive. */
  setBusy(isBusy: boolean): void;
  end(): void;
}

export interface Listeners<Reply> {
  onReply(reply: Reply): void;
  onFailure(error: Error): void;
}

export interface Host {
  readWasm(): Promise<Uint8Array | ArrayBuffer>;
  startThread<Request, Reply>(
    script: 'thread.js' | 'pool-thread.js',
    listeners: Listeners<Reply>,
  ): Promise<Thread<Request>>;
  /** How many bytes the pool's threads may take together. */
  memory(): Promise<number>;
}
