// Model files in formats 3 and 4, and LIBSVM's both ways, beside its own programs.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import {
  NovikoffError,
  nk,
  readData,
  readModel,
  readPoints,
  writeLibsvmModel,
  writeLibsvmRange,
  writeModel,
} from './library-loaded';
import { Random, times } from './library-random';
import { mangled, ROUNDS } from './mangling';
import { outputOf } from './programs';

/** Runs one of LIBSVM's programs in the test's folder. */
const libsvm = (name: string, ...args: string[]) =>
  outputOf(test.info().outputPath(), [join(dirname(process.env.SVM_PREDICT ?? ''), name), ...args]);

function written(name: string, text: string): string {
  writeFileSync(test.info().outputPath(name), text);
  return name;
}

function theirPredictions(points: string, model: string): string[] {
  libsvm('svm-predict', written('points', points), written('model', model), 'labels');
  return readFileSync(test.info().outputPath('labels'), 'utf8').trim().split('\n');
}

/** By name, as svm-predict prints them. */
function ourPredictions(points: string, saved): string[] {
  const { labels } = nk.predict(saved.model, readPoints(points, saved));
  if (saved.model.classLabels) return labels.map(String);
  return labels.map((label) => (label > 0 ? saved.classes.positive : saved.classes.negative));
}

/** Classes that overlap, so that votes often tie. Each feature has its own scale and offset. */
function cloud(seed: number, labels: number[], count: number, features = 3): string {
  const random = new Random(seed);
  const line = (c: number) => {
    const value = (j: number) => (random.uniform(-1, 1) + 0.4 * Math.cos(c * (j + 2))) * 2 ** j + j;
    return [labels[c], ...times(features, (j) => `${j + 1}:${value(j).toFixed(3)}`)].join(' ');
  };
  return `${times(count, (i) => line(i % labels.length)).join('\n')}\n`;
}

const CLASSES = [
  [1, -1],
  [2, 4],
  [5, -2, 9, 0, 3],
];

test("LIBSVM's models predict as svm-predict does, with a feature that they never saw", () => {
  for (const [seed, labels] of CLASSES.entries()) {
    const points = cloud(seed + 10, labels, 300, 4);
    for (const flags of ['-t 0', '-t 1 -d 3 -r 1 -g 0.2', '-t 2 -g 0.05 -c 8 -b 1']) {
      libsvm('svm-train', ...flags.split(' '), written('train', cloud(seed, labels, 60)), 'theirs');
      const model = readFileSync(test.info().outputPath('theirs'), 'utf8');
      const [saved, theirs] = [readModel(model), theirPredictions(points, model)];
      expect(ourPredictions(points, saved), `${labels} ${flags}`).toEqual(theirs);
      expect(ourPredictions(points, readModel(writeModel(saved)))).toEqual(theirs);
      expect(theirPredictions(points, writeLibsvmModel(saved))).toEqual(theirs);
    }
  }
});

const linear = (classes: string, vectors: string) =>
  `svm_type c_svc\nkernel_type linear\n${classes.replaceAll(';', '\n')}\nSV\n${vectors.replaceAll(';', '\n')}\n`;
const two = (labels: string) => linear(`nr_class 2;total_sv 2;rho 0;label ${labels};nr_sv 1 1`, '1 1:1;-1 1:-1');
/** At the origin each class has one vote. */
const CIRCULAR = linear('nr_class 3;total_sv 3;rho -1 1 -1;label 7 3 5;nr_sv 1 1 1', '1 1 1:1;-1 1 2:1;-1 -1 1:-1');

test('a score of 0 and a tie of votes go the same way as in svm-predict', () => {
  const points = '0 1:0 2:0\n0 1:0.5\n0 1:-0.5\n0 1:-1\n0 2:1\n0 1:1 2:2\n0 1:0.5 2:-1.5\n';
  for (const model of [two('1 -1'), two('-1 1'), two('4 2'), CIRCULAR]) {
    const [saved, theirs] = [readModel(model), theirPredictions(points, model)];
    expect(ourPredictions(points, saved)).toEqual(theirs);
    expect(theirPredictions(points, writeLibsvmModel(saved))).toEqual(theirs);
  }
  expect(theirPredictions(points, CIRCULAR)[0]).toBe('7');
  expect(readModel(two('1 -1')).classes).toEqual({ positive: '1', negative: '-1' });
});

test('any other kind of model is refused by name, and a damaged one by its fault', () => {
  for (const [from, to, message] of [
    ['c_svc', 'nu_svc', 'the svm_type "nu_svc"'],
    ['c_svc', 'epsilon_svr', 'the svm_type "epsilon_svr"'],
    ['linear', 'sigmoid', 'the kernel_type "sigmoid"'],
    ['linear', 'precomputed', 'the kernel_type "precomputed"'],
    ['svm_type c_svc', 'solver_type L2R_LR', 'LIBLINEAR'],
    ['-1 -1 1:-1\n', '', '2 support vectors, and not 3'],
    ['-1 1 2:1', '-1 2:1', 'line 10 is not a support vector'],
    ['rho -1 1 -1', 'rho 1', '"rho" is missing or wrong'],
    ['2:1', '99999:1', 'limit of 10,000 features'],
  ]) {
    expect(() => readModel(CIRCULAR.replace(from, to))).toThrow(message);
  }
});

function trained(text: string, settings) {
  const data = readData(text, { manyClasses: true });
  return { ...data, algorithm: settings.algorithm, model: nk.train(data, settings) };
}

test('our models predict the same in svm-predict, after svm-scale where they need it', () => {
  const rbf = { type: 'rbf', gamma: 'scale' };
  for (const [settings, needsRange] of [
    [{ algorithm: 'smo', kernel: rbf, classWeights: 'balanced' }, false],
    [{ algorithm: 'smo', kernel: rbf, bias: false, scale: 'standard' }, true],
    [{ algorithm: 'smo', kernel: { type: 'polynomial' }, scale: 'range' }, true],
    [{ algorithm: 'soft-svm' }, false],
    [{ algorithm: 'averaged', kernel: rbf, maxEpochs: 3 }, false],
    [{ algorithm: 'pegasos', maxEpochs: 20, scale: 'standard' }, false],
    [{ algorithm: 'passive-aggressive', maxEpochs: 3 }, false],
    [{ algorithm: 'soft-svm', loss: 'squared-hinge', bias: false, scale: 'range' }, false],
  ] as const) {
    for (const [seed, labels] of CLASSES.slice(1).entries()) {
      const [saved, points] = [trained(cloud(seed, labels, 62), settings), cloud(seed + 10, labels, 200)];
      const range = writeLibsvmRange(saved);
      expect(range !== undefined).toBe(needsRange);
      const scaled = range ? libsvm('svm-scale', '-r', written('range', range), written('raw', points)) : points;
      const ours = ourPredictions(points, readModel(writeModel(saved)));
      expect(theirPredictions(scaled, writeLibsvmModel(saved)), JSON.stringify(settings)).toEqual(ours);
    }
  }
});

test('one against the rest is refused, and a scaling is not folded where it would lose digits', () => {
  const rest = trained(cloud(1, [1, 2, 3], 12), { algorithm: 'smo', multiclass: 'one-vs-rest' });
  expect(() => writeLibsvmModel(rest)).toThrow('Train one against one, or use JSON.');
  const far = trained('1 1:1000000000001\n-1 1:999999999999\n', { algorithm: 'smo', scale: 'range' });
  expect(writeLibsvmRange(far)).toBe('x\n-1 1\n1 999999999999 1000000000001\n');
});

test('earlier rescalings and the scaling make one range', () => {
  const saved = trained('1 1:5\n-1 1:1\n', { algorithm: 'smo', scale: 'range' });
  expect(writeLibsvmRange({ ...saved, rescalings: [{ shift: [100], scale: [10] }] })).toBe('x\n-1 1\n1 110 150\n');
});

const FROZEN = readFileSync('tests/data/models/version-3.json', 'utf8');

test('a model of format 3 fills, encodes and scales a test file, and is written again as it was', () => {
  const saved = readModel(FROZEN);
  const points = 'island,mass\nDream,3100\nBiscoe,5000\nDream,4000\nBiscoe,\n';
  expect(ourPredictions(points, saved)).toEqual(['ant', 'cat', 'bee', 'cat']);
  expect(writeModel(saved)).toBe(FROZEN);
});

const VOTE = readFileSync('tests/data/models/version-4.json', 'utf8');

test('a vote of format 4 predicts, and is written again as it was', () => {
  const saved = readModel(VOTE);
  // At the origin, only the weights of 5 visits score 0 or more. At (5, 5), all but those of 1 do.
  expect(nk.predict(saved.model, readPoints('0,0\n5,5\n', saved)).scores).toEqual([-8, 16]);
  expect(writeModel(saved)).toBe(VOTE);
  expect(() => writeLibsvmModel(saved)).toThrow('cannot hold a vote');
});

test('a vote whose parts do not fit is refused, as a file and as an argument', () => {
  const file = JSON.parse(VOTE);
  const { updates, counts } = file.model.vote;
  for (const change of [
    { updates: updates.with(0, 2) },
    { updates: updates.with(0, -1) },
    { updates: updates.slice(1) },
    { counts: counts.with(1, 0.5) },
    { counts: counts.with(1, -1) },
    { counts: counts.with(1, 1e300) },
    { counts: undefined },
    { y: [1, 0] },
    { y: [1] },
    { features: 3 },
    { bias: 'yes' },
    { start: { w: [1], b: 0 } },
  ]) {
    const model = { ...file.model, vote: { ...file.model.vote, ...change } };
    expect(() => readModel(JSON.stringify({ ...file, model })), JSON.stringify(change)).toThrow('damaged');
    expect(() => nk.predict(model, { x: [[1, 1]] }), JSON.stringify(change)).toThrow(NovikoffError);
  }
});

test('a model has the lowest version that holds it', () => {
  const data = readData('1,2,no\n3,4,yes\n');
  const versionOf = (model: object) => JSON.parse(writeModel({ ...data, algorithm: 'svm', model })).version;
  const plane = { w: [1, 1], b: -5 };
  const more = [{}, { featureMap: 'x2, x1' }, { scaling: { shift: [0, 0], scale: [1, 2] } }, { fill: [0, 0] }];
  expect(more.map((each) => versionOf({ ...plane, ...each }))).toEqual([1, 2, 3, 3]);
  expect(JSON.parse(writeModel({ ...data, algorithm: 'pegasos', model: plane })).version).toBe(4);
});

const WORDS = [
  ...' \n:.-e019{}[],"',
  'SV',
  'nan',
  '1e999',
  'rbf',
  'gamma 1\n',
  '0:1',
  '9999:1',
  'null',
  '100',
  'probA 1\n',
];
const SAMPLES = {
  'LIBSVM model': [CIRCULAR, two('1 -1'), two('2 4').replace('linear', 'polynomial\ndegree 2\ngamma 1\ncoef0 0')],
  'model of format 3': [FROZEN.replaceAll(',"', ',\n"')],
  vote: [VOTE, VOTE.replace('"linear"', '"rbf"'), VOTE.replace('"bias"', '"start":{"w":[1,2],"b":3},"bias"')].map(
    (text) => text.replaceAll(',"', ',\n"'),
  ),
};

for (const [format, samples] of Object.entries(SAMPLES)) {
  for (let seed = 1; seed <= ROUNDS; seed++) {
    test(`a mangled ${format} predicts, or ends in a message (seed ${seed})`, () => {
      let usable = 0;
      const property = fc.property(mangled(samples, WORDS), (text) => {
        try {
          const { model, featureNames } = readModel(text);
          assert.equal(nk.predict(model, { x: [featureNames.map(() => 1)] }).labels.length, 1);
          usable++;
        } catch (error) {
          if (!(error instanceof NovikoffError)) throw error;
          assert.doesNotMatch(error.message, /undefined|\[object|\{\}/);
        }
      });
      fc.assert(property, { seed, numRuns: 1000 });
      expect(usable).toBeGreaterThan(20);
    });
  }
}
