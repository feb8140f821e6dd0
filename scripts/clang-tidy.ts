// Runs clang-tidy on the files as Emscripten compiles them, since that build alone has them all.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { cacheFolder, run, TaskError } from './shell';

const BUILD = 'build/wasm';

/** For each source file of the build: itself and the project's headers that it includes. */
function sourcesWithHeaders(env: NodeJS.ProcessEnv): Map<string, string[]> {
  const listing = execFileSync('ninja', ['-C', BUILD, '-t', 'deps'], { env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const found = new Map<string, string[]>();
  for (const entry of listing.split(/\r?\n\r?\n/)) {
    const paths = entry
      .split('\n')
      .slice(1)
      .map((line) => resolve(BUILD, line.trim()));
    const ours = paths.filter((path) => /\.[ch]pp$/.test(path) && !path.startsWith(cacheFolder));
    if (ours[0]) found.set(ours[0], ours);
  }
  return found;
}

/** A pass is remembered by the contents of all that decides it. The tools' paths carry their versions. */
function passMark(command: string[], inputs: string[]): string {
  const hash = createHash('sha256').update(command.join());
  for (const path of ['.clang-tidy', 'CMakeLists.txt', 'scripts/imgui.cmake', ...inputs])
    hash.update(readFileSync(path));
  return join(cacheFolder, 'tidy', hash.digest('hex'));
}

export async function clangTidy(program: string, files: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const sysroot = `${env.NOVIKOFF_EMSCRIPTEN}/cache/sysroot`;
  const target = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  // Emscripten's SSE headers for Eigen need macros that only em++ defines.
  const extra = [...target, '-DEIGEN_DONT_VECTORIZE'].map((flag) => `--extra-arg=${flag}`);
  const args = ['--quiet', '-p', BUILD, '--removed-arg=-msse4.2', ...extra];
  const inputs = sourcesWithHeaders(env);
  mkdirSync(join(cacheFolder, 'tidy'), { recursive: true });

  const queue = [...files];
  const failed: string[] = [];
  const worker = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const read = inputs.get(resolve(file));
      if (!read) throw new TaskError(`${file} is not part of the build.`);
      const mark = passMark([program, ...args, file], read);
      if (existsSync(mark)) continue;
      await run(program, [...args, file], env).then(
        () => writeFileSync(mark, ''),
        () => failed.push(file),
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failed.length > 0) throw new TaskError(`clang-tidy found faults in ${failed.join(', ')}`);
}
