// Compiles the C++ and bundles the TypeScript into dist/.
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Metafile } from 'esbuild';
import { bundle } from './bundle';
import { writeBundled } from './bundled';
import { writeInlineScript } from './inline';
import { filesUnder, run, runTool } from './shell';
import { nameEngine, writeEngine } from './site/engine';
import { SITE } from './site/folder';
import { writeServiceWorker } from './site/offline';
import { writePages } from './site/pages';
import { writeTables } from './tables';
import { writeWheel } from './wheel';

export const MODULES = 'build/wasm/modules';

export async function compile(preset: 'wasm' | 'sanitize', env: NodeJS.ProcessEnv, targets = ['all']): Promise<void> {
  await run('cmake', ['--preset', preset, '--log-level=WARNING'], env);
  await run('cmake', ['--build', '--preset', preset, '--target', ...targets], env);
}

async function writePackage(env: NodeJS.ProcessEnv): Promise<Metafile> {
  const entryPoints = {
    index: 'web/library/index.ts',
    worker: 'web/library/worker/index.ts',
    thread: 'web/library/worker/thread.ts',
    'pool-thread': 'web/pool/thread.ts',
    cli: 'web/cli/main.ts',
  };
  const external = ['commander', 'sirv', 'write-file-atomic', 'module', 'node:*'];
  // The package runs in Node too, whose TextDecoder is wrong for some encodings, so it carries a complete one.
  const alias = { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding.js' };
  const bundled = await bundle({ entryPoints, external, alias, outdir: 'dist', platform: 'browser', splitting: true });
  chmodSync('dist/cli.js', 0o755);
  cpSync(`${MODULES}/solvers.wasm`, 'dist/solvers.wasm');
  await runTool('tsc', ['--project', 'web/library'], env);
  // Node's own module resolution wants each relative import to name a file, with its extension.
  for (const file of filesUnder(['dist/types'], /\.d\.ts$/)) {
    const completed = (_: string, before: string, path: string) =>
      `${before}${path}${existsSync(join(dirname(file), `${path}.d.ts`)) ? '' : '/index'}.js`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(from '|import\(")(\.[^'"]*)/g, completed));
  }
  return bundled;
}

export function writeElement(site: string): Promise<Metafile> {
  const entryPoints = { 'novikoff-playground': 'web/element/index.ts' };
  return bundle({
    entryPoints,
    define: { ENGINE: JSON.stringify(`${nameEngine(site)}/`) },
    outdir: site,
    target: 'safari15', // so that an old browser can read the script, and be told that it is too old
    minify: true,
    splitting: true,
  });
}

/** Everything but compiling the C++. */
export async function writeDist(env: NodeJS.ProcessEnv): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await writeTables(MODULES);
  const element = writeEngine(SITE, MODULES, env)
    .then(() => writeInlineScript(`${SITE}/engine`, 'dist/novikoff-inline.js'))
    .then(() => writeBundled(`${SITE}/engine`, 'dist/bundled'))
    .then(() => writeElement(SITE));
  await writePages(env, await Promise.all([writePackage(env), element]));
  await writeServiceWorker(SITE);
  await writeWheel('dist/novikoff-inline.js', 'dist');
}

export async function build(env: NodeJS.ProcessEnv): Promise<void> {
  await compile('wasm', env, ['solvers', 'playground']);
  await writeDist(env);
}
