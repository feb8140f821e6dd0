// What each npm script does.

import { build, compile } from './build';
import { format, lint } from './lint';
import { installPackages } from './npm.mjs';
import { run, runTool, TaskError } from './shell';
import { chromiumPath, firefoxPath, needLatex, webkitDriverPath } from './test-programs';
import { buildEnvironment, checkSystem, installed, installedProgram } from './toolchain';

type Task = (env: NodeJS.ProcessEnv, args: string[]) => Promise<void>;

const start: Task = async (env, args) => {
  await build(env);
  await run(process.execPath, ['dist/cli.js', 'serve', ...args]);
};

const LAYERS = ['core', 'homework', 'workbench', 'ui'];

async function testLayer(env: NodeJS.ProcessEnv, layer: string, args: string[]): Promise<void> {
  await compile('sanitize', env, [`${layer}_tests`]);
  await run(`build/sanitize/tests/unit/${layer}_tests`, args, env);
}

async function testBuilt(env: NodeJS.ProcessEnv, args: string[]): Promise<void> {
  const settings = {
    CHROMIUM: await chromiumPath(),
    FIREFOX: await firefoxPath(),
    WEBKIT_DRIVER: process.platform === 'linux' ? await webkitDriverPath() : undefined,
    SVM_PREDICT: await installedProgram('libsvm', 'svm-predict'),
    TUTORIALS: await installed('tutorials'),
    NOVIKOFF_UNPAINTED: args.length === 0 ? '1' : process.env.NOVIKOFF_UNPAINTED, // see tests/browser/painting.ts
  };
  await needLatex();
  installPackages('tests/hosts');
  await build(env);
  await runTool('playwright', ['test', ...args], { ...process.env, ...settings });
}

/** With no arguments, everything. Otherwise the C++ layer that is named, or what Playwright selects. */
const test: Task = async (env, args) => {
  const [first, ...rest] = args;
  if (first && LAYERS.includes(first)) return testLayer(env, first, rest);
  for (const preset of first ? [] : (['sanitize', 'wasm'] as const)) {
    await compile(preset, env);
    await run('ctest', ['--preset', preset, '--parallel'], env);
  }
  await testBuilt(env, args);
};

const bench: Task = async (env, args) => {
  const peers = await installed('peers');
  await build(env);
  await compile('wasm', env, ['workbench_bench']);
  await run(process.execPath, ['--import', 'tsx', 'tests/bench/main.ts', ...args], { ...process.env, PEERS: peers });
};

const tasks: Record<string, Task> = { start, build, test, bench, lint, format };
const [name = '', ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new TaskError(`Name one of: ${Object.keys(tasks).join(', ')}.`);
  checkSystem(name);
  await task(await buildEnvironment(), args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
