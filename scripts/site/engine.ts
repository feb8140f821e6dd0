// The WebAssembly and its fonts go in a folder named after their contents, so that no cache can hand a script those
// of another build.
import { cpSync, readFileSync, renameSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { bundle } from '../bundle';
import { writeFonts } from '../fonts';
import { fingerprint } from './folder';
import { splitPlayground } from './split';

export async function writeEngine(site: string, modules: string, env: NodeJS.ProcessEnv): Promise<void> {
  await writeFonts(`${site}/engine/fonts`);
  splitPlayground(`${modules}/playground.wasm`, `${site}/engine`, env);
  cpSync(`${modules}/solvers.wasm`, `${site}/engine/solvers.wasm`);
  const entryPoints = { 'pool-thread': 'web/pool/thread.ts' };
  await bundle({ entryPoints, external: ['node:*'], outdir: `${site}/engine`, minify: true });
  cpSync('src/workbench/document/real/breast_cancer.csv', `${site}/engine/presets/breast-cancer.csv`);
}

/** Gives the folder its name. The plugin returned points the element's addresses into it. */
export function nameEngine(site: string): Plugin {
  const name = `engine-${fingerprint(`${site}/engine`)}`;
  renameSync(`${site}/engine`, `${site}/${name}`);
  return {
    name: 'engine',
    setup(build) {
      build.onLoad({ filter: /\/web\/.*\.ts$|modules\/playground\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replace(
          /(['"`])((?:playground|deferred|solvers)\.wasm|pool-thread\.js|fonts\/|presets\/)/g,
          `$1${name}/$2`,
        ),
        loader: 'default',
      }));
    },
  };
}
