import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import * as library from 'novikoff';
import { type ErrorCode, EXAMPLE, load, NovikoffError, nk } from './library-loaded';
import { times } from './library-random';

type Untyped = Record<string, (...parts: unknown[]) => unknown>;

const PLANE = { w: [1, 1], b: -3 };
const RBF = nk.smo(EXAMPLE, { kernel: { type: 'rbf' } });

const NAMED = { x: [[0], [1], [4], [5], [8], [9]], y: ['a', 'a', 'b', 'b', 'c', 'c'], missing: [] };
const THREE = nk.train(NAMED, { algorithm: 'svm', scale: 'range' });
const SMO = { algorithm: 'smo' };
const valued = (y: unknown[]) => ({ x: y.map((_, i) => [i]), y });

const RECIPE = { shape: 'target', points: 6, margin: 0.5, offset: 1, noise: 0.2, seed: 1 };
const BRIEF = { algorithm: 'perceptron', maxEpochs: 3 };

const CSV = 'a,b,label\n3,3,1\n4,3,1\n1,1,-1\n';
const NAMES = { featureNames: ['a', 'b'], labelName: 'label', classes: { positive: '1', negative: '-1' } };
const SAVED = { ...NAMES, algorithm: 'smo' as const, rescalings: [{ shift: [0, 0], scale: [1, 1] }], model: RBF };

// The two asynchronous functions take no options.
const {
  load: _load,
  readWorkbook: _readWorkbook,
  NovikoffError: _error,
  ReadError: _readError,
  ...functions
} = library;
const CALLS = { ...nk, ...functions } as unknown as Untyped;

function errorOf(method: string, parts: unknown[]): unknown {
  try {
    CALLS[method](...parts);
    return undefined;
  } catch (error) {
    return error;
  }
}

const REFUSALS: [method: string, parts: unknown[], code: ErrorCode, message: string][] = [
  ['check', [], 'data', 'must be an object'],
  ['check', [{ x: [], y: [] }], 'data', 'no points'],
  ['check', [{ x: [[], []], y: [1, -1] }], 'data', 'at least one feature'],
  ['check', [{ x: [[1, 2], [3]], y: [1, -1] }], 'data', 'x[1] has 1 coordinates, not 2'],
  ['check', [{ x: [[1], ['2']], y: [1, -1] }], 'data', 'x[1][0] is not a number'],
  ['check', [{ x: [[1], [Number.NaN]], y: [1, -1] }], 'data', 'x[1][0] is not a finite number'],
  ['check', [{ x: new Float64Array(6), y: EXAMPLE.y }], 'data', 'needs features'],
  ['check', [{ x: new Float64Array(7), features: 2, y: EXAMPLE.y }], 'data', 'no multiple of 2'],
  ['check', [{ ...EXAMPLE, y: [1, -1] }], 'data', '3 points but 2 labels'],
  ['check', [{ ...EXAMPLE, y: [1, 1, 0] }], 'data', 'y[2] must be 1 or -1'],
  ['check', [{ ...EXAMPLE, y: [1, 1, 1] }], 'data', 'both classes'],
  ['smo', [{ ...EXAMPLE, y: [1, 1, 1] }], 'data', 'both classes'],
  ['check', [{ x: [[1], [1e101]], y: [1, -1] }], 'limit', '1e100'],
  ['check', [{ x: new Array(2 ** 32 - 1), y: [] }], 'limit', '1,000,000 points'],
  ['check', [{ x: [new Array(2 ** 32 - 1)], y: [1] }], 'limit', '10,000 features'],
  ['check', [{ x: new Array(1e6), features: 1e4, y: [] }], 'limit', '20,000,000 values'],
  ['gram', [{ x: new Float64Array(4097), features: 1 }], 'limit', '4,096 points'],
  ['gram', [EXAMPLE, { kernel: { type: 'polynomial', gamma: 1e9, degree: 100 } }], 'limit', "kernel's values"],
  ['check', [EXAMPLE, 5], 'option', 'options must be an object'],
  ['check', [EXAMPLE, { rate: 0 }], 'option', 'rate'],
  ['check', [EXAMPLE, { rate: '1' }], 'option', 'options.rate must be a number'],
  ['check', [EXAMPLE, { maxEpochs: 1.5 }], 'option', 'options.maxEpochs must be a whole number'],
  ['check', [EXAMPLE, { bias: 0 }], 'option', 'true or false'],
  ['perceptron', [EXAMPLE, { order: 'best' }], 'option', "one of 'cyclic'"],
  ['perceptron', [EXAMPLE, { picks: [0] }], 'option', "'manual'"],
  ['perceptron', [EXAMPLE, { order: 'manual', picks: [3] }], 'option', 'index of a point'],
  ['perceptron', [EXAMPLE, { order: 'manual', picks: new Array(2 ** 32 - 1) }], 'limit', 'options.picks'],
  ['perceptron', [EXAMPLE, { start: { w: [1] } }], 'option', 'one weight a feature'],
  ['perceptron', [EXAMPLE, { trace: 1e9 }], 'option', 'options.trace'],
  ['dualPerceptron', [EXAMPLE, { start: 'random' }], 'option', "no 'start'"],
  ['smo', [EXAMPLE, { c: 1 }], 'option', "no 'c'. It takes 'C'"],
  ['smo', [EXAMPLE, { C: -1 }], 'option', 'C must be above 0'],
  ['smo', [EXAMPLE, { kernel: 'rbf' }], 'option', 'options.kernel must be an object'],
  ['smo', [EXAMPLE, { kernel: { gamma: 1 } }], 'option', 'options.kernel.type'],
  ['smo', [EXAMPLE, { kernel: { type: 'rbf', gamma: 0 } }], 'option', 'gamma must be positive'],
  ['smo', [EXAMPLE, { timeLimit: 0 }], 'option', 'options.timeLimit must be a number of seconds above 0'],
  ['smo', [EXAMPLE, { onProgress: 1 }], 'option', 'options.onProgress must be a function'],
  ['smo', [EXAMPLE, { timelimit: 1 }], 'option', "'timeLimit'"],
  ['smo', [{ ...NAMED, y: [0, 0, 1, 1, 2, 2], classNames: ['a', 'b', 'c'] }], 'data', 'Use train'],
  ['bound', [{ ...NAMED, y: [0, 0, 1, 1, 2, 2], classNames: ['a', 'b', 'c'] }], 'data', 'for two classes'],
  ['generate', [{}], 'option', 'recipe.shape must name a generator'],
  ['generate', [{ shape: 'target', noise: 2 }], 'option', 'noise from 0 to 1'],
  ['testPoints', [RECIPE, { points: 0 }], 'option', 'options.points must be a whole number'],
  ['target', [{ shape: 'line' }], 'option', "'target'"],
  ['disagreement', [PLANE, { shape: 'moons' }], 'option', 'No line labels this shape'],
  ['disagreement', [RBF, RECIPE], 'option', 'needs a plane'],
  ['disagreement', [{ w: [1], b: 0 }, RECIPE], 'data', 'The model has 1 features'],
  ['repeat', [{}], 'data', 'or a recipe'],
  ['repeat', [RECIPE, [{}, {}, {}]], 'option', 'one or two learners'],
  ['repeat', [EXAMPLE, {}, { fresh: 'data' }], 'data', 'needs points that are generated'],
  ['repeat', [EXAMPLE, SMO], 'option', 'does not depend on the order'],
  ['repeat', [RECIPE, {}, { test: EXAMPLE }], 'option', 'cannot be used with fresh data'],
  ['repeat', [EXAMPLE, {}, { test: { x: [[1]], y: [1] } }], 'data', 'the features and the classes'],
  ['repeat', [{ shape: 'xor', points: 2, noise: 0.5 }], 'data', 'all of one class'],
  ['stepCurves', [NAMED], 'data', 'for two classes'],
  ['stepCurves', [{ shape: 'xor' }, { algorithm: 'svm' }], 'data', 'no hard margin'],
  ['learningCurve', [RECIPE, {}, { sizes: [10, 5] }], 'option', 'rising'],
  ['learningCurve', [NAMED, {}, { sizes: [6] }], 'option', 'from 3 to 5'],
  ['shuffles', [EXAMPLE, { algorithm: 'pocket', kernel: { type: 'rbf' } }], 'option', 'takes no kernel'],
  ['bound', [EXAMPLE, { scale: 'range' }], 'option', "no 'scale'"],
  ['train', [valued([1.5, 2.25, 3.1, 1.5])], 'data', 'measurements and not classes'],
  ['train', [valued(times(30, (i) => 7 * i))], 'data', 'measurements and not classes'],
  ['train', [valued(times(303, (i) => i % 101))], 'limit', '101 classes, and the limit is 100'],
  ['train', [valued(['a', 'a'])], 'data', 'two classes or more'],
  ['train', [valued([1, '1', 2])], 'data', 'both as a number and as a string'],
  ['train', [valued([1, Number.NaN])], 'data', 'y[1] is no finite number or string'],
  ['train', [{ ...valued([0, 3]), classNames: ['a', 'b', 'c'] }], 'data', 'y[1] must be an index into classNames'],
  ['train', [{ ...NAMED, missing: [6] }], 'data', 'missing must list places in x'],
  ['train', [NAMED, { algoritm: 'smo' }], 'option', "settings has no 'algoritm'"],
  ['train', [NAMED, { ...SMO, classWeights: { d: 2 } }], 'option', '“d”, which is not one of the classes'],
  ['train', [NAMED, { ...SMO, classWeights: { a: 0 } }], 'option', 'weight must be from 1e-9'],
  ['train', [NAMED, { trace: 1 }], 'option', 'settings.trace is for two classes'],
  ['crossValidate', [NAMED, SMO, { folds: 7 }], 'option', 'from 2 to the number of training points, 6'],
  ['crossValidate', [NAMED, SMO, { folds: [0, 1] }], 'option', 'Each point needs one fold'],
  ['crossValidate', [NAMED, SMO, { folds: 'all' }], 'option', "'leave-one-out'"],
  ['crossValidate', [valued([1, 2, 1, 2, 1, 2]), { algorithm: 'svm' }], 'data', 'no hard margin'],
  ['tune', [NAMED, { algorithm: 'pocket' }], 'option', 'nothing to tune'],
  ['tune', [NAMED, SMO, { grid: { gamma: [1] } }], 'option', 'has a gamma to tune'],
  ['tune', [NAMED, SMO, { grid: { C: [1, -1] } }], 'option', 'C must be above 0'],
  ['tune', [NAMED, SMO, { grid: { C: [] } }], 'option', 'options.grid.C must have a value'],
  ['evaluate', [THREE, valued(['a', 'z'])], 'data', `y[1] is "z", which is not one of the model's classes`],
  [
    'evaluate',
    [
      { w: [1], b: 0 },
      { ...valued([2]), classNames: ['a', 'b', 'c'] },
    ],
    'data',
    'has 2 classes, and the data 3',
  ],
  ['predict', [PLANE, { ...EXAMPLE, missing: [0] }], 'data', 'not trained to fill them'],
  ['predict', [{ ...RBF, kernel: { type: 'rbf', gamma: 'scale' } }, EXAMPLE], 'option', 'number that training found'],
  ['predict', [{ ...THREE, scaling: { shift: [0], scale: [0] } }, NAMED], 'option', 'model.scaling.scale'],
  ['split', [EXAMPLE, { testShare: 2 }], 'option', 'from 0 to 1'],
  ['predict', [{ b: 1 }, EXAMPLE], 'option', 'model.w must be given'],
  ['predict', [{ w: [1] }, EXAMPLE], 'data', 'has 1 features, and the points 2'],
  ['predict', [{ w: [1e308, 1e308] }, EXAMPLE], 'limit', 'range of doubles'],
  ['predict', [PLANE, EXAMPLE, { terms: true }], 'option', 'support vectors'],
  ['predict', [{ ...RBF, support: { ...RBF.support, alpha: [1] } }, EXAMPLE], 'option', 'model.support.alpha'],
  ['margins', [RBF, EXAMPLE], 'option', 'need a plane'],
  ['margins', [{ w: [0, 0], b: 1 }, EXAMPLE], 'option', 'w = 0'],
  ['readData', [CSV, null], 'option', 'options must be an object'],
  ['readData', [CSV, { lable: 'a' }], 'option', "no 'lable'"],
  ['readData', [CSV, { header: 'no' }], 'option', 'options.header must be true or false'],
  ['readPoints', [CSV], 'option', 'schema must be an object'],
  ['writeModel', [RBF], 'option', 'saved.algorithm'],
  ['writeLibsvmModel', [{ ...NAMES, model: { ...RBF, kernel: {} } }], 'option', 'saved.model.kernel.type'],
];

test('each refusal names its cause', () => {
  for (const [method, parts, code, message] of REFUSALS) {
    const error = errorOf(method, parts);
    expect(error, message).toBeInstanceOf(NovikoffError);
    expect(error, message).toMatchObject({ code, message: expect.stringContaining(message) });
  }
  expect(nk.perceptron(EXAMPLE).mistakes).toBe(7);
});

const RUN = { rate: 1, bias: true, maxEpochs: 50 };
const ORDER = { ...RUN, order: 'manual', picks: [0, 2], seed: 1 };
const PRIMAL = { ...ORDER, start: PLANE, trace: 2 };
const KERNEL = { type: 'polynomial', gamma: 1, coef0: 1, degree: 2 };
const BOUND = { rate: 1, bias: true, start: 'zero', seed: 1, kernel: KERNEL };
const TABLE = { encoding: 'utf-8', separator: ',', decimal: 'point', header: true, skipInvalid: false };
const COLUMNS = { ...TABLE, label: 'label', features: ['a', 2] };

/** A call of each function that succeeds, with all that it takes. */
const SOUND: Record<string, unknown[]> = {
  check: [EXAMPLE, RUN],
  perceptron: [{ x: EXAMPLE.x.flat(), features: 2, y: EXAMPLE.y }, PRIMAL],
  dualPerceptron: [EXAMPLE, { ...ORDER, kernel: KERNEL, trace: 2 }],
  pocket: [EXAMPLE, PRIMAL],
  averaged: [EXAMPLE, PRIMAL],
  adaline: [EXAMPLE, PRIMAL],
  voted: [EXAMPLE, { ...ORDER, kernel: KERNEL, trace: 2 }],
  marginPerceptron: [EXAMPLE, { ...RUN, threshold: 2, firstPoint: 1, trace: 2 }],
  passiveAggressive: [EXAMPLE, { C: 1, maxEpochs: 50, trace: 2 }],
  pegasos: [EXAMPLE, { C: 1, maxEpochs: 50, order: 'random', seed: 1, trace: 2 }],
  multiclassPerceptron: [EXAMPLE, { ...ORDER, trace: 2 }],
  maxMargin: [EXAMPLE, { trace: 2 }],
  smo: [EXAMPLE, { C: 1, kernel: KERNEL, tolerance: 1e-3, maxSteps: 100, trace: 2 }],
  softMargin: [EXAMPLE, { C: 1, loss: 'hinge', classWeights: { 1: 2 }, bias: true, scale: 'range', timeLimit: 99 }],
  train: [NAMED, { ...SMO, multiclass: 'one-vs-rest', classWeights: { a: 2 }, maxSteps: 50, onProgress() {} }],
  crossValidate: [{ ...NAMED, y: [0, 0, 1, 1, 2, 2], classNames: ['a', 'b', 'c'] }, SMO, { folds: [0, 1, 0, 1, 0, 1] }],
  tune: [NAMED, { maxSteps: 50 }, { grid: { C: [1], gamma: [1] }, folds: 2, seed: 1 }],
  predict: [RBF, EXAMPLE, { terms: true }],
  evaluate: [THREE, NAMED, { timeLimit: 99 }],
  margins: [PLANE, EXAMPLE],
  split: [EXAMPLE, { testShare: 0.5, seed: 1 }],
  gram: [EXAMPLE, { kernel: KERNEL }],
  bound: [EXAMPLE, BOUND],
  proof: [EXAMPLE, { ...BOUND, ...ORDER }],
  shuffles: [EXAMPLE, { ...BOUND, runs: 2, maxEpochs: 50, algorithm: 'voted', test: EXAMPLE }],
  adversary: [EXAMPLE, { ...BOUND, effort: 1000, maxMistakes: 20 }],
  orders: [EXAMPLE, { ...BOUND, kernel: undefined, featureMap: 'x1, x2', maxStates: 100 }],
  cycle: [EXAMPLE, { rate: 1, bias: true, start: PLANE, order: 'first' }],
  polynomial: [{ ...RBF, kernel: KERNEL }],
  sweep: [{ over: 'margin', values: [0.2], trials: 1, maxEpochs: 5 }],
  rescale: [EXAMPLE, { ...BOUND, method: 'centre' }],
  generate: [RECIPE],
  testPoints: [RECIPE, { points: 3 }],
  target: [RECIPE],
  disagreement: [{ ...PLANE, scaling: { shift: [0, 1], scale: [1, 2] } }, RECIPE],
  repeat: [RECIPE, [BRIEF, SMO], { fresh: 'data', trials: 1, seed: 1, testPoints: 5 }],
  stepCurves: [EXAMPLE, BRIEF, { samples: 2, test: EXAMPLE }],
  learningCurve: [NAMED, BRIEF, { draw: 'subsets', sizes: [3], repeats: 1, seed: 1 }],
  exact: [
    { x: [['1/3'], [1]], y: [1, -1] },
    { algorithm: 'smo', C: 1, kernel: KERNEL },
  ],
  working: [
    { ...EXAMPLE, featureNames: ['a', 'b'], classes: { positive: 'yes', negative: 'no' } },
    { ...RUN, maxEpochs: 2, start: PLANE },
    { format: 'latex', language: 'zh', visits: true, bound: false, split: { testShare: 0.1, seed: 1 } },
  ],
  verify: [EXAMPLE, { w: [1, '1'], b: -3, gamma: '1', updates: [{ point: 0, w: [3, 3], b: 1 }], partial: true }, RUN],
  exercise: [{ kind: 'svm', seed: 1, points: 3, supportVectors: 2 }],
  exerciseSheet: [
    { seed: 1, updates: 2, variants: 2, site: 'https://example.org', format: 'markdown', onProgress() {} },
  ],
  readData: [CSV, { ...COLUMNS, positive: 1, negative: '-1' }],
  readPoints: [CSV, { ...NAMES, rest: 'negative' }, COLUMNS],
  readModel: [library.writeModel(SAVED)],
  writeModel: [SAVED],
  writeLibsvmModel: [SAVED],
  writeLibsvmRange: [SAVED],
  writeScikitLearn: [{ ...EXAMPLE, featureNames: ['a', 'b'] }, SMO, nk.train(EXAMPLE, { algorithm: 'smo' }), 'x.csv'],
};

/** Copies of a value, each with one of its parts, at any depth, replaced. Of a list, only the first item is. */
function spoilings(value: unknown, wrong: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return [wrong];
  if (Array.isArray(value)) return [wrong, ...spoilings(value[0], wrong).map((first) => [first, ...value.slice(1)])];
  const fields = Object.entries(value);
  return [wrong, ...fields.flatMap(([key, part]) => spoilings(part, wrong).map((each) => ({ ...value, [key]: each })))];
}

test('every function answers any value in any place with a result or a NovikoffError', () => {
  expect(Object.keys(SOUND).sort()).toEqual(Object.keys(CALLS).sort());
  const anything = fc.anything({
    withBigInt: true,
    withTypedArray: true,
    withNullPrototype: true,
    withSparseArray: true,
    maxDepth: 2,
  });
  const wrongs = [
    ...[null, Symbol(), () => 1, 1n, Object.create(null), [], [null], '', 'random', true],
    ...[Number.NaN, Infinity, -1, 0, 0.5, 1e300, 1e-300, new Float64Array(1), new BigInt64Array(2)],
    ...fc.sample(anything, { seed: 1, numRuns: 20 }),
  ];
  const untyped = new Set<string>();
  for (const [name, parts] of Object.entries(SOUND)) {
    const before = CALLS[name](...parts);
    const calls = [undefined, ...wrongs].flatMap((wrong) =>
      parts.flatMap((part, i) => spoilings(part, wrong).map((each) => parts.with(i, each))),
    );
    for (const call of calls) {
      const error = errorOf(name, call);
      if (error && !(error instanceof NovikoffError)) untyped.add(`${name}: ${error}`);
    }
    expect(CALLS[name](...parts), name).toEqual(before);
  }
  expect([...untyped]).toEqual([]);
});

test('running out of memory is a typed error, again and again, and the next call has all of it back', () => {
  const input = `
    import { load } from 'novikoff';
    const nk = await load();
    const data = (points) => {
      const y = Array.from({ length: points }, (_, i) => (i % 2 ? 1 : -1));
      return { x: new Float64Array(points * 20).map((_, i) => y[Math.floor(i / 20)]), features: 20, y };
    };
    const [large, half, fitting] = [data(300_000), data(150_000), data(60_000)];
    // The large points do not fit at all. Half of them do, but not twice.
    const calls = [() => nk.check(large), () => nk.rescale(half), () => nk.smo(large)];
    for (const call of calls) {
      try {
        call();
      } catch ({ name, code, message }) {
        console.log([name, code, /enough memory/.test(message), nk.perceptron(fitting).mistakes].join(' '));
      }
    }`;
  const flags = [`--wasm-max-mem-pages=${40 * 16}`, '--input-type=module']; // 40 MB
  const { stdout, stderr } = spawnSync(process.execPath, flags, { input, encoding: 'utf8' });
  expect({ stdout, stderr }).toEqual({ stdout: 'NovikoffError limit true 1\n'.repeat(3), stderr: '' });
});

test('so is a copy that JavaScript cannot allocate', () => {
  const real = Float64Array;
  const full = new Proxy(real, { construct: () => new real(-1) });
  Object.assign(globalThis, { Float64Array: full });
  const errors = ['check', 'readData'].map((name) => errorOf(name, SOUND[name]));
  Object.assign(globalThis, { Float64Array: real });
  expect(errors).toMatchObject([{ code: 'limit' }, { code: 'limit' }]);
});

test("repeated calls, refusals and the caller's own exceptions leave the memory as it was", async () => {
  const { Instance } = WebAssembly;
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.Instance = class extends Instance {
    constructor(module: WebAssembly.Module, imports?: WebAssembly.Imports) {
      super(module, imports);
      memory = Object.values(this.exports).find((part) => part instanceof WebAssembly.Memory);
    }
  };
  const fresh = await load().finally(() => Object.assign(WebAssembly, { Instance }));

  // A megabyte a call, against an instance that starts with 16.
  const y = times(1000, (i) => (i % 2 ? 1 : -1));
  const data = { x: y.map((label) => new Float64Array(128).fill(label)), y };
  const throwing = Object.defineProperty({}, 'rate', { enumerable: true, get: () => JSON.parse('') });
  const round = () => {
    fresh.predict(fresh.smo(data, { kernel: { type: 'rbf' } }), data);
    fresh.check(data);
    expect(() => fresh.check(data, { rate: 2 })).toThrow(NovikoffError);
    expect(() => fresh.check(data, throwing)).toThrow(SyntaxError);
    expect(() => fresh.tune(data, {}, { onProgress: () => JSON.parse('') })).toThrow(SyntaxError);
    fresh.crossValidate(data, {}, { timeLimit: 1e-9 });
  };
  round();
  const size = memory?.buffer.byteLength ?? Number.NaN;
  times(30, round);
  expect(memory?.buffer.byteLength).toBe(size);
});
