// From a file to a tuned and tested model on the command line, and how long work is shown and ended.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { clouds } from '../peers/problems';
import { nk, readData } from './library-loaded';

const CLI = resolve('dist/cli.js');
const NAMES = ['', 'ash', 'a=b, c', '松'];
const csvOf = ({ x, y }) => `a,b,c,tree\n${x.map((point, i) => `${point},"${NAMES[y[i]]}"`).join('\n')}\n`;
const TREES = csvOf(clouds(1, 3, 90, 10));
const NOISY = csvOf(clouds(2, 2, 3000));
const ENDLESS = ['--max-epochs', '1000000000000'];

const pathOf = (name: string) => test.info().outputPath(name);

function novikoff(args: string | string[], files: Record<string, string> = {}) {
  for (const [name, text] of Object.entries(files)) writeFileSync(pathOf(name), text);
  const words = typeof args === 'string' ? args.split(' ') : args;
  return spawnSync(process.execPath, [CLI, ...words], { cwd: dirname(pathOf('any')), encoding: 'utf8' });
}

test('train, predict, evaluate and validate give what the library does, on three named classes', () => {
  const flags = '-a smo --kernel rbf --gamma scale --scale standard --multiclass one-vs-rest --loss squared-hinge';
  const args = [...flags.split(' '), '--class-weights', 'a=b, c=2.5,松=3'];
  const settings = {
    algorithm: 'smo',
    kernel: { type: 'rbf', gamma: 'scale' },
    scale: 'standard',
    multiclass: 'one-vs-rest',
    loss: 'squared-hinge',
    classWeights: { 'a=b, c': 2.5, 松: 3 },
  };
  const data = readData(TREES, { manyClasses: true });
  const model = nk.train(data, settings);
  const files = { 'trees.csv': TREES, 'more.csv': `${TREES}1,2,3,oak\n` };
  expect(novikoff(['train', 'trees.csv', ...args, '-o', 'model.json'], files).stderr).toContain('3 binary problems');

  const { labels, scores } = nk.predict(model, data);
  expect(JSON.parse(novikoff('predict model.json trees.csv --json').stdout)).toMatchObject({ classes: labels, scores });
  const evaluation = nk.evaluate(model, data);
  expect(JSON.parse(novikoff('evaluate model.json more.csv --json').stdout)).toEqual({ ...evaluation, unlabelled: 1 });
  const { stdout } = novikoff('evaluate model.json trees.csv');
  expect(stdout).toContain(`(${evaluation.correct} of 90)`);
  expect(stdout).toMatch(new RegExp(`^  松 +${evaluation.table[2].join(' +')}$`, 'm'));

  const validated = novikoff(['validate', 'trees.csv', ...args, '--folds', '3', '--seed', '2', '--json']);
  expect(JSON.parse(validated.stdout)).toMatchObject({ ...nk.crossValidate(data, settings, { folds: 3, seed: 2 }) });
});

test('evaluate and leave-one-out on Example 2.1, as they are printed', () => {
  const files = {
    'points.csv': 'a,b,label\n3,3,yes\n4,3,yes\n1,1,no\n0,1,no\n',
    'test.csv': 'a,b,label\n5,5,yes\n1,2,yes\n2,3,no\n0,0,no\n1,0,no\n',
  };
  novikoff('train points.csv -a svm -o model.json', files);
  expect(novikoff('evaluate model.json test.csv').stdout).toBe(`Accuracy: 60% (3 of 5)
Area under the ROC curve: 0.8333

Confusion table, with a row for each true class and a column for each prediction:
       no  yes
  no    2    1
  yes   1    1

  class  precision   recall
  no       66.667%  66.667%
  yes          50%      50%
`);
  expect(novikoff('validate points.csv -a svm --folds leave-one-out').stdout).toContain(
    'Accuracy by leave-one-out: 100% (4 of 4)\nBound on the share of errors: support vectors / N = 2 / 4 = 50%',
  );
});

test('categories and missing values are read again as they were trained on', () => {
  const files = {
    'train.csv': 'size,colour,label\n1,red,no\n,red,no\n5,blue,yes\n6,blue,yes\n',
    'new.csv': 'colour,size\nred,2\nblue,\nred,0\n',
  };
  const model = novikoff(
    'train train.csv -a soft-svm -C 0.5 --scale standard --one-hot colour --fill-missing',
    files,
  ).stdout;
  expect(JSON.parse(model).model.fill[0]).toBe(4);
  expect(novikoff('predict model.json new.csv', { 'model.json': model }).stdout).toMatch(/^2,no,.*\n3,yes,/m);
});

test('tune finds the same on any number of threads, and its model works in svm-predict', () => {
  const { x, y } = clouds(3, 3, 300, 10);
  const files = { points: x.map((point, i) => `${y[i]} ${point.map((v, j) => `${j + 1}:${v}`).join(' ')}\n`).join('') };
  const [alone, shared] = ['--jobs 1', '--jobs 3'].map((flag) =>
    JSON.parse(novikoff(`tune points --try-c 0.5,2,8 --json ${flag}`, files).stdout),
  );
  expect(shared).toEqual(alone);
  expect(alone).toMatchObject({
    complete: true,
    cells: { length: 30 },
    settings: { scale: 'range', tolerance: 1e-3 },
  });
  expect(alone.model.model.models[0].kernel).toEqual({ type: 'rbf', gamma: alone.best.gamma });

  const { C, gamma } = alone.best;
  expect(novikoff(`tune points --try-c ${C} --gamma 2^${Math.log2(gamma)} --format libsvm -o model`).stdout).toContain(
    `Best (*): C = ${C}, with`,
  );
  const libsvm = (program: string, ...args: string[]) =>
    spawnSync(join(dirname(process.env.SVM_PREDICT ?? ''), program), args, { cwd: dirname(pathOf('any')) }).stdout;
  writeFileSync(pathOf('scaled'), libsvm('svm-scale', '-r', 'model.range', 'points'));
  libsvm('svm-predict', 'scaled', 'model', 'labels');
  const { classes } = JSON.parse(novikoff('predict ours points --json', { ours: JSON.stringify(alone.model) }).stdout);
  expect(readFileSync(pathOf('labels'), 'utf8').trim().split('\n')).toEqual(classes);
  const predicted = novikoff('predict model scaled --json');
  expect(JSON.parse(predicted.stdout).classes).toEqual(classes);
  expect(predicted.stderr).toContain('svm-scale -r model.range');
});

test('tune says when the accuracy is still rising at the edge of its grid', () => {
  const { x, y } = clouds(3, 3, 60, 10);
  const files = { points: x.map((point, i) => `${point},${y[i]}\n`).join('') };
  const said = (gammas: string) => novikoff(`tune points -C 1 --try-gamma ${gammas} -o model`, files).stdout;
  expect(said('1,1e8,1e9')).toContain('That is on the edge of the grid.');
  expect(said('1e7,1e8,1e9')).not.toContain('edge');
});

test('what cannot be done is refused before the work', () => {
  const refusals: [string, RegExp][] = [
    ['train trees.csv -a soft-svm --class-weights oak=2', /--class-weights names "oak", but the classes are .*"松"/],
    ['train trees.csv -a soft-svm --class-weights ash', /balanced, or a weight for each class/],
    ['train trees.csv -a svm', /^novikoff: For ".*" against ".*": Not separable.*--algorithm soft-svm/m],
    ['train trees.csv --time-limit 0', /seconds above 0/],
    ['tune trees.csv --format libsvm', /second file, so it needs --output/],
    ['tune trees.csv -C 1 --try-c 1,2', /not both/],
    ['tune trees.csv -a pocket', /nothing to tune/],
    ['check trees.csv', /--positive/],
  ];
  for (const [args, message] of refusals) {
    expect(novikoff(args, { 'trees.csv': TREES }), args).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
});

test('at the time limit, the model so far is kept, and is known to be unfinished', () => {
  const trained = novikoff(['train', 'noisy.csv', ...ENDLESS, '--time-limit', '0.05', '-o', 'model.json'], {
    'noisy.csv': NOISY,
  });
  expect(trained).toMatchObject({ status: 0, stderr: expect.stringContaining('the model is unfinished') });
  expect(novikoff('predict model.json noisy.csv')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('stopped early'),
  });
  const tuned = novikoff('tune noisy.csv -C 1e9 --tolerance 1e-12 --time-limit 0.01 -o tuned.json');
  expect([tuned.status, existsSync(pathOf('tuned.json'))]).toEqual([2, false]);
});

/** Starts a command, and gives all that it prints. `interrupt` is called once it has printed the cue. */
async function interrupted(command: string[], cue: RegExp, interrupt: (child: ReturnType<typeof spawn>) => void) {
  writeFileSync(pathOf('noisy.csv'), NOISY);
  const child = spawn(command[0], command.slice(1), { cwd: dirname(pathOf('any')), timeout: 60_000 });
  let printed = '';
  const listen = (chunk: Buffer) => {
    const wasCued = cue.test(printed);
    printed += chunk;
    if (!wasCued && cue.test(printed)) interrupt(child);
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', listen);
  const [status] = await once(child, 'close');
  return { status, printed };
}

test('check gives its verdict while the perceptron runs, and all of its report after Ctrl-C', async () => {
  const command = [process.execPath, CLI, 'check', 'noisy.csv', ...ENDLESS];
  const { status, printed } = await interrupted(command, /Not separable.*still running/, (child) =>
    child.kill('SIGINT'),
  );
  expect(status).toBe(0);
  expect(printed).toMatch(/^Perceptron: stopped early.*^Not separable: Novikoff's theorem does not apply$/ms);
  expect(printed).not.toContain('\r');
});

test('a terminal shows progress, and Ctrl-C there keeps the model', async () => {
  test.skip(process.platform !== 'linux', "The terminal is made by util-linux's script.");
  const line = `exec '${process.execPath}' '${CLI}' train noisy.csv ${ENDLESS.join(' ')} -o model.json`;
  const { status, printed } = await interrupted(['script', '-qec', line, '/dev/null'], /Training: \d+ s/, (child) =>
    child.stdin?.write('\x03'),
  );
  expect([status, printed]).toEqual([0, expect.stringContaining('the model is unfinished')]);
  expect(JSON.parse(readFileSync(pathOf('model.json'), 'utf8')).unfinished).toBe('stopped');
});
