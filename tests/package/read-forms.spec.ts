import { expect, test } from '@playwright/test';
import { readData } from '../../web/formats/data/index';
import { forms, HEADED, X, Y } from './read-samples';

for (const [form, [text, note, options]] of Object.entries(forms)) {
  test(`reads ${form}`, () => {
    const data = readData(new TextEncoder().encode(text), options);
    expect({ x: [...data.x], y: [...data.y], features: data.features }).toEqual({ x: X, y: Y, features: 2 });
    if (note) expect(data.notes.map(({ message }) => message).join('\n')).toMatch(note);
  });
}

test('a clean file has names, lines and no notes', () => {
  const data = readData(HEADED);
  expect(data).toMatchObject({ featureNames: ['a', 'b'], labelName: 'label', notes: [] });
  expect([...data.lines]).toEqual([2, 3, 4]);
});

test('a class may be named like a label column', () => {
  expect([...readData('a,b,kind\n1,2,target\n3,4,other\n5,6,other\n').y]).toEqual([1, -1, -1]);
  expect([...readData('a,b,kind\n1,2,target\n3,4,0\n5,6,0\n').y]).toEqual([1, -1, -1]);
  expect([...readData('a,b,label\n0,5,label\n0,0,-1\n2,0,-1\n').y]).toEqual([1, -1, -1]);
  expect([...readData('2019,2020,2021\n1,2,target\n3,4,0\n5,6,0\n', { header: true }).y]).toEqual([1, -1, -1]);
});

test('what LIBSVM leaves out is zero', () => {
  expect([...readData('1 3:5\n-1\n-1 1:2\n').x]).toEqual([0, 0, 5, 0, 0, 0, 2, 0, 0]);
});

test('the encoding is a setting', () => {
  const gb18030 = Buffer.from('b3a42cc0e0b1f00d0a332cd5fd0d0a312cb8ba0d0a', 'hex');
  expect(() => readData(gb18030)).toThrow(/not utf-8 text.*`encoding`/);
  expect(readData(gb18030, { encoding: 'gb18030' })).toMatchObject({
    featureNames: ['长'],
    classes: { positive: '正', negative: '负' },
  });
  expect([...readData(Buffer.from(`\ufeff${HEADED}`, 'utf16le'), { encoding: 'utf-16' }).x]).toEqual(X);
});

test('the decimal mark settles 1,234', () => {
  const text = '1,234;1\n5;-1\n';
  expect(() => readData(text)).toThrow(/Line 1, column 1: "1,234" could be 1.234 or 1234.*`decimal`/);
  expect(readData(text, { decimal: 'comma' }).x[0]).toBe(1.234);
  expect(readData(text, { decimal: 'point' }).x[0]).toBe(1234);
});
