// One data set, written in the ways that programs and people write it.
import { expect, test } from '@playwright/test';
import { type ReadOptions, readData } from '../../web/read/index';

const X = [1.5, 2, -2, 3.25, 3, 1000];
const Y = [1, 1, -1];
const ROWS = '1.5,2,1\n-2,3.25,1\n3,1000,-1\n';
const HEADED = `a,b,label\n${ROWS}`;

const forms: Record<string, [text: string, note?: RegExp, options?: ReadOptions]> = {
  'a header': [HEADED],
  'no header': [ROWS],
  'a byte-order mark': [`\ufeff${HEADED}`],
  'mixed line ends': ['a,b,label\r1.5,2,1\r\n-2,3.25,1\n3,1000,-1'],
  'blank lines and empty rows': [
    '\na,b,label\n1.5,2,1\n  \n,,\n-2,3.25,1\n3,1000,-1\n,,\n',
    /lines 5, 8: an empty row/,
  ],
  tabs: [HEADED.replaceAll(',', '\t')],
  'tabs that align': ['a\t\tb\tlabel\n1.5\t\t2\t1\n-2\t\t3.25\t1\n3\t1000\t-1\n'],
  'full-width commas': [HEADED.replaceAll(',', '，')],
  'aligned spaces': ['  a     b  label\n 1.5    2   1\n-2   3.25   1 \n 3   1000  -1\n'],
  'names of several words between spaces': ['petal size  sepal size  label\n1.5 2 1\n-2 3.25 1\n3 1000 -1\n'],
  'a Markdown table': ['| a | b | label |\n|---|---|---|\n| 1.5 | 2 | 1 |\n| -2 | 3.25 | 1 |\n| 3 | 1000 | -1 |\n'],
  'a code fence': [`\`\`\`csv\n${HEADED}\`\`\`\n`, /lines 1, 6: a rule or a code fence/],
  'spaces around quotes': ['"a", "b, c", "label"\n"1.5", "2", "1" \n "-2", 3.25, 1\n3, 1000, -1\n'],
  'a cell of several lines': ['a,b,note,label\n1.5,2,"x\r\n\r\n# ""y""",1\n-2,3.25,5" tall,1\n3,1000,z,-1\n', /"note"/],
  'trailing separators': [HEADED.replaceAll('\n', ',\n')],
  'an empty column for remarks': [`a,b,sign,remarks\n${ROWS}`, /"remarks": no values/],
  'a title': [`Run 3, second try\nRows,3\n\n${HEADED}`, /lines 1, 2: text above/],
  'a title and no header': [`My points\n${ROWS}`, /line 1: text above/],
  'a title above aligned text': [`Experiment 3\n${ROWS.replaceAll(',', ' ')}`, /line 1: text above/],
  'group names above the header': [`size,size,\n${HEADED}`, /line 1: text above/],
  'a row of units': [`a,b,label\ncm,kg,-\n${ROWS}`, /line 2: text above/],
  'a row of totals and a footnote': [`${HEADED}Total,1005.25,1\nSource: us\n`, /line 5: a row of totals/],
  comments: [`# made by hand\n% a 5" disc\n${HEADED}// the end\n`, /lines 1, 2, 7: a comment/],
  'two files joined': ['a,b,label\n1.5,2,1\na,b,label\n-2,3.25,1\n3,1000,-1\n', /line 3: the header again/],
  "Excel's separator line": [`sep=;\n${HEADED.replaceAll(',', ';')}`, /separator line/],
  'decimal commas': ['a;b;label\n1,5;2;1\n-2;3,25;1\n3;1000;-1\n', /commas as decimal marks/],
  'quoted decimal commas': ['"1,5",2,1\n-2,"3,25",1\n3,1000,-1\n', /commas as decimal marks/],
  'decimal commas between spaces': ['1,5 2 1\n-2 3,25 1\n3 1000 -1\n', /commas as decimal marks/],
  'thousands commas': ['1.5,2,1\n-2,3.25,1\n3,"1,000",-1\n', /1,000 as thousands/],
  'thousands points': ['1,5;2;1\n-2;3,25;1\n3;1.000;-1\n', /1.000 as thousands/],
  'thousands spaces': ['1,5;2;1\n-2;3,25;1\n3;1\u00a0000,0;-1\n'],
  'other spellings': ['１．５,+2.,+1\n−2,.325E1,1.0\n3,1D+03,−1\n'],
  "accountants' signs": ['1.5,2,1\n(2),3.25,1\n3,1000,1-\n', /brackets as negative/],
  "pandas' index": [',a,b,label\n7,1.5,2,1\n0,-2,3.25,1\n4,3,1000,-1\n', /"column 1": row numbers/],
  "pandas' numbered columns": [`0,1,2\n${ROWS}`, /line 1 as the columns' names/],
  "pandas' numbered columns and index": [',0,1,2\n0,1.5,2,1\n1,-2,3.25,1\n2,3,1000,-1\n', /row numbers/],
  'numbered features beside a named label': [`2019,2020,target\n${ROWS}`],
  "R's write.csv": ['"","a","b","y"\n"1",1.5,2,1\n"2",-2,3.25,1\n"3",3,1000,-1\n', /row numbers/],
  "R's write.table": ['"a" "b" "y"\n"4" 1.5 2 1\n"9" -2 3.25 1\n"2" 3 1000 -1\n', /row numbers/],
  'a printed data frame': ['     a     b  y\n0  1.5     2  1\n1   -2  3.25  1\n2    3  1000 -1\n', /row numbers/],
  "NumPy's savetxt": ['# label a b\n1.0e+00 1.5e+00 2e+00\n1.0e+00 -2e+00 3.25e+00\n-1.0e+00 3e+00 1e+03\n', /names/],
  'an id column': ['a,Sample ID,b,y\n1.5,17,2,1\n-2,4,3.25,1\n3,90,1000,-1\n', /"Sample ID": row numbers/],
  'a column called #': ['#,a,b,y\n1,1.5,2,1\n2,-2,3.25,1\n3,3,1000,-1\n', /row numbers/],
  'names and dates': ['who,when,a,b,y\nAl,2024-01-02,1.5,2,1\nBo,1/2/2024,-2,3.25,1\nCy,,3,1000,-1\n', /"who", "when"/],
  'a label column named after a class': ['a,b,spam\n1.5,2,spam\n-2,3.25,spam\n3,1000,ham\n'],
  'the label first': ['Class,a,b\n1,1.5,2\n1,-2,3.25\n-1,3,1000\n'],
  'a first column y of signs': ['y,a,b\n1,1.5,2\n1,-2,3.25\n-1,3,1000\n'],
  'a separator of its own': [HEADED.replaceAll(',', '~'), undefined, { separator: '~' }],
  'a header of numbers': [`450,550,9\n${ROWS}`, /names/, { header: true }],
  'a title that looks like a header': [`Fisher, Ronald\n${ROWS}`, /text above/, { header: false }],
  LIBSVM: ['+1 1:1.5 2:2\n1 2:3.25 1:-2 # unsorted\n\n-1 1:3 2:1e3\n'],
  'LIBSVM from 0, with queries': ['1 qid:1 0:1.5 1:2\n1 qid:1 0:-2 1:3.25\n0 qid:2 0:3 1:1000\n', /count from 0/],
};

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
