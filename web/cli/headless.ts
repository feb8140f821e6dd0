// The playground in Node, with no canvas: `bundle` tries scenes in it, and the build draws posters with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { opening } from '../element/changes';
import { contentsOf } from '../formats/scene/scene-file';
import { unwrap } from '../shared/answer';
import { flatData } from '../shared/arguments';

const FONTS = ['regular', 'bold', 'symbols', 'icons'];

/** `site` is the folder of the built site. */
export async function startHeadless(site: string) {
  const engine = join(site, readdirSync(site).find((name) => name.startsWith('engine-')) ?? 'engine');
  const read = (path: string) => readFileSync(join(engine, path));
  const instanceOf = (path: string, imports: WebAssembly.Imports) =>
    new WebAssembly.Instance(new WebAssembly.Module(read(path)), imports);
  // The module is made for a page, and names these two though it needs neither until it has a canvas.
  Object.assign(globalThis, { document: undefined, window: undefined });
  const { default: createModule } = await import('#wasm/playground.js');
  const module = await createModule({
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      // The second part takes every placeholder's place before any can be called.
      const primary = instanceOf('playground.wasm', {
        ...imports,
        placeholder: new Proxy({}, { get: () => () => {} }),
      });
      instanceOf('deferred.wasm', { primary: primary.exports });
      done(primary);
    },
  });
  module.supplyBreastCancer(read('presets/breast-cancer.csv'));
  const playground = new module.Playground(
    Object.fromEntries(FONTS.map((name) => [name, read(`fonts/${name}.ttf`)])),
    {},
  );
  const open = (scene: unknown): void => {
    const { data } = contentsOf(scene);
    unwrap(playground.change(opening(scene, data === undefined ? undefined : flatData(module, data))));
  };
  return { module, playground, open };
}
