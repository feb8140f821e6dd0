import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { readData, readPoints, readWorkbook } from '../../dist/index.js';
import { GARDEN, workbook } from './workbooks';

test('the first sheet with cells is read as a table, with every digit', async () => {
  const data = readData(await readWorkbook(GARDEN));
  expect([...data.x]).toEqual([1.234, 2, 0.1 + 0.2, 2.5, 5.678, 7]);
  expect([...data.lines]).toEqual([4, 5, 6]);
  expect(data).toMatchObject({ featureNames: ['length', 'width'], classes: { positive: 'TRUE', negative: 'FALSE' } });
  const notes = data.notes.map(({ message }) => message);
  expect(notes).toContain('Read the sheet "Spring", and not "秋". Use `sheet` to choose the sheet.');
  expect(notes).toContainEqual(expect.stringMatching(/^Left out "day": text, not numbers\. Use `oneHot`/));
  expect(readData(await readWorkbook(GARDEN), { decimal: 'comma' }).x).toEqual(data.x);
});

test('a sheet is chosen by name or by number', async () => {
  const book = await readWorkbook(GARDEN);
  for (const sheet of ['秋', 3, '3']) {
    const { x, y } = readPoints(book, readData(book), { sheet });
    expect([[...x], [...y]]).toEqual([
      [1, 1, 6, 8],
      [-1, 1],
    ]);
  }
  expect(() => readData(book, { sheet: 'Winter' })).toThrow('The sheets are "Empty", "Spring", "秋".');
  expect(() => readData('1,1\n2,0\n', { sheet: 1 })).toThrow('Only a workbook has sheets');
});

test("a spreadsheet's error is a missing value, at its row", async () => {
  const book = await readWorkbook(
    workbook({
      S: [
        ['a', 'label'],
        [1, 0],
        [{ attributes: 't="e"', value: '#DIV/0!' }, 1],
        [2, 1],
      ],
    }),
  );
  expect(() => readData(book)).toThrow('Line 3, column 1 ("a"): the value is missing');
});

test('what is too large, damaged or no workbook is refused by name', async () => {
  const refusals: [Uint8Array, string, string][] = [
    [workbook({ S: ' '.repeat(50_000_000) }), 'limit', 'unpacks to more than the limit of 50,000,000 bytes'],
    [workbook({ S: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }), 'limit', '20,000,000 cells'],
    [GARDEN.subarray(0, 400), 'data', 'damaged'],
    [zipSync({ 'content.xml': strToU8('<a/>') }), 'data', 'not an .xlsx workbook'],
  ];
  for (const [bytes, code, message] of refusals) {
    await expect(readWorkbook(bytes)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  }
  expect(() => readData(GARDEN)).toThrow('`readWorkbook`');
});

test('the code for workbooks is in a file of its own, which nothing imports at the start', () => {
  for (const folder of ['dist', 'dist/site']) {
    const scripts = readdirSync(folder).filter(
      (name) => name.endsWith('.js') && name !== 'novikoff-inline.js' && name !== 'service-worker.js',
    );
    const textOf = (name: string) => readFileSync(`${folder}/${name}`, 'utf8');
    const holders = scripts.filter((name) => textOf(name).includes('sharedStrings'));
    expect(holders).toEqual([expect.stringMatching(/^xlsx-/)]);
    expect(scripts.filter((name) => /from ?"\.\/xlsx-|import ?"\.\/xlsx-/.test(textOf(name)))).toEqual([]);
  }
});
