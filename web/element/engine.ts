// Loads the WebAssembly playground onto a canvas. Every asset is found from this script's own address.
import createModule, { type Playground } from '#wasm/playground.js';

export type { Playground };

export interface Engine {
  playground: Playground;
  /** The CSS cursor that the last frame asked for. */
  cursor(): string;
}

const CANVAS = '!canvas';

async function fetchFont(name: string): Promise<[string, Uint8Array]> {
  const response = await fetch(new URL(`fonts/${name}.ttf`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} is missing (${response.status}).`);
  return [name, new Uint8Array(await response.arrayBuffer())];
}

const host = {
  copy(text: string): void {
    navigator.clipboard?.writeText(text).catch((error) => console.warn('Novikoff could not copy:', error));
  },
  download(name: string, text: string): void {
    const href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};

export async function startEngine(canvas: HTMLCanvasElement): Promise<Engine> {
  const [module, ...fonts] = await Promise.all([
    createModule(),
    ...['regular', 'bold', 'symbols', 'icons'].map(fetchFont),
  ]);
  Object.assign(module.specialHTMLTargets, { [CANVAS]: canvas });
  const playground = new module.Playground(CANVAS, Object.fromEntries(fonts), host);
  if (!playground.usable()) {
    playground.delete();
    throw new Error('It needs WebGL 2, which this browser lacks or has turned off.');
  }
  return { playground, cursor: () => module.cursor() };
}
