import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { serveWith, stopServers } from './cli-serving';
import { outputOf } from './programs';

const INSTALL = ['npm', 'install', '--prefer-offline', '--no-audit', '--no-fund'];
let scratch: string;
let project: string;

test.beforeEach(() => {
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'novikoff-')));
  project = join(scratch, 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
});

test.afterEach(() => {
  stopServers();
  rmSync(scratch, { recursive: true });
});

async function expectWorkingCommand(): Promise<void> {
  const novikoff = join(project, 'node_modules/.bin/novikoff');
  writeFileSync(join(project, 'points.csv'), 'a,b,label\n3,3,1\n4,3,1\n1,1,-1\n');
  const report = JSON.parse(outputOf(project, [novikoff, 'check', 'points.csv', '--json']));
  expect(report).toMatchObject({ perceptron: { mistakes: 7 }, novikoff: { bound: 117 } });

  const address = await serveWith(novikoff, '--port', '0');
  const text = async (path: string) => (await fetch(new URL(path, address))).text();
  expect(await text('')).toContain('<novikoff-playground');
  expect(await text('licences.html')).toContain('Dear ImGui');
  const [wasm = ''] = /engine-\w+\/playground\.wasm/.exec(await text('service-worker.js')) ?? [];
  expect(WebAssembly.validate(await (await fetch(new URL(wasm, address))).arrayBuffer())).toBe(true);
}

const TYPED_USE = `
  import { load } from 'novikoff';
  import 'novikoff/element';
  export const mistakes: number = (await load()).check({ x: [[1], [2]], y: [1, -1] }).perceptron.mistakes;
  const element = document.createElement('novikoff-playground');
  export const bound: number | null = element.state.bound;
  // @ts-expect-error
  element.toClient('left', 1);`;

test('the archive from npm pack installs with no compiler, and holds the library, types, element and site', async () => {
  // From a copy, since packing in the checkout would rebuild dist/ under the other tests.
  const copy = join(scratch, 'copy');
  const tracked = outputOf('.', ['git', 'ls-files', '-z']).split('\0').filter(existsSync);
  for (const path of [...tracked, 'dist']) cpSync(path, join(copy, path), { recursive: true });
  const archive = outputOf(copy, ['npm', 'pack', '--ignore-scripts', '--silent']).trim();

  const cache = join(scratch, 'cache');
  outputOf(project, [...INSTALL, join(copy, archive)], { XDG_CACHE_HOME: cache });
  expect(existsSync(join(cache, 'novikoff')), 'a toolchain was fetched').toBe(false);
  await expectWorkingCommand();

  const program = `
    const nk = await (await import('novikoff/worker')).load();
    console.log((await nk.maxMargin({ x: [[1], [5]], y: [1, -1] })).margin, import.meta.resolve('novikoff/element'));`;
  const [margin, element = ''] = outputOf(project, ['node', '--input-type=module', '-e', program]).trim().split(' ');
  expect(margin).toBe('2');
  expect(readFileSync(new URL(element))).toEqual(readFileSync('dist/site/novikoff-playground.js'));

  writeFileSync(join(project, 'use.ts'), TYPED_USE);
  const flags = ['--noEmit', '--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022'];
  outputOf(project, [resolve('node_modules/.bin/tsc'), ...flags, 'use.ts']);
});

test('a git URL installs, building the commit that is checked out', async () => {
  test.setTimeout(20 * 60_000); // with nothing in the compiler's cache
  const commit = outputOf('.', ['git', 'rev-parse', 'HEAD']).trim();
  const [, flag = ''] = /`npm install (\S+) git\+file:/.exec(readFileSync('docs/package.md', 'utf8')) ?? [];
  outputOf(project, [...INSTALL, flag, `git+${pathToFileURL('.').href}#${commit}`]);
  await expectWorkingCommand();
});

test('npm install in a checkout builds nothing', () => {
  mkdirSync(join(project, 'scripts'));
  for (const path of ['scripts/run.mjs', 'scripts/npm.mjs']) cpSync(path, join(project, path));
  const { prepare } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
  writeFileSync(join(project, 'package.json'), JSON.stringify({ scripts: { prepare } }));
  expect(outputOf(project, INSTALL)).toContain(prepare);
  expect(existsSync(join(project, 'dist'))).toBe(false);
});
