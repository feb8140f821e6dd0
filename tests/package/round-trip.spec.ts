// Exported data reads back as it was, and its own model finds its labels.
import { expect, test } from '@playwright/test';
import { readData, readPoints } from '../../web/formats/data/index';
import { csvLines, libsvmLines } from '../../web/formats/data/write/data';

const POINTS = { x: Float64Array.of(1, 2, 3, 0, 5, 6), y: Int8Array.of(1, -1, 1), features: 2 };
const NAMES = { featureNames: ['a', 'b'], labelName: 'kind' };
const textOf = (lines: Iterable<string>) => `${[...lines].join('\n')}\n`;

for (const [positive, negative, rest] of [
  ['setosa', 'the rest', 'negative'],
  ['versicolor', 'the rest', 'negative'],
  ['2', 'the rest', 'negative'],
  ['the rest', 'virginica', 'positive'],
  ['the rest', '1', 'positive'],
  ['setosa', 'versicolor'],
  ['no', 'yes'],
  ['2', '1'],
  ['1', '2'],
  ['-1', '1'],
  ['1', '0'],
  ['0.5', '1'],
  ['=1+1', '-no'],
  ["'=quoted", '@home'],
] as const) {
  test(`${positive} against ${negative} reads back the same`, () => {
    const names = { ...NAMES, classes: { positive, negative }, ...(rest && { rest }) };
    const [csv, libsvm] = [csvLines, libsvmLines].map((write) => textOf(write(POINTS, names)));
    expect(readData(csv)).toMatchObject({ ...POINTS, ...names });
    expect(readData(libsvm)).toMatchObject(POINTS);
    for (const text of [csv, libsvm]) expect(readPoints(text, names)).toMatchObject(POINTS);
  });
}

for (const featureNames of [
  ['=a', "'-b"],
  ['class', 'id'],
  ['x2', 'x1'],
  ['450', '550'],
]) {
  test(`the features ${featureNames} read back the same`, () => {
    const names = { ...NAMES, featureNames, classes: { positive: '1', negative: '-1' } };
    const data = readData(textOf(csvLines(POINTS, names)));
    expect(data).toMatchObject({ ...POINTS, ...names });
    expect(readPoints(textOf(libsvmLines(POINTS, data)), data)).toMatchObject(POINTS);
  });
}

test('the +1 class is stated only where it has to be', () => {
  const header = (positive: string, negative: string) =>
    [...csvLines(POINTS, { ...NAMES, classes: { positive, negative } })][0];
  expect([header('yes', 'no'), header('ant', 'the rest'), header('no', 'yes')]).toEqual([
    'a,b,kind',
    'a,b,kind',
    'a,b,kind (+1 = no)',
  ]);
});
