import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { type ErrorCode, EXAMPLE, load, NovikoffError, nk } from './library-loaded';
import { times } from './library-random';

type Untyped = Record<string, (...parts: unknown[]) => unknown>;

const PLANE = { w: [1, 1], b: -3 };
const RBF = nk.smo(EXAMPLE, { kernel: { type: 'rbf' } });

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
  ['split', [EXAMPLE, { testShare: 2 }], 'option', 'from 0 to 1'],
  ['predict', [{ b: 1 }, EXAMPLE], 'option', 'model.w must be given'],
  ['predict', [{ w: [1] }, EXAMPLE], 'data', 'has 1 features, and the points 2'],
  ['predict', [{ w: [1e308, 1e308] }, EXAMPLE], 'limit', 'range of doubles'],
  ['predict', [PLANE, EXAMPLE, { terms: true }], 'option', 'support vectors'],
  ['predict', [{ ...RBF, support: { ...RBF.support, alpha: [1] } }, EXAMPLE], 'option', 'model.support.alpha'],
  ['margins', [RBF, EXAMPLE], 'option', 'need a plane'],
  ['margins', [{ w: [0, 0], b: 1 }, EXAMPLE], 'option', 'w = 0'],
];

test('each refusal names its cause', () => {
  for (const [method, parts, code, message] of REFUSALS) {
    const error = errorOf(method, parts);
    expect(error, message).toBeInstanceOf(NovikoffError);
    expect(error, message).toMatchObject({ code, message: expect.stringContaining(message) });
  }
  expect(nk.perceptron(EXAMPLE).mistakes).toBe(7);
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
  const data = spoiled(EXAMPLE, ['x', 'y', 'features']);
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
  expect(nk.perceptron(EXAMPLE).mistakes).toBe(7);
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
