// The instance of the solvers. One that has aborted is replaced at the next call, which is why it starts synchronously.
import createSolvers, { type MainModule as Solvers } from '#wasm/solvers.js';
import { allocating, onAbortOf } from '../shared/memory';

export type { Solvers };

async function readWasm(): Promise<Uint8Array | ArrayBuffer> {
  const url = new URL('solvers.wasm', import.meta.url);
  if (url.protocol === 'file:') return (await import('node:fs/promises')).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} is missing (${response.status}).`);
  return response.arrayBuffer();
}

/** Gives a function that gives the current instance. */
export async function startSolvers(): Promise<() => Solvers> {
  const wasmBinary = await readWasm();
  const onAbort = onAbortOf(() => {
    current = undefined;
  });
  const start = () => allocating(() => createSolvers({ wasmBinary, onAbort }));
  let current: Solvers | undefined = start();
  return () => {
    current ??= start();
    return current;
  };
}
