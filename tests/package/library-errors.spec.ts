import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { type ErrorCode, load, NovikoffError, nk } from './library-loaded';
import { times } from './library-random';

type Untyped = Record<string, (...parts: unknown[]) => unknown>;

const DATA = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};
const PLANE = { w: [1, 1], b: -3 };
const RBF = nk.smo(DATA, { kernel: { type: 'rbf' } });

function errorOf(method: string, parts: unknown[]): unknown {
  try {
    (nk as unknown as Untyped)[method](...parts);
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
  ['check', [{ x: new Float64Array(6), y: DATA.y }], 'data', 'needs features'],
  ['check', [{ x: new Float64Array(7), features: 2, y: DATA.y }], 'data', 'no multiple of 2'],
  ['check', [{ ...DATA, y: [1, -1] }], 'data', '3 points but 2 labels'],
  ['check', [{ ...DATA, y: [1, 1, 0] }], 'data', 'y[2] must be 1 or -1'],
  ['check', [{ ...DATA, y: [1, 1, 1] }], 'data', 'both classes'],
  ['smo', [{ ...DATA, y: [1, 1, 1] }], 'data', 'both classes'],
  ['check', [{ x: [[1], [1e101]], y: [1, -1] }], 'limit', '1e100'],
  ['check', [{ x: new Array(2 ** 32 - 1), y: [] }], 'limit', '1,000,000 points'],
  ['check', [{ x: [new Array(2 ** 32 - 1)], y: [1] }], 'limit', '10,000 features'],
  ['check', [{ x: new Array(1e6), features: 1e4, y: [] }], 'limit', '20,000,000 values'],
  ['gram', [{ x: new Float64Array(4097), features: 1 }], 'limit', '4,096 points'],
  ['gram', [DATA, { kernel: { type: 'polynomial', gamma: 1e9, degree: 100 } }], 'limit', "kernel's values"],
  ['check', [DATA, 5], 'option', 'options must be an object'],
  ['check', [DATA, { rate: 0 }], 'option', 'rate'],
  ['check', [DATA, { rate: '1' }], 'option', 'options.rate must be a number'],
  ['check', [DATA, { maxEpochs: 1.5 }], 'option', 'options.maxEpochs must be a whole number'],
  ['check', [DATA, { bias: 0 }], 'option', 'true or false'],
  ['perceptron', [DATA, { order: 'best' }], 'option', "one of 'cyclic'"],
  ['perceptron', [DATA, { picks: [0] }], 'option', "'manual'"],
  ['perceptron', [DATA, { order: 'manual', picks: [3] }], 'option', 'index of a point'],
  ['perceptron', [DATA, { order: 'manual', picks: new Array(2 ** 32 - 1) }], 'limit', 'options.picks'],
  ['perceptron', [DATA, { start: { w: [1] } }], 'option', 'one weight a feature'],
  ['perceptron', [DATA, { trace: 1e9 }], 'option', 'options.trace'],
  ['dualPerceptron', [DATA, { start: 'random' }], 'option', "no 'start'"],
  ['smo', [DATA, { c: 1 }], 'option', "no 'c'. It takes 'C'"],
  ['smo', [DATA, { C: -1 }], 'option', 'C must be above 0'],
  ['smo', [DATA, { kernel: 'rbf' }], 'option', 'options.kernel must be an object'],
  ['smo', [DATA, { kernel: { gamma: 1 } }], 'option', 'options.kernel.type'],
  ['smo', [DATA, { kernel: { type: 'rbf', gamma: 0 } }], 'option', 'gamma must be positive'],
  ['split', [DATA, { testShare: 2 }], 'option', 'from 0 to 1'],
  ['predict', [{ b: 1 }, DATA], 'option', 'model.w must be given'],
  ['predict', [{ w: [1] }, DATA], 'data', 'has 1 features, and the points 2'],
  ['predict', [{ w: [1e308, 1e308] }, DATA], 'limit', 'range of doubles'],
  ['predict', [PLANE, DATA, { terms: true }], 'option', 'support vectors'],
  ['predict', [{ ...RBF, support: { ...RBF.support, alpha: [1] } }, DATA], 'option', 'model.support.alpha'],
  ['margins', [RBF, DATA], 'option', 'need a plane'],
  ['margins', [{ w: [0, 0], b: 1 }, DATA], 'option', 'w = 0'],
];

test('each refusal names its cause', () => {
  for (const [method, parts, code, message] of REFUSALS) {
    const error = errorOf(method, parts);
    expect(error, message).toBeInstanceOf(NovikoffError);
    expect(error, message).toMatchObject({ code, message: expect.stringContaining(message) });
  }
  expect(nk.perceptron(DATA).mistakes).toBe(7);
});

test('any value in any place gives a result or a NovikoffError', () => {
  const anything = fc.oneof(
    fc.anything({
      withBigInt: true,
      withTypedArray: true,
      withNullPrototype: true,
      withSparseArray: true,
      maxDepth: 2,
    }),
    fc.constantFrom(Symbol(), () => 1, Infinity, 0.5, 2, [0, 1], 'random'),
  );
  const spoiled = (valid: object, keys: string[]) =>
    fc.oneof(
      { weight: 3, arbitrary: fc.constant(valid) },
      anything,
      fc.tuple(fc.constantFrom(...keys), anything).map(([key, value]) => ({ ...valid, [key]: value })),
    );
  const data = spoiled(DATA, ['x', 'y', 'features']);
  const model = spoiled(RBF, ['w', 'b', 'kernel', 'support']);
  const options = spoiled({}, 'rate bias order picks start seed trace kernel C tolerance terms testShare'.split(' '));
  const calls = fc.tuple(fc.constantFrom(...Object.keys(nk)), model, data, options);
  fc.assert(
    fc.property(calls, ([method, ...parts]) => {
      const error = errorOf(method, ['predict', 'evaluate', 'margins'].includes(method) ? parts : parts.slice(1));
      if (error && !(error instanceof NovikoffError)) throw error;
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(nk.perceptron(DATA).mistakes).toBe(7);
});

test("repeated calls, refusals and the caller's own exceptions leave the memory as it was", async () => {
  const { instantiate } = WebAssembly;
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiate = (async (bytes: BufferSource, imports: WebAssembly.Imports) => {
    const made = await instantiate(bytes, imports);
    memory = Object.values(made.instance.exports).find((part) => part instanceof WebAssembly.Memory);
    return made;
  }) as typeof instantiate;
  const fresh = await load().finally(() => Object.assign(WebAssembly, { instantiate }));

  // A megabyte a call, against an instance that starts with 16.
  const y = times(1000, (i) => (i % 2 ? 1 : -1));
  const data = { x: y.map((label) => new Float64Array(128).fill(label)), y };
  const throwing = Object.defineProperty({}, 'rate', { enumerable: true, get: () => JSON.parse('') });
  const round = () => {
    fresh.predict(fresh.smo(data, { kernel: { type: 'rbf' } }), data);
    fresh.check(data);
    expect(() => fresh.check(data, { rate: 2 })).toThrow(NovikoffError);
    expect(() => fresh.check(data, throwing)).toThrow(SyntaxError);
  };
  round();
  const size = memory?.buffer.byteLength ?? Number.NaN;
  times(30, round);
  expect(memory?.buffer.byteLength).toBe(size);
});
