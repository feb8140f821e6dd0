// The exact solver beside an oracle in whole numbers. EXACT_SEEDS=200 makes a longer run.
import { expect, test } from '@playwright/test';
import { DISTORTIONS, hardData, SHAPES } from './exact/families';
import { faultsOf, stepFaults } from './exact/faults';
import { exactBound, exactSvm, type Labelled } from './exact/oracle';
import { EXAMPLE, nk } from './library-loaded';
import { Random, times } from './library-random';

const SEEDS = Number(process.env.EXACT_SEEDS ?? 4);

const faults = (data: Labelled, bias = true) => [...faultsOf(nk.check(data, { bias, maxEpochs: 1 }), data, bias)];

test('the oracle gives the textbook answers', () => {
  expect(exactSvm(EXAMPLE)).toMatchObject({ w: [0.5, 0.5], b: -2, margin: Math.SQRT2, alpha: [0.25, 0, 0.25] });
  expect(exactBound(EXAMPLE, true)).toMatchObject({ radius: Math.sqrt(26), bound: 117 });
  expect(exactBound(EXAMPLE, false)).toBeUndefined();
});

test('the comparison notices the answer to slightly different data', () => {
  const moved = { ...EXAMPLE, x: EXAMPLE.x.with(2, [1, 1 + 1e-8]) };
  const found = [...faultsOf(nk.check(moved), EXAMPLE, true)].map((fault) => fault.split(' is ')[0]);
  expect(found).toEqual(expect.arrayContaining(['w', 'b', 'the margin', 'α', 'γ', 'the bound']));
});

for (const [d, distortion] of Object.keys(DISTORTIONS).entries()) {
  test(`every shape, ${distortion}`, () => {
    test.setTimeout(30_000 * SEEDS);
    for (const [s, shape] of Object.keys(SHAPES).entries()) {
      for (let seed = 0; seed < SEEDS; seed++) {
        const data = hardData(shape, distortion, new Random(1000 * seed + 20 * d + s));
        expect(faults(data, seed % 4 !== 0), `${shape}, seed ${seed}`).toEqual([]);
      }
    }
  });

  test(`the steps of the hard margin on every shape, ${distortion}`, () => {
    test.setTimeout(30_000 * SEEDS);
    let steps = 0;
    for (const [s, shape] of Object.keys(SHAPES).entries()) {
      for (let seed = 0; seed < SEEDS / 2; seed++) {
        const data = hardData(shape, distortion, new Random(1000 * seed + 20 * d + s));
        const svm = nk.maxMargin(data, { trace: 1000 });
        if (!svm.separable) continue;
        expect([...stepFaults(svm.trace, data)], `${shape}, seed ${seed}`).toEqual([]);
        steps += svm.trace.length;
      }
    }
    expect(steps).toBeGreaterThan(10);
  });
}

test("a kernel's γ is never above the true one, and is within 6 digits of it if it is exact", () => {
  let exact = 0;
  for (let seed = 0; seed < 10 * SEEDS; seed++) {
    const random = new Random(seed);
    const reach = random.pick([3, 30, 1000]);
    const x = times(random.whole(3, 12), () => times(3, () => random.whole(-reach, reach)));
    const y = x.map((_, i) => (i % 2 ? 1 : -1));
    // (x·z + 1)² is the inner product of all the products of two coordinates of (x, 1).
    const mapped = x.map((point) => [...point, 1].flatMap((a) => [...point, 1].map((b) => a * b)));
    const want = exactBound({ x: mapped, y }, true);
    const got = nk.bound({ x, y }, { kernel: { type: 'polynomial' } });
    expect(got.separable, `seed ${seed}`).toBe(want !== undefined);
    if (!got.separable || !want) continue;
    expect(got.gamma / want.gamma, `seed ${seed}`).toBeLessThan(1 + 2 ** -50);
    if (!got.exact) continue;
    expect(got.gamma / want.gamma, `seed ${seed}`).toBeGreaterThan(1 - 1e-6);
    exact++;
  }
  expect(exact).toBeGreaterThan(5 * SEEDS);
});

test('a line of ties in decimals, long enough to need several working sets', () => {
  const x = times(600, (i) => [(i >> 1) / 10, (3 * (i >> 1) + (i % 2)) / 10]);
  expect(faults({ x, y: times(600, (i) => (i % 2 ? 1 : -1)) })).toEqual([]);
});

test('wide data that only rounding keeps from a low rank is undecided', () => {
  const random = new Random(1);
  const axes = times(1000, () => times(3, () => random.uniform(0.1, 1)));
  const x = times(60, () => times(3, () => random.uniform())).map((point) =>
    axes.map(([a, b, c]) => a * point[0] + b * point[1] + c * point[2]),
  );
  const y = times(60, (i) => (i % 2 ? 1 : -1));
  expect(nk.maxMargin({ x, y })).toMatchObject({ separable: false, witness: { undecided: true } });
});
