// Starts the WebAssembly playground. The code is compiled once; each element has its own memory, which goes with it.
import createModule, { type MainModule, type Playground } from '#wasm/playground.js';
import { OutOfMemory, onAbortOf } from '../../shared/memory';
import { measureText, paintText } from '../canvas/browser-text';
import { asset, forgetAsset } from './assets';
import { placeholders } from './deferred';

export type { Playground };

export interface Engine {
  module: MainModule;
  playground: Playground;
  /**
   * Resolves if the module aborts, as it does when memory runs out; or, with the cause, if its second part cannot be
   * fetched. It is then fit only to be read and dropped.
   */
  aborted: Promise<Error | undefined>;
}

const FONTS = ['regular', 'bold', 'symbols', 'icons'];

let compiled: Promise<WebAssembly.Module> | undefined;

async function instantiate(giveUp: (cause?: Error) => void): Promise<MainModule> {
  const bytes = await asset('playground.wasm');
  compiled ??= WebAssembly.compile(bytes);
  const code = await compiled.catch((error) => {
    compiled = undefined;
    forgetAsset('playground.wasm'); // it may have been a proxy's page of error
    throw error;
  });
  return new Promise((resolve, reject) => {
    let exports: WebAssembly.Exports = {};
    const placeholder = placeholders(() => exports, giveUp);
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(code, { ...imports, placeholder }).then(
        (instance) => {
          ({ exports } = instance);
          done(instance);
        },
        (error) => reject(error instanceof RangeError ? new OutOfMemory() : error),
      );
    createModule({ instantiateWasm, onAbort: onAbortOf(giveUp) }).then(resolve, reject);
  });
}

const host = {
  copy(text: string): void {
    navigator.clipboard?.writeText(text).catch((error) => console.warn('Novikoff could not copy:', error));
  },
  measureText,
  paintText,
};

/** `download` hands the user a table that a panel saves. */
export async function startEngine(download?: (name: string, text: string) => void): Promise<Engine> {
  const fonts = Promise.all(FONTS.map(async (name) => [name, await asset(`fonts/${name}.ttf`)]));
  let giveUp = (_cause?: Error) => {};
  const aborted = new Promise<Error | undefined>((resolve) => {
    giveUp = resolve;
  });
  const [module, files] = await Promise.all([instantiate(giveUp), fonts]);
  return { module, aborted, playground: new module.Playground(Object.fromEntries(files), { ...host, download }) };
}
