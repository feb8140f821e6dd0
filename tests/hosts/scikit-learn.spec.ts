// The programs that the page, the library and the command line write, run in the real scikit-learn.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from '../browser/playground';
import { EXAMPLE, nk, readModel, writeScikitLearn } from '../package/library-loaded';
import { blocksOf } from '../package/manual';
import { outputOf } from '../package/programs';
import { clouds, PROBLEMS } from '../peers/problems';
import { PYTHON } from './python';

const [THREE, LARGE] = [clouds(4, 3, 45), clouds(5, 2, 260)];
/** No plane separates them. */
const TWO = { x: clouds(3, 2, 40).x, y: clouds(3, 2, 40).y.map((label, i) => (i % 6 === 5 ? 3 - label : label)) };
const APART = { x: [...EXAMPLE.x, [0, 5], [-1, 6]], y: [1, 1, 2, 3, 3] };
const START = { w: [1, -2], b: 0.5 };
const FORMULAS = '2x1 + pi, -X2², sqrt(abs(x1 × x3))(1 + .5e1x2); ｘ３^-2**0 / (2 - 4), 1, x1³x2';
const GAPS = { ...TWO, x: TWO.x.map((point, i) => (i === 1 ? [point[0], Number.NaN, point[2]] : point)), missing: [4] };

const SAME = [
  ...PROBLEMS.map(({ train, settings }) => [train, settings]),
  ...[
    {},
    { rate: 0.1 },
    { rate: 0.1, algorithm: 'dual' },
    { rate: 0.3, start: START, firstPoint: 2 },
    { rate: 0.3, start: START, algorithm: 'averaged' },
    ...['first', 'shuffled', 'random', 'worst'].map((order) => ({ order, rate: 0.7, start: START })),
    { order: 'manual', picks: [0, 0, 1] },
    { algorithm: 'margin-perceptron', threshold: 4, rate: 0.5 },
    { algorithm: 'margin-perceptron', threshold: 0.6, rate: 0.3 },
    { algorithm: 'margin-perceptron', threshold: 0 },
    { algorithm: 'passive-aggressive', C: Number.POSITIVE_INFINITY, maxEpochs: 7 },
    { scale: 'range', rate: 0.3, firstPoint: 2 },
    { algorithm: 'svm' },
    { algorithm: 'smo', C: 'Infinity', loss: 'squared-hinge', kernel: { type: 'polynomial', coef0: 0.5 } },
  ].map((settings) => [EXAMPLE, settings]),
  ...[
    { bias: false, maxEpochs: 9, scale: 'standard', rate: 0.2 },
    { algorithm: 'adaline', rate: 0.01, maxEpochs: 6, start: { w: [1, 0, -1] } },
    { algorithm: 'adaline', rate: 0.01, maxEpochs: 2, order: 'shuffled' },
    { algorithm: 'pegasos', C: 0.3, maxEpochs: 4 },
    { algorithm: 'pegasos', C: 0.3, maxEpochs: 2, order: 'random', scale: 'range' },
    { algorithm: 'passive-aggressive', C: 0.2, maxEpochs: 3, order: 'worst' },
    { algorithm: 'soft-svm', featureMap: FORMULAS, scale: 'standard' },
  ].map((settings) => [TWO, settings]),
  ...[
    { maxEpochs: 8, rate: 0.3 },
    { maxEpochs: 8, rate: 0.3, multiclass: 'one-vs-rest' },
    { algorithm: 'pegasos', maxEpochs: 3, multiclass: 'one-vs-rest' },
    { algorithm: 'soft-svm', loss: 'squared-hinge' },
    { algorithm: 'soft-svm', bias: false, multiclass: 'one-vs-rest' },
  ].map((settings) => [THREE, settings]),
  [APART, {}],
  [APART, { algorithm: 'svm' }],
  [
    { ...EXAMPLE, x: EXAMPLE.x.map(([a, b]) => [a - 2, b - 2.5]) },
    { algorithm: 'svm', bias: false },
  ],
  [
    { ...TWO, x: TWO.x.map((point) => point.map((x) => x + 50)) },
    { algorithm: 'soft-svm', loss: 'squared-hinge' },
  ],
  [GAPS, { algorithm: 'soft-svm' }],
  [LARGE, { algorithm: 'smo', kernel: { type: 'rbf', gamma: 'scale' } }],
];

const RBF = { type: 'rbf' };
const NONE = [
  [EXAMPLE, { algorithm: 'pocket' }, 'no pocket perceptron'],
  [EXAMPLE, { algorithm: 'voted' }, 'no voted perceptron'],
  [APART, { algorithm: 'multiclass-perceptron' }, 'no multi-class perceptron'],
  [EXAMPLE, { algorithm: 'dual', kernel: RBF }, 'no perceptron with a kernel'],
  [EXAMPLE, { algorithm: 'smo', kernel: RBF, bias: false }, 'a kernel and no bias'],
  [EXAMPLE, { algorithm: 'smo', kernel: RBF, loss: 'squared-hinge' }, 'a kernel and the squared hinge'],
  [THREE, { algorithm: 'soft-svm', multiclass: 'one-vs-rest', classWeights: 'balanced' }, 'these class weights'],
  [EXAMPLE, { algorithm: 'margin-perceptron', threshold: 10 }, 'a power of 2'],
  [TWO, { algorithm: 'smo', maxSteps: 2 }, 'only a finished SVM'],
  [TWO, { algorithm: 'svm' }, 'only a finished SVM'],
  [EXAMPLE, { algorithm: 'adaline' }, 'has diverged'],
  [EXAMPLE, { algorithm: 'averaged', order: 'worst' }, 'this order'],
  [TWO, { order: 'shuffled' }, 'up to 2,000'],
  [EXAMPLE, { start: 'random' }, 'this random start'],
  [APART, { firstPoint: 1 }, 'starts from zero'],
  [APART, { algorithm: 'averaged' }, 'the same number of epochs'],
  [APART, { algorithm: 'pegasos' }, 'its own λ'],
];

/** They would end a string, a comment or a line, or be taken for a class that is to be imported. */
const NAMES = { featureNames: ['a"""\n\\', "#'\u202e SVC"], classes: { positive: '花\r', negative: '{x}' } };

const SCENES = [
  { data: EXAMPLE, names: NAMES, position: { steps: 1 } },
  { data: EXAMPLE, settings: { start: 'random', seed: 4, rate: 0.1 }, position: { visits: 2 } },
  { data: EXAMPLE, settings: { algorithm: 'averaged', firstPoint: 1 }, position: { visits: 8 } },
  { preset: 'wine', settings: { scale: 'standard' }, split: { testShare: 0.3, seed: 2 } },
  ...[{ order: 'worst' }, { algorithm: 'pegasos', scale: 'range' }].map((settings) => ({
    data: { x: TWO.x, y: TWO.y.map((label) => 2 * label - 3) },
    settings,
    split: { testShare: 0.25, seed: 1 },
    position: { steps: 47 },
  })),
  {
    data: EXAMPLE,
    names: NAMES,
    settings: { algorithm: 'smo', C: 0.1, classWeights: { '{x}': 3 }, kernel: RBF },
  },
];

const trained = (data, settings) =>
  nk.train(data, { ...settings, trace: settings.order && new Set(data.y).size === 2 ? 2000 : undefined });

test('scikit-learn trains the same models', async ({ playground, page, context }) => {
  const folder = test.info().outputPath();
  const cases = SAME.map(([data, settings], n) => {
    const model = trained(data, settings);
    const { program, points } = writeScikitLearn(data, settings, model, `${n}.csv`);
    if (points) writeFileSync(test.info().outputPath(`${n}.csv`), points);
    return { program, data, model };
  });

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  for (const scene of SCENES) {
    await playground.call('setScene', { format: 'novikoff-scene', version: 6, position: 'end', ...scene });
    await playground.choose('file', 'scikit-learn');
    await expect(page.getByRole('dialog')).toContainText('Copied.');
    const program = await page.evaluate(() => navigator.clipboard.readText());
    if (scene.preset) {
      await playground.screenshot('scikit-learn');
      const download = page.waitForEvent('download');
      await page.getByRole('button', { name: 'Save the points' }).click();
      await (await download).saveAs(test.info().outputPath((await download).suggestedFilename()));
    }
    await page.keyboard.press('Escape');
    cases.push({ program, data: await playground.call('getPoints'), model: (await playground.call('getModel')).model });
  }

  const rows = LARGE.x.map((point, i) => [...point, ['no', 'yes'][LARGE.y[i] - 1]]);
  writeFileSync(test.info().outputPath('data.csv'), rows.join('\n'));
  for (const [name, ...flags] of [
    ['train', '--order', 'worst', '--max-epochs', '30'],
    ['tune', '--try-c', '1,4', '--try-gamma', '1', '--tolerance', '1e-6', '--jobs', '1'],
  ]) {
    const run = (...more) => outputOf(folder, [process.execPath, resolve('dist/cli.js'), name, 'data.csv', ...more]);
    run(...flags, '--format', 'scikit-learn', '-o', `${name}.py`);
    const program = readFileSync(test.info().outputPath(`${name}.py`), 'utf8');
    cases.push({ program, data: LARGE, model: readModel(run(...flags)).model });
  }

  const asked = cases.map(({ program, data }) => ({ program, points: data.x }));
  writeFileSync(test.info().outputPath('programs.json'), JSON.stringify(asked));
  const answers = JSON.parse(outputOf(folder, [PYTHON, resolve('tests/hosts/run_programs.py')]));
  for (const [n, { program, data, model }] of cases.entries()) {
    const { scores, classScores } = nk.predict(model, { x: data.x, missing: data.missing });
    // LIBSVM keeps its kernel in floats, which moves a score in about its fifth digit.
    const digits = program.includes('SVC(') ? 3 : 8;
    const near = (classScores?.flat() ?? scores).map((score) => expect.closeTo(score, digits));
    expect.soft(answers[n].error ?? answers[n].scores, program).toEqual(near);
    expect(program.length).toBeLessThan(5000);
  }
  expect(answers[SAME.length].names).toEqual({
    feature_names: NAMES.featureNames,
    class_names: { 1: NAMES.classes.positive, '-1': NAMES.classes.negative },
  });
});

test('the manual shows the program that is written', () => {
  expect(blocksOf('docs/notebooks.md', 'py')).toEqual([writeScikitLearn(EXAMPLE, {}, nk.train(EXAMPLE, {})).program]);
});

test('what scikit-learn cannot train is refused by name', () => {
  for (const [data, settings, words] of NONE) {
    expect(() => writeScikitLearn(data, settings, trained(data, settings)), words).toThrow(words);
  }
  const model = nk.train(EXAMPLE, {});
  expect(() => writeScikitLearn(EXAMPLE, { firstPoint: '1)' }, model)).toThrow('settings.firstPoint must be a number');
  expect(() => writeScikitLearn(EXAMPLE, { featureMap: 'x1.real' }, model)).toThrow('cannot be written in Python');
});

test("the page says why there is no program, offers the run's end, and says when the clipboard is blocked", async ({
  playground,
  page,
}) => {
  await playground.call('rewind');
  await playground.choose('file', 'scikit-learn');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Nothing has been trained yet. Take a step first.',
  );

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.evaluate(() => Object.assign(document, { execCommand: () => false }));
  await page.getByRole('button', { name: 'Go to the end' }).click();
  await expect(page.getByRole('dialog')).toContainText('The browser did not allow it.');
  await playground.expectState({ step: 7 });
  await expect(page.getByLabel('A Python program')).toBeFocused();
});
