// Compiles the C++ and bundles the TypeScript into dist/.
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build as bundle } from 'esbuild';
import { writeFonts } from './fonts';
import { filesUnder, run } from './shell';

const MODULES = 'build/wasm/modules';

export async function compile(preset: 'wasm' | 'sanitize', env: NodeJS.ProcessEnv, targets = ['all']): Promise<void> {
  await run('cmake', ['--preset', preset, '--log-level=WARNING'], env);
  await run('cmake', ['--build', '--preset', preset, '--target', ...targets], env);
}

const common: BuildOptions = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'warning' };

async function writePackage(env: NodeJS.ProcessEnv): Promise<void> {
  const entryPoints = { index: 'web/library/index.ts', cli: 'web/cli/main.ts' };
  const external = ['commander', 'sirv', 'module', 'node:*'];
  await bundle({ ...common, entryPoints, external, outdir: 'dist', platform: 'browser', splitting: true });
  chmodSync('dist/cli.js', 0o755);
  cpSync(`${MODULES}/solvers.wasm`, 'dist/solvers.wasm');
  await run('tsc', ['--project', 'web/library'], env);
  // Node's own module resolution wants an extension on each relative import.
  for (const file of filesUnder(['dist/types'], /\.d\.ts$/)) {
    writeFileSync(file, readFileSync(file, 'utf8').replace(/(from '|import\(")(\.[^'"]*)/g, '$1$2.js'));
  }
}

async function writeSite(): Promise<void> {
  const entryPoints = { 'novikoff-playground': 'web/element/index.ts' };
  await bundle({ ...common, entryPoints, outdir: 'dist/site', minify: true });
  cpSync('web/site', 'dist/site', { recursive: true });
  cpSync(`${MODULES}/playground.wasm`, 'dist/site/playground.wasm');
  await writeFonts('dist/site/fonts');
}

export async function build(env: NodeJS.ProcessEnv): Promise<void> {
  await compile('wasm', env, ['solvers', 'playground']);
  rmSync('dist', { recursive: true, force: true });
  await Promise.all([writePackage(env), writeSite()]);
}
