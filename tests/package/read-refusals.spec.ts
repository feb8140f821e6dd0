import { expect, test } from '@playwright/test';
import { LIMITS, ReadError, type ReadOptions, readData } from '../../web/formats/data/index';

function refusalOf(text: string, options?: ReadOptions): ReadError {
  try {
    readData(text, options);
  } catch (error) {
    if (error instanceof ReadError) return error;
    throw error;
  }
  throw new Error('The text was read.');
}

const GOOD = '3,4,1\n5,6,-1\n';

const refusals: Record<string, [text: string, message: RegExp, options?: ReadOptions]> = {
  'an empty file': [' \n# nothing\n', /empty/],
  'a header alone': ['x1,x2,y\n', /no rows of numbers/],
  'a scene': ['```json\n{"format": "novikoff-scene", "version": 1}\n```', /JSON of a scene/],
  'a binary file': ['PK\u0003\u0004\0\0', /workbook/],
  'a missing value in the first row': [`,2,1\n${GOOD}`, /Line 1, column 1: the value is missing/],
  'a word in the first row': [`about 1,2,1\n${GOOD}`, /Line 1, column 1: "about 1" is not a number.*`header`/],
  'a first row of words with a label': [`a,b,y\nlow,high,1\n${GOOD}`, /Line 2, column 1/],
  'a first row with only its label': ['NA,NA,no\n1,2,yes\n3,4,no\n', /Line 1, column 1: "NA"/],
  "a spreadsheet's error at the start of a line": [`${GOOD}#DIV/0!,2,1\n`, /Line 3, column 1/],
  'a column too narrow for its number': [`${GOOD}####,2,1\n`, /Line 3, column 1: "####"/],
  'a printout with rows left out': ['1 2 1\n.. ... ...\n5 6 -1\n', /Line 2 has only dots/],
  'two currencies in a column': ['a,y\n$1,1\n€2,-1\n', /"a" mixes units: "\$1", "€2"/],
  'an infinite value': [`${GOOD}1,-inf,1\n`, /Line 3, column 2: "-inf" is not a finite number/],
  'a value that overflows': [`${GOOD}1,1e999,1\n`, /"1e999" is not a finite number/],
  'a superscript': [`${GOOD}1,10²,1\n`, /"10²" is not a number/],
  'hexadecimal digits': [`${GOOD}1,0x10,1\n`, /"0x10" is not a number/],
  'a column of numbers with units': ['a,b,y\n1,2 cm,1\n3,4 cm,-1\n', /column 2 \("b"\): "2 cm".*No usable row/],
  'a missing label': [`${GOOD}1,2,\n`, /Line 3, column 3: the label is missing/],
  'an empty label column': ['a,b,y\n3,3,\n4,3,\n1,1,\n', /\("y"\): the label is missing/],
  'a row that is too long': [`a,b,y\n${GOOD}1,5,2,1\n`, /Line 4 has 4 cells where the table has 3 columns/],
  'a short row between spaces': ['1 2 1\n3 -1\n5 6 -1\n', /Line 2 has 2 cells/],
  'unquoted decimal commas': ['a,b,y\n1,5,2,1\n2,5,3,-1\n', /names 3 columns.*needs quotes/],
  'an open quote': [`${GOOD}1,"2,1\n${GOOD}`, /Line 3 has a quote that is not closed/],
  'one class': ['1,2,1\n3,4,1\n', /1 class/],
  'three classes': ['1,ant\n2,bee\n3,cat\n', /"ant", "bee", "cat".*`positive`/],
  'a mistyped label': ['1,yes\n2,yes\n3,yse\n4,no\n5,no\n', /Only line 3 has "yse"/],
  'labels that are not last': ['kind,a,b\nant,1,2\nbee,3,4\nant,1,6\n', /two values: "kind", "a".*`label`/],
  'two label columns': [`a,class,target\n${GOOD}`, /"class", "target"/],
  'an unknown column': [GOOD, /no column "z"/, { label: 'z' }],
  'a name that two columns have': [`a,a,y\n${GOOD}`, /Columns 1, 2/, { features: ['a'] }],
  'the label as a feature': [GOOD, /both the label and a feature/, { features: [1, 3] }],
  'an unknown class': [GOOD, /no class "7". It has "-1", "1"/, { positive: 7 }],
  'one class on both sides': [GOOD, /have to differ/, { positive: 1, negative: '+1' }],
  'a quote as the separator': [GOOD, /cannot be a separator/, { separator: '"' }],
  'a repeated LIBSVM index': ['1 1:2 1:3\n-1 1:4\n', /Line 1 has the index 1 twice/],
  'a damaged LIBSVM pair': ['1 1:2\n-1 1:4\n1 1:2 7\n', /Line 3 has "7" where index:value should be/],
};

for (const [what, [text, message, options]] of Object.entries(refusals)) {
  test(`refuses ${what}`, () => {
    expect(refusalOf(text, options).message).toMatch(message);
  });
}

test('a refusal gives its place and remedies apart, and skipInvalid gets past it', () => {
  const text = 'a,b,y\n\n1,,1\n3,4,1\n1,2,3,4\n5,6,-1\n';
  const error = refusalOf(text);
  expect(error).toMatchObject({ code: 'data', line: 3, column: 2 });
  expect(error.explain(({ option }) => `<${option}>`)).toMatch(/1 more row.*Use <skipInvalid>/);
  const data = readData(text, { skipInvalid: true });
  expect([...data.x]).toEqual([3, 4, 5, 6]);
  expect(data.notes.flatMap(({ lines }) => lines)).toEqual([3, 5]);
});

test.describe('limits', () => {
  const points = (count: number) => `${'1,1\n'.repeat(count - 1)}2,0\n`;
  const features = (count: number) => `${'1,'.repeat(count)}1\n${'2,'.repeat(count)}0\n`;
  const sparse = (rows: number) => `${'1 1:1\n'.repeat(rows - 1)}0 10000:1\n`;

  test('are themselves within reach', () => {
    expect(readData(points(LIMITS.points)).y).toHaveLength(LIMITS.points);
    expect(readData(features(LIMITS.features)).features).toBe(LIMITS.features);
    expect(readData(sparse(2000)).x).toHaveLength(LIMITS.values);
    expect(readData('-1e100,1\n2,0\n').x[0]).toBe(-LIMITS.magnitude);
  });

  test('are named when passed', () => {
    const beyond: [string, string][] = [
      [points(LIMITS.points + 100), '1,000,000 points'],
      [features(LIMITS.features + 1), '10,000 features'],
      [sparse(2001), '20,000,000 values'],
      ['1 2000000000:1\n-1 1:1\n', '10,000 features'],
      ['2e100,1\n2,0\n', '1e+100'],
    ];
    for (const [text, limit] of beyond) {
      expect(refusalOf(text)).toMatchObject({ code: 'limit', message: expect.stringContaining(limit) });
    }
  });
});
