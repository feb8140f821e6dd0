import { expect, test } from '@playwright/test';
import { readData, readPoints } from '../../web/formats/data/index';

const THREE = 'a,b,kind\n1,2,ant\n3,4,bee\n5,,cat\n7,8,Bee\n';

for (const [positive, negative] of [
  ['1', '0'],
  ['10', '9'],
  ['+', '-'],
  ['TRUE', 'FALSE'],
  ['ja', 'nein'],
  ['正', '负'],
  ['是', '否'],
  ['ham', 'not ham'],
  ['versicolor', 'setosa'],
  ['class 10', 'class 9'],
]) {
  test(`${positive} is +1 against ${negative}, whichever comes first`, () => {
    const rows = [`1,2,${positive}`, `3,4,${negative}`];
    expect(readData(rows.join('\n')).classes).toEqual({ positive, negative });
    expect([...readData(rows.reverse().join('\n')).y]).toEqual([-1, 1]);
  });
}

test('letter case and stray spaces do not make a class', () => {
  const data = readData('1, yes\n2,YES \n3,yes\n4,no\n');
  expect([...data.y]).toEqual([1, 1, 1, -1]);
  expect(data.notes[0]?.message).toBe('Read "yes", "YES" as one class.');
});

test('a column y may be a coordinate', () => {
  expect(readData('x,y,side\n1,1,a\n2,-1,b\n')).toMatchObject({ labelName: 'side', featureNames: ['x', 'y'] });
});

test('columns are chosen by name or by number', () => {
  const data = readData('p,q,r,s\n0,1,2,3\n1,4,5,6\n', { label: 1, features: ['S', '2'] });
  expect([...data.x]).toEqual([3, 1, 6, 4]);
  expect(data.labelName).toBe('p');
});

test('a pair skips the other classes, with their faults', () => {
  const data = readData(THREE, { positive: 'ANT', negative: 'bee' });
  expect([...data.y]).toEqual([1, -1, -1]);
  expect(data.notes).toContainEqual({ message: 'Skipped line 4: in neither of the chosen classes.', lines: [4] });
});

test('one class is set against the rest', () => {
  const data = readData(THREE, { positive: 'bee', features: ['a'] });
  expect([...data.y]).toEqual([-1, 1, -1, 1]);
  expect(data).toMatchObject({ classes: { negative: 'the rest' }, rest: 'negative' });
  expect([...readData(THREE, { negative: 'ant', features: ['a'] }).y]).toEqual([-1, 1, 1, 1]);
});

test('a class that is asked for overrides the meaning, and a mark for missing', () => {
  expect([...readData('1,+1\n2,-1.0\n', { positive: -1 }).y]).toEqual([-1, 1]);
  expect([...readData('1,NA\n2,EU\n', { positive: 'NA' }).y]).toEqual([1, -1]);
});

test.describe('points to predict on', () => {
  const model = readData('a,b,kind\n1,2,ant\n3,4,bee\n');

  test('need no labels', () => {
    for (const text of ['5,6\n7,8\n', 'b,id,a\n6,1,5\n8,2,7\n', 'a,b,kind\n5,6,\n7,8,\n', '1:5 2:6\n1:7 2:8\n']) {
      const points = readPoints(text, model);
      expect([...points.x], text).toEqual([5, 6, 7, 8]);
      expect(points.y, text).toBeUndefined();
    }
  });

  test("take the model's mapping for the labels that they have", () => {
    expect(readPoints('5,6,ANT\n7,8,cat\n9,9,bee\n', model).y).toEqual(Int8Array.of(-1, 0, 1));
    const againstRest = readData(THREE, { positive: 'bee', features: ['a'] });
    expect(readPoints('a,kind\n1,dog\n2,NA\n3,bee\n', againstRest).y).toEqual(Int8Array.of(-1, 0, 1));
  });

  test("in a sparse file keep the model's indices", () => {
    const fromZero = readData('1 0:1 2:1\n-1 1:1\n');
    expect([...readPoints('1 1:5\n', fromZero).x]).toEqual([0, 5, 0]);
  });

  test('may have one feature', () => {
    expect([...readPoints('size\n1.5\n2\n', { featureNames: ['size'] }).x]).toEqual([1.5, 2]);
  });

  test('are refused with too few features', () => {
    expect(() => readPoints('5\n7\n', model)).toThrow(/model has 2 features.*file has 1/);
  });
});
