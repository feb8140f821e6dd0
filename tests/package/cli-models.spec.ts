import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { NovikoffError, readModel, writeModel } from '../../dist/index.js';

const EXAMPLE = 'tests/data/files/li-hang-2-1.csv';
const FROZEN = 'tests/data/models/version-1.json';
const XOR = 'a,b,label\n0,0,yes\n2,2,yes\n0,2,no\n2,0,no\n';

function novikoff(args: string[], input?: string) {
  return spawnSync(process.execPath, ['dist/cli.js', ...args], { input, encoding: 'utf8' });
}

function saved(name: string, contents: string): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}

for (const [algorithm, score] of Object.entries({
  perceptron: 7,
  dual: 7,
  pocket: 7,
  svm: 3,
  smo: 3,
  averaged: 287 / 18,
})) {
  test(`${algorithm} trains on Example 2.1, and its file predicts`, () => {
    const model = test.info().outputPath('model.json');
    const training = novikoff(['train', EXAMPLE, '--algorithm', algorithm, '--output', model]);
    expect([training.status, training.stdout]).toEqual([0, '']);
    const { scores } = JSON.parse(novikoff(['predict', model, '-', '--json'], '5,5\n').stdout);
    // The 18 visits leave weights that sum to w = (31, 31), b = −23.
    expect(scores).toEqual([expect.closeTo(score, 9)]);
  });
}

test('Adaline fits Example 2.1 at a small rate, and at a large one says to lower it', () => {
  const model = test.info().outputPath('model.json');
  const adaline = ['train', EXAMPLE, '--algorithm', 'adaline', '--output', model];
  expect(novikoff(adaline)).toMatchObject({ status: 2, stderr: expect.stringContaining('Lower the rate') });
  expect(novikoff([...adaline, '--rate', '0.05', '--max-epochs', '100000']).status).toBe(0);
  const { scores } = JSON.parse(novikoff(['predict', model, '-', '--json'], '5,5\n').stdout);
  expect(scores).toEqual([expect.closeTo(3, 9)]); // f(x) = x₂ − 2 scores each point at its label
});

test('a model of the first format still predicts, by column name and in its own classes', () => {
  const { stdout, stderr } = novikoff(['predict', FROZEN, '-', '--json'], 'b,a,label\n0,2,no\n2,2,no\n');
  // By symmetry every α is the same, and each point is on its margin.
  expect(JSON.parse(stdout)).toEqual({
    lines: [2, 3],
    scores: [expect.closeTo(-1, 5), expect.closeTo(1, 5)],
    labels: [-1, 1],
    classes: ['no', 'yes'],
    correct: 1,
    labelled: 2,
  });
  expect(stderr).toBe('');
});

test('class names stay text in the CSV', () => {
  const model = saved(
    'model.json',
    novikoff(['train', '-', '--positive', '=1+1'], 'a,label\n1,=1+1\n-1,"no, not"\n').stdout,
  );
  expect(novikoff(['predict', model, '-'], 'a\n1\n-1\n').stdout).toBe(
    'line,class,score\n2,"\'=1+1",2\n3,"no, not",-2\n',
  );
  const signed = saved('signed.json', novikoff(['train', EXAMPLE]).stdout);
  expect(novikoff(['predict', signed, '-'], '0,0\n').stdout).toBe('line,class,score\n1,-1,-3\n');
});

test('what cannot be used is refused by name, and the data is never overwritten', () => {
  const data = saved('xor.csv', XOR);
  const newer = saved('newer.json', readFileSync(FROZEN, 'utf8').replace('"version":1', '"version":5'));
  const refusals: [string[], RegExp][] = [
    [['train', data, '-a', 'svm'], /not separable/i],
    [['train', data, '-a', 'smo', '-C', 'Infinity'], /not separable/i],
    [['train', data, '--kernel', 'rbf'], /--kernel has no effect with --algorithm perceptron/],
    [['train', data, '-a', 'smo', '--gamma', '2'], /--gamma has no effect .* --kernel linear/],
    [['train', data, '-a', 'soft-svm', '--tolerance', '0.1'], /--tolerance has no effect/],
    [['train', data, '--format', 'libsvm'], /needs support vectors/],
    [['train', data, '--output', data], /names the data file/],
    [['predict', data, data], /not a Novikoff model/],
    [['predict', newer, data], /format 5.*Update/],
  ];
  for (const [args, message] of refusals) {
    const { status, stdout, stderr } = novikoff(args);
    expect({ args, status, stdout, stderr }).toEqual({
      args,
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
  expect(readFileSync(data, 'utf8')).toBe(XOR);
  expect(novikoff(['train', data, '--max-epochs', '5']).stderr).toContain('not converged');
});

test('saving then loading is the identity, and a mangled file gives a model or a message', () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const name = fc.string({ unit: 'binary' });
  const file = fc.record(
    {
      algorithm: fc.constant('pocket' as const),
      featureNames: fc.array(name, { minLength: 1 }),
      labelName: name,
      classes: fc.record({ positive: name, negative: name }, { noNullPrototype: true }),
      model: fc.record({ w: fc.array(number), b: number }, { noNullPrototype: true }),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(file, (model) => expect(readModel(writeModel(model))).toEqual(model)),
    { seed: 1 },
  );

  const text = readFileSync(FROZEN, 'utf8');
  const mangled = fc.property(fc.nat(text.length), fc.nat(12), fc.string({ maxLength: 3 }), (at, cut, inserted) => {
    try {
      expect(readModel(text.slice(0, at) + inserted + text.slice(at + cut)).featureNames.length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(NovikoffError);
    }
  });
  fc.assert(mangled, { seed: 1, numRuns: 500 });
});

const EXPORTS = {
  'the hard margin': ['-a', 'svm'],
  'a linear SVM': ['-a', 'smo', '-C', '0.1'],
  'a polynomial SVM': ['-a', 'smo', '--kernel', 'polynomial', '--degree', '3', '--gamma', '0.2', '--coef0', '2'],
  'an RBF SVM': ['-a', 'smo', '--kernel', 'rbf', '--gamma', '0.3'],
};
for (const [name, flags] of Object.entries(EXPORTS)) {
  test(`svm-predict reads ${name}, and predicts as we do`, () => {
    // Indices from 0, and a grid that includes points on the hard margin's boundary, x + y = 4.
    const data = saved('train.libsvm', '+1 0:3 1:3\n+1 0:4 1:3\n+1 0:0 1:7\n-1 0:1 1:1\n-1 0:-2 1:0\n');
    const grid = Array.from({ length: 169 }, (_, i) => `1 0:${(i % 13) - 4} 1:${Math.floor(i / 13) - 4}\n`);
    const points = saved('test.libsvm', grid.join(''));
    const ours = saved('model.json', novikoff(['train', data, ...flags]).stdout);
    const theirs = saved('model.txt', novikoff(['train', data, ...flags, '--format', 'libsvm']).stdout);

    const output = test.info().outputPath('labels.txt');
    expect(spawnSync(process.env.SVM_PREDICT ?? 'svm-predict', [points, theirs, output]).status).toBe(0);
    const { labels } = JSON.parse(novikoff(['predict', ours, points, '--json']).stdout);
    expect(new Set(labels).size).toBe(2);
    expect(readFileSync(output, 'utf8').trim().split('\n').map(Number)).toEqual(labels);
  });
}

test('a model with typed features is in format 2, predicts on the original columns, and is not for LIBSVM', () => {
  const train = (...flags: string[]) => novikoff(['train', '-', '--feature-map', 'abs(x1 - x2)', ...flags], XOR);
  const frozen = 'tests/data/models/version-2.json';
  for (const model of [
    frozen,
    saved('svm.json', train('-a', 'svm').stdout),
    saved('smo.json', train('-a', 'smo').stdout),
  ]) {
    expect(JSON.parse(readFileSync(model, 'utf8')).version).toBe(2);
    expect(JSON.parse(novikoff(['predict', model, '-', '--json'], '5,5\n5,1\n').stdout).scores).toEqual([1, -3]);
  }
  const { novikoff: theorem } = JSON.parse(
    novikoff(['check', '-', '--feature-map', 'abs(x1 - x2)', '--json'], XOR).stdout,
  );
  expect(theorem.bound).toBe(10); // R² = 5, and u is along (−1, 1)
  const refusal = train('-a', 'smo', '--format', 'libsvm');
  expect([refusal.status, refusal.stderr]).toEqual([2, expect.stringContaining('cannot hold typed features')]);
});
