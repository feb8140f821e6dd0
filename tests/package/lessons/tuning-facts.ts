// The numbers of the lesson on real data, from the files that the presets are made of.
import { readFileSync } from 'node:fs';
import { FIGURES } from '../../../web/lessons/figures';
import { TARGETS } from '../../../web/lessons/goals';
import { nk, type Settings } from '../library-loaded';

/** Each file has a line of credit, then a header, and its classes in the last column. */
function presetIn(file: string, labelOf: (name: string) => number, split: { testShare: number; seed: number }) {
  const [, header, ...rows] = readFileSync(`src/workbench/document/real/${file}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const data = {
    x: rows.map((row) => row.slice(0, -1).map(Number)),
    y: rows.map((row) => labelOf(row[row.length - 1])),
  };
  const rangeOf = (feature: string) => {
    const values = data.x.map((point) => point[header.indexOf(feature)]);
    return { least: Math.min(...values), most: Math.max(...values) };
  };
  return { data, rangeOf, ...nk.split(data, split) };
}

type Rbf = { C: number; kernel: { type: 'rbf'; gamma: number } };

/** Shares are in per cent. */
function judged({ train, test }: ReturnType<typeof presetIn>, settings: Settings & Rbf) {
  const model = nk.train(train, settings);
  const { accuracy, table } = nk.evaluate(model, test);
  return {
    table,
    C: settings.C,
    sigma: Math.sqrt(0.5 / settings.kernel.gamma),
    count: model.supportVectors?.length,
    validated: 100 * nk.crossValidate(train, settings).accuracy,
    test: 100 * accuracy,
    correct: accuracy * test.y.length,
  };
}

export function tuningFacts() {
  const { scale, folds, search, test, challenge } = FIGURES.tuning;
  const wine = presetIn('wine.csv', (name) => Number(name.at(-1)), scale.scene.split);
  const cancer = presetIn('breast_cancer.csv', (name) => (name === 'benign' ? 1 : -1), challenge.scene.split);
  const { cells, best } = nk.tune(wine.train, search.settings);
  if (best?.C !== test.settings.C || best.gamma !== test.settings.kernel.gamma) {
    throw new Error('The last figure does not show the best cell.');
  }
  const penalties = [...new Set(cells.map(({ C }) => C ?? 0))].sort((a, b) => a - b);
  const tuned = judged(wine, test.settings);
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count);
  const standardised = (C: number, sigma: number) =>
    judged(cancer, { algorithm: 'smo', scale: 'standard', C, kernel: { type: 'rbf', gamma: 0.5 / sigma ** 2 } });
  return {
    count: wine.data.y.length,
    classes: new Set(wine.data.y).size,
    features: wine.data.x[0].length,
    trainCount: wine.train.y.length,
    testCount: wine.test.y.length,
    oneWine: 100 / wine.test.y.length,
    proline: wine.rangeOf('proline'),
    hue: wine.rangeOf('hue'),
    raw: judged(wine, scale.settings),
    scaled: judged(wine, folds.settings),
    folds: nk.crossValidate(wine.train, folds.settings).accuracies.length,
    cells: cells.length,
    ratio: penalties[1] / penalties[0],
    tuned,
    third: {
      recall: (100 * tuned.table[2][2]) / sum(tuned.table[2]),
      precision: (100 * tuned.table[2][2]) / sum(tuned.table.map((row) => row[2])),
      strangers: tuned.table[1][2],
    },
    cancer: { count: cancer.data.y.length, testCount: cancer.test.y.length },
    goal: TARGETS.tuning,
    near: standardised(8, 4),
    answer: standardised(32, 16),
  };
}
