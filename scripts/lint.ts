// Formatters, linters and the type checker.
import { join } from 'node:path';
import { compile, MODULES } from './build';
import { clangTidy } from './clang-tidy';
import { filesUnder, run } from './shell';
import { writeTables } from './tables';
import { installed } from './toolchain';

const cppFiles = () => filesUnder(['src', 'tests/unit', 'tests/bench'], /\.[ch]pp$/);
const linter = async (name: string) => join(await installed('linters'), 'bin', name);

/** `only` limits clang-tidy, the slow part, to the files named. */
export async function lint(env: NodeJS.ProcessEnv, only: string[]): Promise<void> {
  await compile('wasm', env); // tsc reads the modules' declarations, and clang-tidy the build's commands
  await writeTables(MODULES);
  await run('biome', ['ci', '--error-on-warnings'], env);
  for (const project of ['.', 'web/site/worker']) await run('tsc', ['--project', project], env);
  await run(await linter('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  await clangTidy(
    await linter('clang-tidy'),
    only.length > 0 ? only : cppFiles().filter((file) => file.endsWith('.cpp')),
    env,
  );
}

export async function format(env: NodeJS.ProcessEnv): Promise<void> {
  await run(await linter('clang-format'), ['-i', ...cppFiles()]);
  await run('biome', ['check', '--write'], env);
}
