import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { NovikoffError } from '../../web/library/error';
import { cellAt, parseTable, parseTableInSlices, readData } from '../../web/read/index';

const SEEDED = { seed: 1962, numRuns: 300 };

const coordinate = fc.oneof(fc.integer({ min: -999, max: 999 }), fc.double({ min: -1e100, max: 1e100, noNaN: true }));
const point = fc.tuple(coordinate, coordinate).map((pair) => pair.map((value) => value + 0));

test('every double comes back as it was written', () => {
  const separator = fc.constantFrom(',', ', ', ';', '\t', ' ', '|');
  fc.assert(
    fc.property(fc.array(point, { minLength: 2 }), separator, fc.boolean(), (points, between, hasHeader) => {
      const rows = points.map((coordinates, index) => [...coordinates, index % 2 ? 1 : -1]);
      const text = [...(hasHeader ? [['a', 'b', 'y']] : []), ...rows].map((row) => row.join(between)).join('\n');
      expect([...readData(text).x]).toEqual(points.flat());
    }),
    SEEDED,
  );
});

test('row order never decides the mapping', () => {
  const names = ['0', '1', '-1', '2.5', 'yes', 'no', '+', '-', 'ant', 'bee', 'not bee', '正', '负', 'class'];
  const pair = fc.shuffledSubarray(names, { minLength: 2, maxLength: 2 });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  fc.assert(
    fc.property(pair, order, (labels, shuffled) => {
      const spelled = (index: number) => (index < 2 ? labels[index]?.toUpperCase() : labels[index % 2]);
      const read = (indices: number[]) => readData(indices.map((index) => `${index},7,${spelled(index)}`).join('\n'));
      const [first, second] = [read([0, 1, 2, 3, 4, 5]), read(shuffled)];
      expect(second.classes).toEqual(first.classes);
      expect([...second.y]).toEqual(shuffled.map((index) => first.y[index]));
    }),
    SEEDED,
  );
});

test('a mangled file ends in usable data or a message', () => {
  const file = fc.constantFrom(
    'Title\n"id",a,b,label\n1,1.5,2,yes\n2,"3,000",4,no\n3,5,6,no\n',
    'a;b;y\r\n1,5;2;1\r\n3;4;-1\r\n',
    '# a b y\n1 2 1\n3 4 0\n',
    '+1 1:3 2:3 # first\n-1 2:1\n',
  );
  const insertion = fc.oneof(fc.constantFrom(...',;\t "\n\r#:.-e09'), fc.string({ unit: 'binary', maxLength: 3 }));
  const edits = fc.array(fc.tuple(fc.nat(60), fc.nat(12), insertion), { minLength: 1, maxLength: 5 });
  const options = fc.record({ skipInvalid: fc.boolean(), header: fc.boolean() }, { requiredKeys: [] });
  fc.assert(
    fc.property(file, edits, options, (original, changes, settings) => {
      const text = changes.reduce((all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut), original);
      try {
        const { x, y, features } = readData(text, settings);
        return x.length === y.length * features && x.every(Number.isFinite) && y.includes(1) && y.includes(-1);
      } catch (error) {
        return error instanceof NovikoffError && !error.message.includes('undefined');
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('slices report rising progress and give the same table', () => {
  const text = Array.from({ length: 30_000 }, (_, row) => `${row / 8},${row % 2 ? 'yes' : 'no'}\n`).join('');
  const work = parseTableInSlices(text);
  const fractions: number[] = [];
  let step = work.next();
  for (; !step.done; step = work.next()) fractions.push(step.value);
  expect(fractions.length).toBeGreaterThan(5);
  expect([0, ...fractions, 1]).toEqual([0, ...fractions, 1].sort((a, b) => a - b));
  expect(step.value.columns.map((column) => cellAt(column, 29_999))).toEqual([29_999 / 8, 'yes']);
  expect(step.value.lines).toEqual(parseTable(text).lines);
});
