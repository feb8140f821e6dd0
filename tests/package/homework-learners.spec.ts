// The working of the voted perceptron, the margin perceptron and passive-aggressive, and of a run from any point.
import { expect, test } from '@playwright/test';
import { formulasIn, type Reading, read, type Symbols, type Value } from './homework/formulas';
import { Fraction } from './homework/fractions';
import { SEEDS, smallProblem } from './homework/problems';
import { EXAMPLE, nk } from './library-loaded';
import { Random } from './library-random';

function problemFor(seed: number) {
  const random = new Random(seed);
  const { whole: x, y } = smallProblem(seed);
  const shared = { bias: random.uniform() < 0.8, firstPoint: random.whole(0, y.length - 1) };
  const order = random.pick(['cyclic', 'cyclic', 'first', 'worst', 'shuffled', 'random']);
  const own = [
    { algorithm: 'voted', order, maxEpochs: 12 },
    { algorithm: 'margin-perceptron', order, maxEpochs: 12, threshold: random.pick([0, 1, 2.5]), rate: 0.5 },
    { algorithm: 'passive-aggressive', maxEpochs: 1, C: random.pick([0.1, 'Infinity']) },
  ][seed % 3];
  return { data: { x, y }, settings: { ...shared, ...own } };
}

/** A rule for any point, or a definition: neither has numbers to check. */
const GENERAL = /\\leftarrow|_i\b|^[fV]\(x\)|x\^\{\(|\\max|\\sum \\ell/;

test('every equation is true, the run is the one in doubles, and the Chinese has the same formulas', () => {
  let checked = 0;
  for (const seed of SEEDS.slice(0, 240)) {
    const { data, settings } = problemFor(seed);
    const trained = nk.train(data, { ...settings, theorem: true });
    const symbols: Symbols = new Map();
    for (const [i, x] of data.x.entries())
      symbols.set(`x_${i + 1}`, x.length === 1 ? x[0] : x).set(`y_${i + 1}`, data.y[i]);
    const call = (name: string, values: Value[]) =>
      name === 'V' ? nk.predict(trained, { x: [[values[0]].flat()] }).scores[0] : Math.min(...(values as number[]));
    const reading: Reading = { checked: 0, wrong: [], open: [] };
    const [english, chinese] = ['en', 'zh'].map((language) => nk.working(data, settings, { language, visits: true }));
    for (const formula of formulasIn(english).filter((each) => !GENERAL.test(each)))
      read(formula, symbols, { indices: data.y.map((_, i) => i + 1), call }, reading);
    expect(reading.wrong, `seed ${seed}`).toEqual([]);
    checked += reading.checked;

    if (!english.includes("A computer's run differs")) {
      const { w } = trained.last ?? trained;
      expect([symbols.get(`w_${trained.updates}`)].flat(), `seed ${seed}`).toEqual(
        w.map((each) => expect.closeTo(each, 6)),
      );
    }
    const { limit } = nk.exact(data, settings);
    if (limit) expect(Fraction.of(limit).number).toBeCloseTo(trained.theorem.limit, 6);
    expect(chinese.replace(/\$\$.*?\$\$|\$.*?\$|!\[\]\(.*?\)|Novikoff/gs, '').match(/[a-z]+/gi)).toBeNull();
    expect(formulasIn(chinese).sort()).toEqual(formulasIn(english).sort());
  }
  expect(checked).toBeGreaterThan(10_000);
});

test('Example 2.1 has its known values, and each working speaks of its own learner', () => {
  expect(nk.exact(EXAMPLE, { threshold: 1 })).toMatchObject({
    limit: '126',
    perceptron: { w: ['2', '2'], b: '-6', updates: 14, mistakes: 12 },
  });
  expect(nk.exact(EXAMPLE, { algorithm: 'voted' }).perceptron.counts).toEqual(nk.voted(EXAMPLE).vote.counts);
  const wide = nk.working(EXAMPLE, { threshold: 1 });
  expect(wide).toContain('k = 14 \\le 126');
  expect(wide).not.toContain('Novikoff');
  expect(nk.working(EXAMPLE, { algorithm: 'passive-aggressive', C: 'Infinity' })).toContain('followed for 40 updates');
});

test('a cyclic run starts at the point that is named, in the working and in the checks', () => {
  const settings = { firstPoint: 2 };
  expect(nk.working(EXAMPLE, settings)).toMatch(/in turn from \$x_\{3\}\$.*Update 1\. The point \$x_\{3\}\$/s);
  const check = (updates: string) => nk.verify(EXAMPLE, { updates, partial: true }, settings);
  expect(check('x3 (-1, -1) -1').correct).toBe(true);
  expect(check('x1 (3, 3) 1').faults[0].code).toBe('out-of-order');
});

test('the SVM beside Pegasos takes its C, and none of the settings that it ignores', () => {
  const ignored = { loss: 'squared-hinge', classWeights: 'balanced' } as const;
  expect(nk.exact(EXAMPLE, { algorithm: 'pegasos', C: 0.1, ...ignored }).svm).toEqual(
    nk.exact(EXAMPLE, { C: 0.1 }).svm,
  );
});

test('what has no working, or no check, is refused', () => {
  const kernel = { type: 'polynomial' };
  for (const [settings, message] of [
    [{ algorithm: 'pegasos' }, 'cannot be followed exactly'],
    [{ algorithm: 'multiclass-perceptron' }, 'no exact working'],
    [{ algorithm: 'voted', kernel }, 'Choose the dual perceptron'],
    [{ algorithm: 'averaged', kernel }, 'Choose the dual perceptron'],
  ] as const) {
    expect(() => nk.working(EXAMPLE, settings)).toThrow(message);
  }
  expect(nk.exact(EXAMPLE, { algorithm: 'pegasos' })).not.toHaveProperty('perceptron');
  expect(() => nk.verify(EXAMPLE, { updates: 'x1 (3, 3) 1' }, { threshold: 1 })).toThrow('Answers are checked only');
  expect(() => nk.verify(EXAMPLE, { w: [1, 1], b: -3 }, { algorithm: 'voted' })).toThrow('A vote has no one w and b');
  expect(nk.verify(EXAMPLE, { mistakes: 7 }, { algorithm: 'voted' }).correct).toBe(true);
});
