// More than two classes, and the columns that only look like them.
import { expect, test } from '@playwright/test';
import { type ManyClassOptions, readData, readPoints } from '../../web/formats/data/index';
import { csvLines, libsvmLines } from '../../web/formats/data/write/data';

const read = (text: string, options: ManyClassOptions = {}) => readData(text, { manyClasses: true, ...options });
const notesOf = ({ notes }: { notes: { message: string }[] }) => notes.map(({ message }) => message).join('\n');
const file = (count: number, row: (i: number) => unknown[], header = '') =>
  [header, ...Array.from({ length: count }, (_, i) => row(i).join())].join('\n').trim();

const KINDS = 'a,b,kind\n1,2,cat\n3,4,ant\n5,6,bee\n7,8,Bee\n9,1,ant\n2,3,cat\n4,5,bee\n';
/** A measurement that no two rows share. */
const size = (i: number) => 1 + i / 8 + 1 / 16;

test('the classes are sorted, and y holds their indices', () => {
  const data = read(KINDS);
  expect(data).toMatchObject({ classNames: ['ant', 'bee', 'cat'], y: Int8Array.of(2, 0, 1, 1, 0, 2, 1) });
  expect(data).not.toHaveProperty('classes');
  expect(notesOf(data)).toContain('Took "kind" as the label, with 3 classes ("ant", "bee", "cat").');
  expect(notesOf(read(KINDS, { label: 'kind' }))).not.toContain('Took');
});

test('they are taken only on request, and a pair or two classes read as without it', () => {
  expect(() => readData(KINDS)).toThrow(/has 3 classes .*`manyClasses` to take every class/);
  for (const options of [{ positive: 'ant' }, { positive: 'ant', negative: 'cat' }]) {
    expect(read(KINDS, options)).toEqual(readData(KINDS, options));
  }
  expect(read('1,2,no\n3,4,yes\n')).toEqual(readData('1,2,no\n3,4,yes\n'));
});

test('a hundred classes are read in numerical order, and one more is refused', () => {
  const classes = (count: number) => file(3 * count, (i) => [size(i), i % count], 'a,label');
  expect(read(classes(100))).toMatchObject({ classNames: Array.from({ length: 100 }, (_, c) => `${c}`) });
  expect(() => read(classes(101))).toThrow(/101 classes .* the limit is 100/);
});

for (const [what, row, reason] of [
  ['fractions', (i: number) => [i, (i % 3) / 2], /fractions, such as 0.5/],
  ['prices', (i: number) => [size(i), 100 + 7 * i], /60 different values in 60 rows/],
  ['row numbers', (i: number) => [size(i), i], /60 different values in 60 rows/],
  ['names', (i: number) => [size(i), `Ann ${i}a`], /60 different values in 60 rows/],
  ['ages', (i: number) => [size(i), i === 0 ? 90 : 20 + (i % 25)], /26 different values in 60 rows/],
  ['a pixel', (i: number) => [size(i), i < 5 ? 40 * i + 9 : 0], /6 different values in 60 rows/],
] as const) {
  test(`a column of ${what} is no label, even when it is named`, () => {
    for (const options of [{}, { label: 2 }]) {
      expect(() => read(file(60, row, 'a,target'), options)).toThrow(reason);
    }
  });
}

for (const [what, text, reason, label] of [
  ['counts after the label', file(30, (i) => [i % 3, size(i), i % 5]), /as well be in "column 1"/, 1],
  ['counts after an identifier and a label', file(30, (i) => [i, i % 2, size(i), i % 5], 'id,ill,a,n'), /"ill"/, 2],
  ['counts beside words', file(30, (i) => [size(i), i % 2 ? 'ill' : 'well', i % 5]), /as well be in "column 2"/, 2],
  ['pixels after the label', file(30, (i) => [i % 3, size(i), [0, 128, 255][i % 3]]), /counts or measurements/, 1],
  ['ports after the label', file(30, (i) => [i % 2, size(i), 'CQS'[i % 3]]), /as well be in "column 1"/, 1],
  ['rooms before a price', file(30, (i) => [1 + (i % 4), i, size(i)], 'rooms,age,price'), /cannot be the label/, 1],
  ['a misspelling', file(9, (i) => [size(i), i === 4 ? 'yse' : ['no', 'yes'][i % 2]]), /Only line 5 has "yse"/, 2],
] as const) {
  test(`${what}: the guess is refused until the label is named`, () => {
    expect(() => read(text)).toThrow(reason);
    expect(() => read(text)).toThrow('Use `label` to name');
    expect(read(text, { label }).layout?.label).toBe(label);
  });
}

test('a label that comes first is found with a note, or pointed to', () => {
  const wine = read(file(60, (i) => [1 + (i % 3), size(i), 400 + 13 * i]));
  expect(wine).toMatchObject({ classNames: ['1', '2', '3'], layout: { label: 1 } });
  expect(notesOf(wine)).toMatch(/Took "column 1" as the label.*\nThe label has 3 classes/);
  expect(() => read(file(60, (i) => [i % 10, size(i), 0]))).toThrow('The classes may be in "column 1".');
});

test("a test file's labels are indices, and −1 where they are missing or unknown", () => {
  const points = readPoints('kind,b,a\nCAT,2,1\ndog,4,3\n,6,5\nant,8,7\n', read(KINDS));
  expect(points).toMatchObject({ y: Int8Array.of(2, -1, -1, 0), classNames: ['ant', 'bee', 'cat'] });
  expect(notesOf(points)).toBe('"kind" holds none of the classes for 2 points.');
  expect(readPoints('a,b\n1,2\n', read(KINDS))).not.toHaveProperty('y');
});

test('a test file without names is refused if its label is not where it was', () => {
  const data = read(file(30, (i) => [size(i), i % 7, i % 3]));
  expect(() => readPoints('0,1.5,1\n1,2.5,5\n2,3.5,6\n', data)).toThrow('The label should be in "column 3"');
});

for (const [kind, text] of Object.entries({
  words: KINDS,
  numbers: file(9, (i) => [i, size(i), [7, -1, 3][i % 3]], 'a,b,label'),
  'in an unnamed first column': file(12, (i) => [i % 3, i % 2, size(i)]),
})) {
  test(`exports of classes that are ${kind} read back the same`, () => {
    const data = read(text, text.startsWith('a') ? {} : { label: 1 });
    const { x, y } = data;
    for (const write of [csvLines, libsvmLines]) {
      const exported = [...write(data, data)].join('\n');
      expect(read(exported)).toMatchObject({ x, y });
      expect(readPoints(exported, data)).toMatchObject({ x, y });
    }
  });
}
