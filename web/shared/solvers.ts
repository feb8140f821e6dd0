// The instance of the solvers. One that has aborted is replaced at the next call, which is why it starts synchronously.
import createSolvers, { type MainModule as Solvers } from '#wasm/solvers.js';
import { allocating, onAbortOf } from './memory';

export type { Solvers };

/** Gives a function that gives the current instance. */
export function startSolvers(wasmBinary: Uint8Array | ArrayBuffer): () => Solvers {
  const onAbort = onAbortOf(() => {
    current = undefined;
  });
  // Without `locateFile`, it works out its file's address from this script's, which may have none.
  const start = () => allocating(() => createSolvers({ wasmBinary, onAbort, locateFile: String }));
  let current: Solvers | undefined = start();
  return () => {
    current ??= start();
    return current;
  };
}
