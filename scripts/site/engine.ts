// The WebAssembly and its fonts go in a folder named after their contents, so that no cache can hand a script those
// of another build.
import { cpSync, renameSync, writeFileSync } from 'node:fs';
import { LICENCES } from '../../web/formats/page/script';
import { bundle, WITHOUT_ADDRESS } from '../bundle';
import { writeFonts } from '../fonts';
import { writeProgram } from '../inline';
import { fingerprint } from './folder';
import { licencesText } from './licences';
import { splitPlayground } from './split';

export async function writeEngine(site: string, modules: string, env: NodeJS.ProcessEnv): Promise<void> {
  await writeFonts(`${site}/engine/fonts`);
  splitPlayground(`${modules}/playground.wasm`, `${site}/engine`, env);
  cpSync(`${modules}/solvers.wasm`, `${site}/engine/solvers.wasm`);
  await bundle({
    entryPoints: { 'pool-thread': 'web/pool/thread.ts' },
    conditions: ['browser-only'],
    define: WITHOUT_ADDRESS,
    format: 'iife',
    outdir: `${site}/engine`,
    minify: true,
  });
  cpSync('src/workbench/document/real/breast_cancer.csv', `${site}/engine/presets/breast-cancer.csv`);
  writeFileSync(`${site}/engine/${LICENCES}`, licencesText(env, [await writeProgram(`${site}/engine`)]));
}

/** Gives the folder its name, and returns that. */
export function nameEngine(site: string): string {
  const name = `engine-${fingerprint(`${site}/engine`)}`;
  renameSync(`${site}/engine`, `${site}/${name}`);
  return name;
}
