// Puts a question to a build, in the same way when it is frozen and when it is tested.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Call } from './questions';

/** A refusal is an answer too. A model is also made to predict, and is evaluated. */
export function askLibrary({ nk, readData }, release: string, { method, file, options }: Call): unknown {
  const data = file && readData(readFileSync(`${release}/${file}`));
  try {
    const result = data ? nk[method](data, options) : nk[method](options);
    if (!('b' in result) || result.stop === 'not-separable') return { result };
    return { result, scores: nk.predict(result, data).scores, evaluation: nk.evaluate(result, data) };
  } catch (error) {
    return { refusal: error.code };
  }
}

/** What is said on standard error is for people, and may be reworded. */
export function askCommand(dist: string, release: string, args: string[], input?: string) {
  const { status, stdout } = spawnSync(process.execPath, [resolve(dist, 'cli.js'), ...args], {
    cwd: release,
    input,
    encoding: 'utf8',
  });
  return { status, output: stdout.startsWith('{') ? JSON.parse(stdout) : stdout };
}
