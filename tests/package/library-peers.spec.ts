// The library beside scikit-learn's recorded answers, and beside the real svm-train.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { FOLDS, PROBLEMS, type Problem } from '../peers/problems';
import { nk, readModel } from './library-loaded';
import { outputOf } from './programs';

const RECORDED = JSON.parse(readFileSync('tests/data/scikit-learn.json', 'utf8'));

/** LIBSVM keeps its kernel in floats, which moves a score in about its fifth digit. */
const near = (scores: number[]) => scores.map((score) => expect.closeTo(score, 3));
const shares = (values: (number | null)[]) => values.map((value) => value && expect.closeTo(value, 8));

for (const { name, train, test: heldBack, settings } of PROBLEMS) {
  test(`scikit-learn agrees on ${name}`, () => {
    const theirs = RECORDED[name];
    const model = nk.train(train, settings);
    const { labels, scores, classScores } = nk.predict(model, heldBack);
    const { table, precision, recall, roc, rocByClass = [roc] } = nk.evaluate(model, heldBack);
    expect({
      labels,
      scores: classScores?.flat() ?? scores,
      table,
      precision,
      recall,
      areas: rocByClass.map((curve) => curve?.area ?? null),
      heldOut: nk.crossValidate(train, settings, { folds: FOLDS }).predictions,
    }).toEqual({
      ...theirs,
      scores: near(theirs.scores),
      precision: shares(theirs.precision),
      recall: shares(theirs.recall),
      areas: shares(theirs.areas),
    });
  });
}

const ofLibsvm = ({ settings }: Problem) =>
  ['scale', 'loss', 'bias', 'multiclass', 'maxEpochs'].every((key) => !(key in settings)) &&
  settings.classWeights !== 'balanced' &&
  settings.kernel?.gamma !== 'scale';

function flagsOf({ C, kernel = { type: 'linear' }, classWeights = {} }: Problem['settings']): string[] {
  const type = ['linear', 'polynomial', 'rbf'].indexOf(kernel.type);
  const weights = Object.entries(classWeights).map(([label, weight]) => `-w${label} ${weight}`);
  return [`-q -e 1e-9 -c ${C} -t ${type} -g ${kernel.gamma ?? 1} -d ${kernel.degree ?? 2} -r 1`, ...weights]
    .join(' ')
    .split(' ');
}

for (const { name, train, test: heldBack, settings } of PROBLEMS.filter(ofLibsvm)) {
  test(`svm-train agrees on ${name}`, () => {
    const folder = test.info().outputPath();
    const run = (program: string, ...args: string[]) =>
      outputOf(folder, [join(dirname(process.env.SVM_PREDICT ?? ''), program), ...args]);
    for (const [file, { x, y }] of Object.entries({ train, heldBack })) {
      const lines = x.map((point, i) => [y[i], ...point.map((value, j) => `${j + 1}:${value}`)].join(' '));
      writeFileSync(test.info().outputPath(file), `${lines.join('\n')}\n`);
    }
    run('svm-train', ...flagsOf(settings), 'train', 'model');
    run('svm-predict', 'heldBack', 'model', 'labels');

    const ours = nk.predict(nk.train(train, settings), heldBack);
    expect(ours.labels).toEqual(readFileSync(join(folder, 'labels'), 'utf8').trim().split('\n').map(Number));
    const theirs = nk.predict(readModel(readFileSync(join(folder, 'model'))).model, heldBack);
    expect(ours.scores).toEqual(near(theirs.scores));
  });
}
