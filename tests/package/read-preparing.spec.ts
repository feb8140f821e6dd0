// Columns of categories, and missing values.
import { expect, test } from '@playwright/test';
import { readData, readPoints } from '../../web/formats/data/index';
import { isLayout } from '../../web/formats/data/select/layout';
import { csvLines, libsvmLines } from '../../web/formats/data/write/data';

const BIRDS = 'mass,island,bill,label\n1,Dream,2,no\n3,Biscoe,4,yes\n5,dream,6,yes\n7,Dream,8,no\n';
const birds = readData(BIRDS, { oneHot: ['island'] });
const notesOf = ({ notes }: { notes: { message: string }[] }) => notes.map(({ message }) => message).join('\n');

test("a column of text gives a feature for each category, in the column's place", () => {
  expect(notesOf(readData(BIRDS))).toMatch(/Left out "island": text, not numbers. Use `oneHot`/);
  expect(() => readData(BIRDS, { features: [1, 2] })).toThrow(/"Dream" is not a number.*`oneHot`/);
  expect(notesOf(birds)).toBe('"island" gives a feature for each of "Biscoe", "Dream".');
  expect(birds).toMatchObject({
    x: Float64Array.of(1, 0, 1, 2, 3, 1, 0, 4, 5, 0, 1, 6, 7, 0, 1, 8),
    featureNames: ['mass', 'island=Biscoe', 'island=Dream', 'bill'],
    layout: { features: [1, 2, 2, 3], categories: ['', 'Biscoe', 'Dream', ''] },
  });
  expect(readData(BIRDS, { features: [3], oneHot: [2, 1] }).featureNames.join()).toBe(
    'bill,island=Biscoe,island=Dream,mass=1,mass=3,mass=5,mass=7',
  );
});

test('only categories side by side may share a column in a layout', () => {
  expect(isLayout(birds.layout, 4)).toBe(true);
  for (const change of [{ features: [2, 1, 2, 3] }, { categories: undefined }, { categories: ['', 'a', '', ''] }]) {
    expect(isLayout({ ...birds.layout, ...change }, 4)).toBe(false);
  }
});

test('the label, a LIBSVM file and too many categories are refused', () => {
  expect(() => readData(BIRDS, { oneHot: ['label'] })).toThrow('cannot be both the label and a feature');
  expect(() => readData(BIRDS, { oneHot: ['isle'] })).toThrow(/no column "isle".*`oneHot`/);
  expect(() => readData('1 1:2\n-1 1:3\n', { oneHot: [1] })).toThrow('A LIBSVM file has no columns of categories');
  const names = Array.from({ length: 1100 }, (_, i) => `${i},bird ${i}a,${i % 2}`).join('\n');
  expect(() => readData(names, { oneHot: [2] })).toThrow('more than 1,000 categories');
});

for (const [form, text] of Object.entries({
  "the training file's columns": 'mass,island,bill,label\n9,DREAM,1,no\n2,Torgersen,3,yes\n',
  'its columns in another order': 'bill,mass,island\n1,9,Dream\n3,2,Torgersen\n',
  'no names': '9,Dream,1,no\n2,Torgersen,3,yes\n',
  'no names and no label': '9,Dream,1\n2,Torgersen,3\n',
})) {
  test(`a test file with ${form} is encoded alike, and an unknown category is all zeros`, () => {
    const points = readPoints(text, birds);
    expect([...points.x]).toEqual([9, 0, 1, 1, 2, 0, 0, 3]);
    expect(notesOf(points)).toContain('Training never saw "Torgersen"');
  });
}

test('an export has the features themselves, and is a test file too', () => {
  for (const write of [csvLines, libsvmLines]) {
    expect(readPoints([...write(birds, birds)].join('\n'), birds)).toMatchObject({ x: birds.x, y: birds.y });
  }
});

const GAPS = 'a,b,label\n1,,no\nNA,4,yes\n5,8,yes\n';

test('missing values keep their rows, with their places and a stand-in', () => {
  expect(() => readData(GAPS)).toThrow('`fillMissing` to fill missing values');
  const data = readData(GAPS, { fillMissing: true });
  expect(data).toMatchObject({ x: Float64Array.of(1, 6, 3, 4, 5, 8), missing: [1, 2], layout: { fillMissing: true } });
  expect(notesOf(data)).toBe('The training mean fills the missing values of 2 points.');
  expect(readData(BIRDS, { fillMissing: true }).missing).toEqual([]);
  expect([...csvLines(data, data)].slice(1)).toEqual(['1,,no', ',4,yes', '5,8,yes']);
});

test('a test file may have them only if the training file could', () => {
  const text = 'b,a\n?,2\n3,4\n';
  expect(readPoints(text, readData(GAPS, { fillMissing: true })).missing).toEqual([1]);
  expect(() => readPoints(text, readData('a,b,label\n1,2,no\n3,4,yes\n'))).toThrow('Line 2');
});

test('a word, an infinity and a missing label are not filled', () => {
  for (const row of ['3 cm,1,no', 'inf,1,no', '1,1,']) {
    expect(() => readData(`${GAPS}${row}\n`, { fillMissing: true })).toThrow('Line 5');
    expect(readData(`${GAPS}${row}\n`, { fillMissing: true, skipInvalid: true }).y).toHaveLength(3);
  }
});

test("a missing category is missing in each of its column's features", () => {
  const text = BIRDS.replace('Biscoe', 'NA').replace('dream', 'Biscoe');
  expect(() => readData(text, { oneHot: [2] })).toThrow('Line 3, column 2');
  const { x, missing } = readData(text, { oneHot: [2], fillMissing: true });
  expect([missing, [...x.subarray(4, 8)]]).toEqual([
    [5, 6],
    [3, 1 / 3, 2 / 3, 4],
  ]);
});
