// Formatters, linters and the type checker.
import { compile, MODULES } from './build';
import { clangTidy } from './clang-tidy';
import { filesUnder, run, runTool } from './shell';
import { writeTables } from './tables';
import { installedProgram } from './toolchain';

const cppFiles = () => filesUnder(['src', 'tests/unit', 'tests/bench'], /\.[ch]pp$/);
const linter = (name: string) => installedProgram('linters', name);
const PYTHON_CONFIG = 'web/python/pyproject.toml';

async function ruff(...args: string[]): Promise<void> {
  const files = ['web/python', 'tests/hosts/run_programs.py', 'tests/hosts/wheel_checks.py'];
  await run(await installedProgram('tutorials', 'ruff'), [...args, '--no-cache', '--config', PYTHON_CONFIG, ...files]);
}

async function lintPython(): Promise<void> {
  await ruff('check');
  await ruff('format', '--check');
  const flags = ['--config-file', PYTHON_CONFIG, '--cache-dir', 'build/mypy'];
  await run(await installedProgram('tutorials', 'mypy'), [...flags, 'web/python/novikoff']);
}

/** `only` limits clang-tidy, the slow part, to the files named. */
export async function lint(env: NodeJS.ProcessEnv, only: string[]): Promise<void> {
  await compile('wasm', env); // tsc reads the modules' declarations, and clang-tidy the build's commands
  await writeTables(MODULES);
  await runTool('biome', ['ci', '--error-on-warnings'], env);
  for (const project of ['.', 'web/site/worker']) await runTool('tsc', ['--project', project], env);
  await lintPython();
  await run(await installedProgram('actionlint', 'actionlint'), filesUnder(['.github/workflows'], /\.yml$/));
  await run(await linter('clang-format'), ['--dry-run', '--Werror', ...cppFiles()]);
  await clangTidy(
    await linter('clang-tidy'),
    only.length > 0 ? only : cppFiles().filter((file) => file.endsWith('.cpp')),
    env,
  );
}

export async function format(env: NodeJS.ProcessEnv): Promise<void> {
  await run(await linter('clang-format'), ['-i', ...cppFiles()]);
  await ruff('format');
  await runTool('biome', ['check', '--write'], env);
}
