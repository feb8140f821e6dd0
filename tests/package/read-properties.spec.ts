import assert from 'node:assert/strict';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import {
  cellAt,
  type DataSet,
  LIMITS,
  type PointSet,
  parseTable,
  parseTableInSlices,
  ReadError,
  type ReadOptions,
  readData,
  readPoints,
} from '../../web/formats/data/index';
import { indicesOf } from '../../web/formats/data/select/indices';
import { isLayout } from '../../web/formats/data/select/layout';
import { readNumber } from '../../web/formats/data/text/numbers';
import { csvLines, libsvmLines } from '../../web/formats/data/write/data';
import { DATA_WORDS, mangled, ROUNDS } from './mangling';
import { forms } from './read-samples';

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

test('a short decimal is read as Number reads it', () => {
  const decimal = fc.stringMatching(/^-?(?:\d{1,17}|\d{0,9}\.\d{1,12})$/);
  fc.assert(
    fc.property(decimal, (cell) => Object.is(readNumber(cell)?.value, Number(cell))),
    { ...SEEDED, numRuns: 5000 },
  );
});

const CLASS = fc.constantFrom(1, -1, 0, 'yes', 'no', '正', 'ant');
const COLUMN = fc.constantFrom(1, 2, 3, 4, 'a', 'label', 'x1');
const anyOptions: fc.Arbitrary<ReadOptions> = fc.oneof(
  fc.constant({}),
  fc.constant({ skipInvalid: true }),
  fc.record(
    {
      skipInvalid: fc.boolean(),
      header: fc.boolean(),
      decimal: fc.constantFrom('point', 'comma'),
      positive: CLASS,
    },
    { requiredKeys: [] },
  ),
  fc.record(
    {
      separator: fc.constantFrom(...',;\t |.#1'),
      label: COLUMN,
      features: fc.array(COLUMN, { maxLength: 2 }),
      negative: CLASS,
    },
    { requiredKeys: [] },
  ),
);

/** A refusal is the reader's own, and no part is missing from its words. */
function outcomeOf<Result extends PointSet>(read: () => Result): Result | undefined {
  const assertWhole = (message: string) => assert.doesNotMatch(message, /undefined|\[object|\{\}/);
  try {
    const points = read();
    for (const { message } of points.notes) assertWhole(message);
    assert(points.lines.length > 0 && points.x.length === points.lines.length * points.features);
    assert(points.x.every((value) => Math.abs(value) <= LIMITS.magnitude));
    assert(points.lines.every((line, point) => line > (points.lines[point - 1] ?? 0)));
    return points;
  } catch (error) {
    if (!(error instanceof ReadError)) throw error;
    assertWhole(error.message);
    return undefined;
  }
}

/** What was read can be exported in either format, and read again. */
function assertSurvivesExport(data: DataSet): void {
  const columns = Array.from({ length: data.features }, (_, index) => index);
  const sparse = readData([...libsvmLines(data, data)].join('\n'));
  const table = parseTable([...csvLines(data, data)].join('\n'), { header: true, separator: ',', decimal: 'point' });
  const values = [...data.y.keys()].flatMap((row) => columns.map((index) => table.columns[index]?.values[row]));
  const unsigned = (numbers: Iterable<number | undefined>) => Array.from(numbers, (value) => value || Math.abs(value));
  assert.deepEqual(unsigned(values), unsigned(data.x));
  assert.deepEqual(sparse.y, data.y);
  // Features from a LIBSVM file keep their indices, in whatever order they were chosen.
  const indices = indicesOf(data);
  const rising = columns.toSorted((a, b) => (indices[a] ?? 0) - (indices[b] ?? 0));
  const sorted = [...data.y.keys()].flatMap((row) => rising.map((j) => data.x[row * data.features + j]));
  if (sparse.features === data.features) assert.deepEqual(unsigned(sparse.x), unsigned(sorted));
}

/** With many classes, a one-hot column and filling, a file is still its own test file. */
function assertPrepares(text: string, options: ReadOptions): void {
  const oneHot = isSparse(text) ? [] : [1];
  const data = outcomeOf(() => readData(text, { ...options, manyClasses: true, fillMissing: true, oneHot }));
  if (!data) return;
  assert(isLayout(data.layout, data.features));
  outcomeOf(() => readPoints(text, data, options));
}

const isSparse = (text: string) => /\d:\d/.test(text);
const texts = Object.values(forms).map(([text]) => text);
const SAMPLES = {
  table: texts.filter((text) => !isSparse(text)),
  LIBSVM: [...texts.filter(isSparse), '1 3:5\n-1\n-1 1:2\n', 'Title\nyes 1:1,5 9:2\nno 2:1,234\n# end\n1:3 2:4\n'],
};

for (const [format, samples] of Object.entries(SAMPLES)) {
  for (let seed = 1; seed <= ROUNDS; seed++) {
    test(`a mangled ${format} file ends in usable data or a message (seed ${seed})`, () => {
      const model = { featureNames: ['a', 'b'], classes: { positive: '1', negative: '-1' } };
      let usable = 0;
      const property = fc.property(mangled(samples, DATA_WORDS), anyOptions, (text, options) => {
        outcomeOf(() => readPoints(text, model, options));
        if (options.skipInvalid) assertPrepares(text, options);
        const data = outcomeOf(() => readData(text, options));
        if (!data) return;
        usable++;
        assert(data.y.length === data.lines.length && data.y.includes(1) && data.y.includes(-1));
        assertSurvivesExport(data);
      });
      fc.assert(property, { seed, numRuns: 2000 });
      expect(usable).toBeGreaterThan(100);
    });
  }
}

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
