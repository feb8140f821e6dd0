// What each npm script does.

import { build, compile } from './build';
import { format, lint } from './lint';
import { installPackages } from './npm.mjs';
import { run, TaskError } from './shell';
import { chromiumPath, firefoxPath, needLatex } from './test-programs';
import { buildEnvironment, installed } from './toolchain';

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
  const browsers = { CHROMIUM: await chromiumPath(), FIREFOX: await firefoxPath() };
  await needLatex();
  const svmPredict = `${await installed('libsvm')}/bin/svm-predict`;
  const programs = { ...browsers, SVM_PREDICT: svmPredict, TUTORIALS: await installed('tutorials') };
  installPackages('tests/hosts');
  await build(env);
  const playwright = ['node_modules/@playwright/test/cli.js', 'test', ...args];
  await run(process.execPath, playwright, { ...process.env, ...programs });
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
  await task(await buildEnvironment(), args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
