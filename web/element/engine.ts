// Starts the WebAssembly playground. The code is compiled once; each element has its own memory, which goes with it.
import createModule, { type MainModule, type Playground } from '#wasm/playground.js';
import { asset } from './assets';
import { download } from './download';

export type { Playground };

export interface Engine {
  module: MainModule;
  playground: Playground;
}

const FONTS = ['regular', 'bold', 'symbols', 'icons'];

let compiled: Promise<WebAssembly.Module> | undefined;

async function instantiate(): Promise<MainModule> {
  const bytes = await asset('playground.wasm');
  compiled ??= WebAssembly.compile(bytes);
  const code = await compiled;
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(code, imports).then(done, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}

const host = {
  copy(text: string): void {
    navigator.clipboard?.writeText(text).catch((error) => console.warn('Novikoff could not copy:', error));
  },
  download: (name: string, text: string) => download(name, [text]),
};

export async function startEngine(): Promise<Engine> {
  const fonts = Promise.all(FONTS.map(async (name) => [name, await asset(`fonts/${name}.ttf`)]));
  const [module, files] = await Promise.all([instantiate(), fonts]);
  return { module, playground: new module.Playground(Object.fromEntries(files), host) };
}
