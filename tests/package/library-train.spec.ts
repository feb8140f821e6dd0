// train, with any labels and any number of classes, and the methods that judge and choose its settings.
import { expect, test } from '@playwright/test';
import { clouds } from '../peers/problems';
import { EXAMPLE, nk, readData, readModel, readPoints, writeLibsvmModel, writeModel } from './library-loaded';
import { times } from './library-random';

const EXERCISE = {
  x: [
    [1, 2],
    [2, 3],
    [3, 3],
    [2, 1],
    [3, 2],
  ],
  y: [1, 1, 1, -1, -1],
};
const THREE = {
  x: [
    [0, 2],
    [1, 3],
    [3, 1],
    [4, 1],
    [-1, -1],
    [-2, 0],
  ],
  y: ['A', 'A', 'B', 'B', 'C', 'C'],
};
const RBF = { algorithm: 'smo', kernel: { type: 'rbf', gamma: 0.5 } } as const;
const METHODS = {
  perceptron: 'perceptron',
  dual: 'dualPerceptron',
  pocket: 'pocket',
  averaged: 'averaged',
  svm: 'maxMargin',
  smo: 'smo',
  'soft-svm': 'softMargin',
};

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));
const subset = ({ x, y }, kept: (i: number) => boolean) => ({
  x: x.filter((_, i) => kept(i)),
  y: y.filter((_, i) => kept(i)),
});

test("on two classes, train gives each learner's own result, and ignores the settings of the others", () => {
  for (const [algorithm, method] of Object.entries(METHODS)) {
    const result = nk.train(EXAMPLE, { algorithm, rate: 1, C: 1, tolerance: 1e-6, trace: 2, scale: 'standard' });
    expect(result, algorithm).toMatchObject(nk[method](EXAMPLE, { trace: 2, scale: 'standard' }));
    expect(result, algorithm).toMatchObject({ stop: 'converged', scaling: { shift: near([8 / 3, 7 / 3]) } });
    expect(nk.predict(result, EXAMPLE).labels, algorithm).toEqual(EXAMPLE.y);
  }
});

test('the soft margin has the exact optimum of each loss, with and without a bias', () => {
  const optima: [object, number[], number, number][] = [
    [{}, [-2 / 3, 4 / 3], -1, 16 / 9],
    [{ bias: false }, [-1, 1], 0, 2],
    [{ loss: 'squared-hinge' }, [-12 / 19, 20 / 19], -13 / 19, 24 / 19],
  ];
  for (const [options, w, b, objective] of optima) {
    const found = nk.softMargin(EXERCISE, options);
    expect([...found.w, found.b, found.objective, found.primal, found.gap]).toEqual(
      near([...w, b, objective, objective, 0]),
    );
  }
  const [first] = nk.smo(EXERCISE, { bias: false, trace: 1 }).trace;
  expect(first).toMatchObject({ before: 0, gradient: 1, after: expect.closeTo(1 / first.curvature, 12), b: 0 });
});

test('homework takes the direct soft margin as the soft margin, and refuses what the textbook does not have', () => {
  const settings = { algorithm: 'soft-svm', C: 1 } as const;
  expect(nk.exact(EXERCISE, settings).svm).toMatchObject({ w: ['-2/3', '4/3'], b: '-1', objective: '16/9' });
  expect(nk.verify(EXERCISE, { w: ['-2/3', '4/3'], b: -1 }, settings).correct).toBe(true);
  expect(nk.working(EXERCISE, settings)).toBe(nk.working(EXERCISE, { algorithm: 'smo', C: 1 }));
  for (const more of [{ scale: 'range' }, { loss: 'squared-hinge' }, { bias: false }, { classWeights: { yes: 2 } }])
    expect(() => nk.exact(EXERCISE, { ...settings, ...more })).toThrow("the textbook's problems");
});

test("the labels are the caller's own, in the reader's order", () => {
  const cases = [
    [
      ['cat', 'cat', 'dog'],
      ['cat', 'dog'],
    ],
    [
      ['yes', 'yes', 'no'],
      ['no', 'yes'],
    ],
    [
      ['spam', 'spam', 'not spam'],
      ['not spam', 'spam'],
    ],
    [
      [10, 10, 9],
      [9, 10],
    ],
    [
      ['c10', 'c2', 'c1'],
      ['c1', 'c2', 'c10'],
    ],
    [
      ['length', '__proto__', ''],
      ['', '__proto__', 'length'],
    ],
  ];
  for (const [y, classLabels] of cases) {
    const data = { x: EXAMPLE.x, y };
    const model = JSON.parse(JSON.stringify(nk.train(data, { algorithm: 'svm' })));
    expect([model.classLabels, nk.predict(model, data).labels]).toEqual([classLabels, y]);
    expect(nk.evaluate(model, data)).toMatchObject({ accuracy: 1, classLabels });
  }
  const weighted = (y, classWeights) => nk.train({ x: EXAMPLE.x, y }, { algorithm: 'smo', C: 0.01, classWeights }).b;
  expect(weighted(['length', 'length', 'a'], { length: 3 })).toBe(weighted(EXAMPLE.y, { 1: 3 }));
  expect(weighted(EXAMPLE.y, { 1: 3 })).not.toBe(weighted(EXAMPLE.y, { '-1': 3 }));
});

test('every learner takes many classes in both ways, and its file predicts the same', () => {
  for (const algorithm of Object.keys(METHODS)) {
    for (const multiclass of ['one-vs-one', 'one-vs-rest']) {
      const model = nk.train(THREE, { algorithm, multiclass, C: 100 });
      expect(model, algorithm).toMatchObject({ multiclass, converged: true, models: { length: 3 } });
      const saved = readModel(writeModel({ algorithm, featureNames: ['a', 'b'], labelName: 'kind', model }));
      expect(nk.predict(saved.model, THREE), algorithm).toEqual(nk.predict(model, THREE));
      if (algorithm !== 'averaged') expect(nk.predict(model, THREE).labels, algorithm).toEqual(THREE.y);
    }
  }
  const hard = nk.train(THREE, { algorithm: 'svm' });
  expect(writeLibsvmModel({ featureNames: ['a', 'b'], model: hard })).toContain('nr_class 3');

  const y = times(200, (i) => i % 100);
  const hundred = { x: y.map((c) => [c]), y };
  expect(nk.evaluate(nk.train(hundred, { algorithm: 'soft-svm', C: 10 }), hundred).accuracy).toBe(1);
});

test('a problem with no hard margin leaves no model', () => {
  const model = nk.train({ x: [[0], [1], [2], [5]], y: ['a', 'b', 'a', 'c'] }, { algorithm: 'svm' });
  expect(model).toMatchObject({ converged: false, stop: 'not-separable' });
  expect(() => nk.predict(model, { x: [[1]] })).toThrow('no hard margin');
});

test("the reader's classes and missing values go through splitting, training and testing", () => {
  const file = `a,b,kind\n${THREE.x.map((x, i) => `${x},${THREE.y[i]}`).join('\n')}\n,3,A\n5,,B\n-3,,C\n`;
  const data = readData(file, { manyClasses: true, fillMissing: true });
  const { train, test: rest } = nk.split(data, { testShare: 0.34 });
  expect([rest.y, rest.classNames]).toEqual([expect.arrayContaining([0, 1, 2]), ['A', 'B', 'C']]);
  const placesIn = (part) => part.missing.map((at) => 2 * part.indices[at >> 1] + (at % 2));
  expect([...placesIn(train), ...placesIn(rest)].sort()).toEqual([12, 15, 17]);

  const model = nk.train(data, { algorithm: 'soft-svm', C: 10, classWeights: { B: 2 } });
  expect(model.fill).toEqual(near([7 / 8, 9 / 7]));
  const points = readPoints('a,b,kind\n,9,A\n-9,-9,C\n', data);
  expect(nk.predict(model, points).scores).toEqual(
    nk.predict(model, {
      x: [
        [7 / 8, 9],
        [-9, -9],
      ],
    }).scores,
  );
  expect(nk.predict(model, { x: [[Number.NaN, 9]], missing: [0] }).labels).toEqual(['A']);
  expect(nk.evaluate(model, points)).toMatchObject({ accuracy: 1, recall: [1, null, 1] });
});

test('train advises on scaling, on too many support vectors and on one class, where the learners alone do not', () => {
  const wide = clouds(1, 2, 60, 30);
  const codes = (settings) => nk.train(wide, settings).warnings.map(({ code }) => code);
  expect(codes(RBF)).toEqual(expect.arrayContaining(['wide-ranges', 'mostly-support']));
  expect(codes({ ...RBF, scale: 'range', C: 1e-4 })).toContain('one-class');
  expect(codes({ ...RBF, scale: 'range', C: 10 })).toEqual([]);
  expect(nk.softMargin({ x: wide.x, y: wide.y.map((c) => 2 * c - 3) }).warnings).toEqual([]);
});

test('no held-out point has a say in the filling, the scaling, gamma or the weights that it is judged by', () => {
  const data = { ...clouds(2, 3, 60, 10), missing: [] };
  const settings = { ...RBF, scale: 'standard', classWeights: 'balanced', kernel: { type: 'rbf', gamma: 'scale' } };
  const { folds, predictions } = nk.crossValidate(data, settings, { folds: 4, seed: 3 });
  for (let fold = 0; fold < 4; fold++) {
    const model = nk.train(
      subset(data, (i) => folds[i] !== fold),
      settings,
    );
    const own = subset(data, (i) => folds[i] === fold);
    expect(predictions.filter((_, i) => folds[i] === fold)).toEqual(nk.predict(model, own).labels);
  }

  // A wild point changes every other fold's model, and so would its own fold's if anything leaked.
  const wild = { ...data, x: data.x.with(0, [1e6, -1e6, 1e6]) };
  const mate = folds.indexOf(folds[0], 1);
  const [before, after] = [data, wild].map(
    (each) => nk.crossValidate({ ...each, missing: [3 * mate] }, settings, { folds }).predictions,
  );
  const changed = folds.filter((_, i) => i > 0 && after[i] !== before[i]);
  expect(changed.length).toBeGreaterThan(0);
  expect(changed).not.toContain(folds[0]);
});

test('no test point has a say in tuning or in the tuned model', () => {
  const data = clouds(3, 2, 80, 10);
  const tuned = (all) => {
    const { train } = nk.split(all);
    const found = nk.tune(train, {}, { grid: { C: [1, 16], gamma: [0.25, 2] } });
    return { found, model: nk.train(train, found.settings) };
  };
  const { train, test: rest } = nk.split(data);
  const spoilt = (indices: number[]) => ({
    ...data,
    x: data.x.map((x, i) => (indices.includes(i) ? [1e6, 1e6, i] : x)),
  });
  const usual = tuned(data);
  expect(tuned(spoilt(rest.indices))).toEqual(usual);
  expect(tuned(spoilt(train.indices.slice(0, 1))).found.cells).not.toEqual(usual.found.cells);
  // Nor does one point to predict on change how another is scaled.
  const together = nk.predict(usual.model, { x: [rest.x[0], [1e6, 1e6, 1e6]] });
  expect(together.scores[0]).toBe(nk.predict(usual.model, { x: [rest.x[0]] }).scores[0]);
});

test('folds are stratified and seeded, and leave-one-out keeps within its bound', () => {
  const data = clouds(4, 2, 41);
  const foldsOf = (seed?: number) => nk.crossValidate(data, RBF, { seed }).folds;
  for (const label of [1, 2]) {
    const sizes = times(5, (fold) => foldsOf().filter((own, i) => own === fold && data.y[i] === label).length);
    expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
  }
  expect(foldsOf(1)).toEqual(foldsOf());
  expect(foldsOf(2)).not.toEqual(foldsOf());

  const { accuracy, bound, boundIsProved, accuracies } = nk.crossValidate(data, RBF, { folds: 'leave-one-out' });
  expect([bound, boundIsProved, accuracies.length]).toEqual([nk.train(data, RBF).supportVectors.length / 41, true, 41]);
  expect(1 - accuracy).toBeLessThanOrEqual(bound);
});

test('each cell of a grid is its cross-validation, and the best is the first of the most accurate', () => {
  const data = clouds(5, 3, 45);
  const options = { folds: 3, seed: 2 };
  const { cells, best, settings } = nk.tune(data, RBF, { grid: { C: [4, 1], gamma: [0.5, 2] }, ...options });
  const expected = [1, 4].flatMap((C) =>
    [0.5, 2].map((gamma) => {
      const { accuracy } = nk.crossValidate(data, { ...RBF, C, kernel: { type: 'rbf', gamma } }, options);
      return { C, gamma, accuracy, converged: true };
    }),
  );
  expect(cells).toEqual(expected);
  expect(best).toEqual(expected.toSorted((a, b) => b.accuracy - a.accuracy)[0]);
  expect(settings).toEqual({ algorithm: 'smo', C: best.C, kernel: { type: 'rbf', gamma: best.gamma } });

  const usual = nk.tune(THREE, {}, { folds: 2 });
  expect([usual.cells.length, usual.settings.scale]).toEqual([110, 'range']);
  expect([usual.cells[0], usual.cells[109]]).toMatchObject([
    { C: 2 ** -5, gamma: 2 ** -15 },
    { C: 2 ** 15, gamma: 8 },
  ]);
});
