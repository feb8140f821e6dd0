// Formatters, linters and the type checker.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { compile } from './build';
import { filesUnder, run, TaskError } from './shell';
import { installed } from './toolchain';

const cppFiles = () => filesUnder(['src', 'tests'], /\.[ch]pp$/);
const linter = async (name: string) => join(await installed('linters'), 'bin', name);

/** Reads the files as Emscripten compiles them, since that build alone has them all. */
async function clangTidy(files: string[], env: NodeJS.ProcessEnv): Promise<void> {
  await run('cmake', ['--preset', 'lint', '--log-level=WARNING'], env);
  const program = await linter('clang-tidy');
  const sysroot = `${env.NOVIKOFF_EMSCRIPTEN}/cache/sysroot`;
  const flags = ['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];
  // Emscripten's SSE headers for Eigen need the macros that only em++ defines.
  const extra = [...flags, '-DEIGEN_DONT_VECTORIZE'].map((flag) => `--extra-arg=${flag}`);
  const args = ['--quiet', '-p', 'build/lint', '--removed-arg=-msse4.2', ...extra];
  const queue = [...files];
  const failed: string[] = [];
  const worker = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await run(program, [...args, file], env).catch(() => failed.push(file));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
  if (failed.length > 0) throw new TaskError(`clang-tidy found faults in ${failed.join(', ')}`);
}

/** `only` limits clang-tidy, the slow part, to the files named. */
export async function lint(env: NodeJS.ProcessEnv, only: string[]): Promise<void> {
  await compile('wasm', env, ['solvers', 'playground']); // writes the modules' type declarations
  await run('biome', ['ci', '--error-on-warnings'], env);
  await run('tsc', [], env);
  await run(await linter('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  await clangTidy(only.length > 0 ? only : cppFiles().filter((file) => file.endsWith('.cpp')), env);
}

export async function format(env: NodeJS.ProcessEnv): Promise<void> {
  await run(await linter('clang-format'), ['-i', ...cppFiles()]);
  await run('biome', ['check', '--write'], env);
}
