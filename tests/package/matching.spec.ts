// A test file is read as the training file was, or refused.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { type ReadOptions, readData, readModel, readPoints, type Schema, writeModel } from '../../dist/index.js';

function read(text: string, schema: Schema, options?: ReadOptions) {
  const { x, y } = readPoints(text, schema, options);
  return { x: [...x], y: y && [...y] };
}

const LABEL_FIRST = readData('1,5,7\n1,6,8\n0,2,3\n', { label: 1 });
const WITH_ID = readData('901,5,7,1\n902,6,8,1\n903,2,3,0\n', { features: ['2-3'] });
const NAMED = readData('height,width,label\n3,0,1\n0,3,-1\n');

test('whatever columns were chosen, the training file reads back the same through a model file', () => {
  const choice = fc.shuffledSubarray([1, 2, 3, 4, 5], { minLength: 2 });
  const header = fc.constantFrom('', 'a,b,c,d,e\n', 'a,a,A,a,b\n', 'a,,c,,e\n', '450,550,650,750,850\n');
  const property = fc.property(choice, header, ([label, ...features], names) => {
    const cell = (row: number, column: number) => (column === label ? row % 2 : 7 * row + column + 0.5);
    const text = names + [0, 1, 2, 3].map((row) => [1, 2, 3, 4, 5].map((column) => cell(row, column))).join('\n');
    const data = readData(text, { label, features, header: names !== '' });
    const saved = readModel(writeModel({ ...data, algorithm: 'pocket', model: { w: features, b: 0 } }));
    expect(read(text, saved)).toEqual({ x: [...data.x], y: [...data.y] });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a file without names may lack the label, or the columns that were left out', () => {
  expect(read('5,7\n2,3\n', LABEL_FIRST)).toEqual({ x: [5, 7, 2, 3] });
  expect(read('911,5,7\n912,2,3\n', WITH_ID)).toEqual({ x: [5, 7, 2, 3] });
  expect(read('5,7\n2,3\n', WITH_ID)).toEqual({ x: [5, 7, 2, 3] });
  const worded = readData('901,5,7,yes\n903,2,3,no\n', { features: [2, 3] });
  expect(read('5,7,no\n2,3,yes\n', worded)).toEqual({ x: [5, 7, 2, 3], y: [-1, 1] });
  expect(read('1,5,7\n0,2,3\n', readData('class,a,b\n1,5,7\n0,2,3\n'))).toEqual({ x: [5, 7, 2, 3], y: [1, -1] });
});

const doubts: Record<string, [text: string, schema: Schema, message: RegExp]> = {
  'a label that has moved': ['5,7,1\n2,3,0\n', LABEL_FIRST, /should be in "column 1".*They are in "column 3"/],
  'a feature where the label was': ['1.5,5,7\n2.5,2,3\n', LABEL_FIRST, /should be in "column 1"/],
  'either the label or the identifier missing': [
    '5,7,1\n2,3,0\n',
    WITH_ID,
    /"column 2", "column 3", or else "column 1", "column 2"/,
  ],
  'features that were chosen out of order': ['5,7\n', readData('5,7,1\n2,3,0\n', { features: [2, 1] }), /could be/],
  'one renamed column': ['height_cm,width\n0,3\n', NAMED, /called "height".*left over are "height_cm"/],
  'renamed columns in another order': ['width_cm,height_cm\n0,3\n', NAMED, /called "height", "width"/],
  'a name that comes twice': ['height,width,width\n0,3,4\n', NAMED, /No single column of the file is called "width"/],
  'a column that was left out, in place of a feature': [
    'age,mass\n0,3\n',
    readData('a,b,age,y\n1,2,3,1\n2,3,4,-1\n', { features: ['a', 'b'] }),
    /"age", "mass" may not be/,
  ],
  'indices from 0, after training on indices from 1': ['1 0:1 1:2\n', readData('1 1:1 2:1\n-1 2:3\n'), /count from 0/],
  'more indices than a table had features': ['1 1:1 2:2 3:3\n', NAMED, /model has 2 features.*file has 3/],
};
for (const [what, [text, schema, message]] of Object.entries(doubts)) {
  test(`refuses ${what}`, () => expect(() => readPoints(text, schema)).toThrow(message));
}

test('a doubt is settled by choosing the columns', () => {
  expect(read('5,7,1\n2,3,0\n', LABEL_FIRST, { label: 3 })).toEqual({ x: [5, 7, 2, 3], y: [1, -1] });
  expect(read('width,height_cm\n0,3\n', NAMED, { features: ['height_cm', 'width'] })).toEqual({ x: [3, 0] });
});

test('names that have nothing in common are taken in order, with a note', () => {
  const { x, notes } = readPoints('高,宽\n3,0\n', NAMED);
  expect([[...x], notes[0].message]).toEqual([[3, 0], 'Took the columns in order as "height", "width".']);
});

test('a decimal mark that training was told settles a file that shows none', () => {
  const data = readData('1.234;1\n5;-1\n', { decimal: 'comma' });
  expect(read('1.234;1\n', data).x).toEqual([1234]);
  expect(read('1.234;1\n2.5;1\n', data).x).toEqual([1.234, 2.5]);
});

test('a model without a layout is read by the columns in its names, in either language', () => {
  for (const name of [(n: number) => `column ${n}`, (n: number) => `第 ${n} 列`]) {
    const schema = { featureNames: [name(3), name(4)], labelName: name(2), classes: { positive: 'M', negative: 'B' } };
    expect(read('901,M,5,7\n902,B,2,3\n', schema)).toEqual({ x: [5, 7, 2, 3], y: [1, -1] });
    expect(read('901,M,5,7,9\n902,B,2,3,9\n', schema)).toEqual({ x: [5, 7, 2, 3], y: [1, -1] });
    expect(read('901,5,7\n902,2,3\n', schema)).toEqual({ x: [5, 7, 2, 3] });
  }
});

test('an index that was left out is not unseen', () => {
  const data = readData('1 1:1 2:5 3:1\n-1 1:2 3:4\n', { features: [1, 2] });
  expect([...readPoints('1 1:1 3:9 4:3 6:4\n', data).unseen]).toEqual([25]);
});

test('a frozen model with a layout reads its file, and a damaged layout is refused', () => {
  const text = readFileSync('tests/data/models/version-1-layout.json', 'utf8');
  expect(readModel(text)).toMatchObject({
    unfinished: 'cap',
    layout: { columns: ['', '', '', ''], label: 2, features: [3, 4] },
  });
  expect(read('901,M,5,7\n', readModel(text))).toEqual({ x: [5, 7], y: [1] });
  expect(() => readModel(text.replace('"label":2', '"label":3'))).toThrow('its "layout" is missing or wrong');
});
