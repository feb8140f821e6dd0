// The element and the library as a bundler gets them. Bundlers disagree about files that a package finds by their
// addresses, and Vite's development server loses them. So here each file is a module, which they all understand.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'esbuild';
import { CARRIED, PROGRAM } from '../web/formats/page/script';
import { pack } from '../web/shared/packing';
import { bundle, WITHOUT_ADDRESS } from './bundle';

/** Gives `packed:files`, from each file's place on the disk by its name. */
function packedFiles(files: Record<string, string>): Plugin {
  const imports = Object.keys(files).map((name) => `'${name}': () => import('packed:${name}')`);
  return {
    name: 'packed',
    setup(bundler) {
      bundler.onResolve({ filter: /^packed:/ }, ({ path }) => ({
        path: path.replace('packed:', ''),
        namespace: 'packed',
      }));
      bundler.onLoad({ filter: /./, namespace: 'packed' }, async ({ path }) => {
        const file = files[path];
        return file
          ? { contents: await pack(readFileSync(file)), loader: 'text' }
          : { contents: `export default {${imports}}`, loader: 'js' };
      });
    },
  };
}

export async function writeBundled(engine: string, outdir: string): Promise<void> {
  const inEngine = (names: string[]) => Object.fromEntries(names.map((name) => [name, join(engine, name)]));
  const options: BuildOptions = { conditions: ['bundled', 'browser-only'], define: WITHOUT_ADDRESS, outdir };
  // A worker that is started from its text can import nothing, so it has its own copy of the solvers.
  await bundle({
    ...options,
    entryPoints: { thread: 'web/library/worker/thread.ts' },
    plugins: [packedFiles(inEngine(['solvers.wasm', 'pool-thread.js']))],
    minify: true,
  });
  const thread = join(outdir, 'thread.js');
  await bundle({
    ...options,
    entryPoints: {
      element: 'web/element/index.ts',
      index: 'web/library/index.ts',
      worker: 'web/library/worker/index.ts',
    },
    plugins: [packedFiles({ ...inEngine([...CARRIED, PROGRAM]), 'thread.js': thread })],
    splitting: true,
  });
  rmSync(thread);
}
