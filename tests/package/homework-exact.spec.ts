// Exact answers against the textbook and the oracle.
import { expect, test } from '@playwright/test';
import { exactBound, exactSvm } from './exact/oracle';
import { cyclicUpdates, dot, Fraction, isOptimal, ONE, pointsOf, sum } from './homework/fractions';
import { EXERCISE_7_2, SEEDS, smallProblem } from './homework/problems';
import { differences, EXAMPLE, nk } from './library-loaded';
import { Random, times } from './library-random';

const numberOf = (written: string) => Fraction.of(written).number;

test('the textbook’s examples have the book’s numbers', () => {
  expect(nk.exact(EXAMPLE)).toEqual({
    separable: true,
    radiusSquared: '26',
    radius: '√26',
    gammaSquared: '2/9',
    gamma: '√2/3',
    bound: '117',
    svm: { w: ['1/2', '1/2'], b: '-2', alpha: ['1/4', '0', '1/4'], marginSquared: '2', margin: '√2', objective: '1/4' },
    perceptron: { w: ['1', '1'], b: '-3', alpha: ['2', '0', '5'], mistakes: 7 },
  });
  expect(nk.exact(EXERCISE_7_2)).toMatchObject({
    radiusSquared: '19',
    gammaSquared: '2/13',
    bound: '247/2',
    svm: { w: ['-1', '2'], b: '-2', alpha: ['1/2', '0', '2', '0', '5/2'], margin: '1/√5' },
    perceptron: { mistakes: 21 },
  });
  expect(nk.exact(EXERCISE_7_2, { order: 'first' })).toMatchObject({ perceptron: { mistakes: 12 } });
  expect(nk.exact(EXERCISE_7_2, { C: 1 }).svm).toMatchObject({ w: ['-2/3', '4/3'], b: '-1', objective: '16/9' });
});

test('on 1,000 small problems, the forms agree with the oracle and with a plain perceptron', () => {
  let separable = 0;
  for (const seed of SEEDS) {
    const data = smallProblem(seed);
    const { whole, unit, y } = data;
    const bias = seed % 4 > 0;
    const found = nk.exact(data, { bias });
    // The oracle takes whole numbers, so every length is `unit` times as long for it.
    const bound = exactBound({ x: bias ? whole.map((row) => [...row, unit]) : whole, y }, false);
    const svm = exactSvm({ x: whole, y });
    const faults = differences(
      { separable: Boolean(bound), hasSvm: Boolean(svm) },
      { ...found, hasSvm: Boolean(found.svm) },
      0,
    );
    if (svm && found.svm) {
      const { w, b, marginSquared } = found.svm;
      const got = {
        w: w.map((each) => numberOf(each) / unit),
        b: numberOf(b),
        margin: unit * numberOf(marginSquared) ** 0.5,
      };
      faults.push(...differences({ w: svm.w, b: svm.b, margin: svm.margin }, got, 1e-13));
      if (!isOptimal(data, found.svm)) faults.push('α is not optimal');
    }
    if (bound && found.separable) {
      separable++;
      const [radius, gamma] = [found.radiusSquared, found.gammaSquared].map((each) => unit * numberOf(each) ** 0.5);
      const want = { radius: bound.radius, gamma: bound.gamma, bound: bound.bound };
      faults.push(...differences(want, { radius, gamma, bound: numberOf(found.bound) }, 1e-13));
      const updates = cyclicUpdates(data, { bias });
      const { w, b } = updates[updates.length - 1];
      const [ours, plain] = [found.perceptron, updates.length > 500 ? undefined : { w, b, mistakes: updates.length }];
      if (`${ours?.w} ${ours?.b} ${ours?.mistakes}` !== `${plain?.w} ${plain?.b} ${plain?.mistakes}`)
        faults.push('the run');
    } else if (!found.separable) {
      const weights = found.witness.weights.map((each, i) => Fraction.of(each).times(Fraction.of(y[i])));
      const columns = whole[0].map((_, j) => pointsOf(data).map((row) => row[j]));
      if (bias) columns.push(y.map(() => ONE));
      if (columns.some((column) => dot(column, weights).top !== 0n)) faults.push('the witness does not cancel');
      if (`${sum(found.witness.weights.map(Fraction.of))}` !== (bias ? '2' : '1')) faults.push('the witness’s sum');
    }
    expect(faults, `seed ${seed}`).toEqual([]);
  }
  expect(separable).toBeGreaterThan(600);
});

test('soft margins and polynomial kernels meet the KKT conditions exactly', () => {
  for (const seed of SEEDS) {
    const data = smallProblem(seed);
    const random = new Random(seed);
    const degree = random.pick([undefined, undefined, 2, 3]);
    const penalty = random.pick(['1/100', '1/3', '1', '10', ...(degree ? [undefined] : [])]);
    const { svm, separable } = nk.exact(data, {
      C: penalty && numberOf(penalty),
      kernel: degree && { type: 'polynomial', degree },
    });
    expect(
      svm ? isOptimal(data, svm, degree, penalty && Fraction.of(penalty)) : !penalty && !separable,
      `${seed}`,
    ).toBe(true);
  }
});

test('a number stands for what was typed', () => {
  const radiusOf = (value: number | string) => nk.exact({ x: [[value], [0]], y: [1, -1] }, { bias: false }).radius;
  expect([0.1, 1 / 3, '1/3', '-22/7', 0.333, 1e-9, 0.1 + 0.2, 355 / 113].map(radiusOf)).toEqual([
    '1/10',
    '1/3',
    '1/3',
    '22/7',
    '333/1000',
    '1/1000000000',
    '7500000000000001/25000000000000000',
    '355/113',
  ]);
  const lifted = nk.exact({ x: [[-1], [0], ['1/3']], y: [1, -1, 1] }, { featureMap: '-x1, x1^2/2' });
  expect(lifted).toMatchObject({ separable: true, radiusSquared: '9/4' });
});

test('where rounding breaks a tie, the run follows the paper and says where the doubles leave it', () => {
  const parted = SEEDS.map(smallProblem).filter((data) => nk.exact(data).perceptron?.partsAt);
  expect(parted.length).toBeGreaterThan(0);
  for (const data of parted) {
    const { partsAt } = nk.exact(data).perceptron;
    const doubles = nk.perceptron({ x: data.x.map((row) => row.map(numberOf)), y: data.y }, { trace: partsAt }).trace;
    const [ours, theirs] = [cyclicUpdates(data), doubles].map((run) => run.slice(0, partsAt).map(({ point }) => point));
    expect(ours.slice(0, partsAt - 1)).toEqual(theirs.slice(0, partsAt - 1));
    expect(ours).not.toEqual(theirs);
    expect(nk.working(data)).toContain(`A computer's run differs from this one at update ${partsAt}.`);
  }
});

test('what cannot be done exactly is refused with its cause', () => {
  const random = new Random(1);
  const cloud = (points: number, features: number) => ({
    x: times(points, () => times(features, () => Math.round(random.uniform(1e14, 1e15)) / 1e14)),
    y: times(points, (i) => (i % 2 ? 1 : -1)),
  });
  for (const [data, settings, code, words] of [
    [cloud(101, 2), {}, 'limit', '100 points and 10 features'],
    [cloud(4, 11), {}, 'limit', '100 points and 10 features'],
    [cloud(100, 10), { kernel: { type: 'polynomial', degree: 5 } }, 'limit', 'grow too long'],
    [{ x: [[1e-30], [1]], y: [1, -1] }, {}, 'limit', 'Point 1 has too many digits'],
    [EXAMPLE, { kernel: { type: 'polynomial', degree: 6 } }, 'limit', 'degree 5'],
    [EXAMPLE, { kernel: { type: 'rbf' } }, 'option', 'RBF'],
    [EXAMPLE, { featureMap: 'sqrt(x1)' }, 'option', 'gives no fractions'],
    [EXAMPLE, { featureMap: 'pi*x1' }, 'option', 'gives no fractions'],
    [EXAMPLE, { rte: 1 }, 'option', "no 'rte'"],
    [{ x: [['one'], [2]], y: [1, -1] }, {}, 'data', 'x[0][0] is not a number'],
    [{ x: [[1], [2]], y: [1, 1] }, {}, 'data', 'both classes'],
  ] as const) {
    expect(() => nk.exact(data, settings)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  }
});
