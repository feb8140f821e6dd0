// What the command line writes is whole, and never at the cost of a file that was there.
import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';

const DATA = 'a,b,label\n3,3,1\n4,3,1\n1,1,-1\n';
const LONG_NAMES = DATA.replace('a,b', `${'a'.repeat(3000)},b`);
const MANY_POINTS = `a,b,label\n${'3,3,1\n'.repeat(40_000)}`;
/** Files may then grow to 1 KiB: a write is cut short there and the next one fails, as on a full disk. */
const NEARLY_FULL = 'ulimit -f 1;';

function folderWith(files: Record<string, string>) {
  const cwd = test.info().outputPath('folder');
  mkdirSync(cwd);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const env = { PATH: process.env.PATH, NODE: process.execPath, CLI: resolve('dist/cli.js') };
  return {
    run: (script: string) =>
      spawnSync('bash', ['--norc', '-o', 'pipefail', '-c', `novikoff() { "$NODE" "$CLI" "$@"; }; ${script}`], {
        cwd,
        env,
        encoding: 'utf8',
      }),
    path: (name: string) => join(cwd, name),
    files: () => Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')])),
  };
}

const refusal = (message: RegExp) => ({ status: 2, stderr: expect.stringMatching(message) });

test('a write that fails leaves the old model, and nothing beside it', () => {
  const before = { 'u.csv': LONG_NAMES, 'model.json': 'the old model' };
  const { run, files } = folderWith(before);
  for (const name of ['model.json', 'new.json'])
    expect(run(`${NEARLY_FULL} novikoff train u.csv -o ${name}`)).toMatchObject(refusal(/cannot write .*too large/));
  expect(files()).toEqual(before);
});

test('a run that is killed as it writes leaves the old model', () => {
  const { run, files } = folderWith({
    'u.csv': DATA,
    'model.json': 'the old model',
    'kill.cjs': "require('node:fs').fsyncSync = () => process.kill(process.pid, 'SIGKILL');",
  });
  expect(run('NODE_OPTIONS="--require ./kill.cjs" novikoff train u.csv -o model.json; exit $?').status).toBe(137);
  expect(files()['model.json']).toBe('the old model');
});

test('a path that cannot be written is refused before the data is read', () => {
  const { run } = folderWith({ 'u.csv': '' });
  for (const path of ['missing/model.json', '.', 'u.csv/model.json', 'missing/', 'm'.repeat(300)])
    expect(run(`novikoff train u.csv -o ${path}`), path).toMatchObject(refusal(/^novikoff: cannot write [^\n]*\n$/));
});

test('the data is not overwritten, however it is handed over', () => {
  const { run, files } = folderWith({ 'u.csv': DATA });
  for (const script of [
    'novikoff train - -o u.csv < u.csv',
    'cat u.csv | novikoff train - -o u.csv',
    'novikoff train u.csv >> u.csv',
    'ln -s u.csv link.csv; novikoff train u.csv -o link.csv',
  ]) {
    expect(run(script), script).toMatchObject(refusal(/Choose another file/));
    expect(files()['u.csv'], script).toBe(DATA);
  }
});

test('output that does not fit on the disk is a failure', () => {
  const { run } = folderWith({ 'u.csv': DATA, 'long.csv': LONG_NAMES, 'many.csv': MANY_POINTS });
  run('novikoff train u.csv -o model.json');
  for (const command of [
    'train long.csv',
    'predict model.json many.csv',
    'predict model.json many.csv --json',
    'train --help',
  ])
    expect(run(`${NEARLY_FULL} novikoff ${command} > out`), command).toMatchObject(refusal(/cannot write the output/));
});

test('"-", a device and a pipe are written to, and not replaced', () => {
  const { run, files } = folderWith({ 'u.csv': DATA });
  const model = run('novikoff train u.csv').stdout;
  expect(JSON.parse(model).model).toMatchObject({ w: [1, 1], b: -3 });
  for (const output of ['-', '/dev/stdout | cat', '>(cat)'])
    expect(run(`novikoff train u.csv -o ${output}`), output).toMatchObject({ status: 0, stdout: model });
  run('echo first > log; novikoff train u.csv -o /dev/stdout >> log');
  expect(files()).toEqual({ 'u.csv': DATA, log: `first\n${model}` });
});

test('a model that is replaced keeps its permissions, and a link to it stays a link', () => {
  const { run, files, path } = folderWith({ 'u.csv': DATA, 'old.json': 'the old model' });
  const model = run('novikoff train u.csv').stdout;
  run('chmod 600 old.json; ln -s old.json to-old; ln -s new.json to-new');
  for (const link of ['to-old', 'to-new']) {
    expect(run(`novikoff train u.csv -o ${link}`).status).toBe(0);
    expect(lstatSync(path(link)).isSymbolicLink()).toBe(true);
  }
  expect(files()).toMatchObject({ 'old.json': model, 'new.json': model });
  expect(statSync(path('old.json')).mode & 0o777).toBe(0o600);
});

test('the summary follows the last row through a slow pipe, and a reader may leave early', () => {
  const { run } = folderWith({ 'u.csv': DATA, 'many.csv': MANY_POINTS });
  run('novikoff train u.csv -o model.json');
  // The shell reads a byte at a time.
  const lines = run('novikoff predict model.json many.csv 2>&1 | while read -r line; do echo "$line"; done')
    .stdout.trimEnd()
    .split('\n');
  expect(lines.filter((line) => /^\d+,1,3$/.test(line))).toHaveLength(40_000);
  expect(lines.at(-1)).toMatch(/^novikoff: 40,?000 of/);
  expect(run('novikoff predict model.json many.csv | head -1')).toMatchObject({
    status: 0,
    stdout: 'line,class,score\n',
  });
});
