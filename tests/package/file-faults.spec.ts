// Files that are easily misread, through the command line.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { load, readData, readPoints } from '../../dist/index.js';
import { GARDEN } from './workbooks';

const fault = (name: string) => `tests/data/faults/${name}`;
const dataIn = (name: string) => readData(readFileSync(fault(name)));
const notesOf = ({ notes }) => notes.map(({ message }) => message).join('\n');

function novikoff(args: string[], input?: string | Buffer) {
  return spawnSync(process.execPath, ['dist/cli.js', ...args], { input, encoding: 'utf8' });
}

function trained(file: string, ...flags: string[]): string {
  const model = test.info().outputPath(`model${flags.join('')}`);
  expect(novikoff(['train', file, ...flags, '-o', model]).status).toBe(0);
  return model;
}

function svmPredict(file: string, model: string) {
  const output = test.info().outputPath('labels');
  const { stdout } = spawnSync(process.env.SVM_PREDICT ?? 'svm-predict', [file, model, output], { encoding: 'utf8' });
  return { stdout, labels: readFileSync(output, 'utf8').trim().split('\n').map(Number) };
}

test('a label in the first column is not scored as a feature', () => {
  const model = trained(fault('label-first.csv'), '--label', '1', '-a', 'svm');
  expect(novikoff(['predict', model, fault('label-first.csv')]).stderr).toBe(
    'novikoff: 4 of 4 labelled points are predicted right.\n',
  );
});

test('a renamed column is refused by name', () => {
  const { status, stderr } = novikoff([
    'predict',
    trained(fault('renamed-train.csv'), '-a', 'svm'),
    fault('renamed-test.csv'),
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/"height".*"height_cm".*--features/)]);
});

test('an index that training never saw counts in the distance, as in svm-predict', async () => {
  const [train, points] = [fault('unseen-index-train.svm'), fault('unseen-index-test.svm')];
  const flags = ['-a', 'smo', '--kernel', 'rbf'];
  const { labels } = JSON.parse(novikoff(['predict', trained(train, ...flags), points, '--json']).stdout);
  expect([labels, svmPredict(points, trained(train, ...flags, '--format', 'libsvm')).labels]).toEqual([[-1], [-1]]);

  const nk = await load();
  const data = dataIn('unseen-index-train.svm');
  const model = nk.smo(data, { kernel: { type: 'rbf', gamma: 0.1 } });
  const terms = model.support.x.map(
    ([x], i) => model.support.alpha[i] * model.support.y[i] * Math.exp(-0.1 * ((x - 1) ** 2 + 9)),
  );
  const found = nk.predict(model, readPoints(readFileSync(points), data), { terms: true });
  expect(found.scores[0]).toBeCloseTo(
    terms.reduce((sum, term) => sum + term, model.b),
    13,
  );
  expect(found.terms[0].map(({ value }) => value)).toEqual(terms.map((term) => expect.closeTo(term, 13)));
});

for (const [name, count, ...flags] of [
  ['labels-1-2.svm', '4/4', '-a', 'smo'],
  ['labels-1-2.svm', '4/4', '-a', 'svm', '--positive', '1', '--features', '2,1'],
  ['timestamps.svm', '40/40', '-a', 'svm'],
]) {
  test(`svm-predict gets all of ${name} right with ${flags.join(' ')}`, () => {
    expect(svmPredict(fault(name), trained(fault(name), ...flags, '--format', 'libsvm')).stdout).toContain(
      `(${count})`,
    );
  });
}

test('an identifier without a name is noted, with the flag that leaves it out', () => {
  const file = fault('id-no-header.csv');
  expect(novikoff(['check', file]).stdout.replace(/\s+/g, ' ')).toContain(
    '"column 1" as a feature, though it looks like an identifier. Use --features 2-3 to leave it out.',
  );
  expect(JSON.parse(novikoff(['check', file, '--features', '2-3', '--json']).stdout)).toMatchObject({
    featureNames: ['column 2', 'column 3'],
    separable: false,
  });
});

test('a range is no name, and stays within the columns', () => {
  expect(readData('1-2,b,c,y\n1,2,3,1\n4,5,6,-1\n', { features: ['1-2', '2-3'] }).featureNames).toEqual([
    '1-2',
    'b',
    'c',
  ]);
  for (const range of ['2-1', '0-1', '1-99999999999']) {
    expect(() => readData('1,2,1\n3,4,-1\n', { features: [range] })).toThrow('has to rise, within the columns 1 to 3');
  }
});

test("ARFF's names and types are used", () => {
  expect(dataIn('class-first.arff')).toMatchObject({
    labelName: 'class',
    featureNames: ['size', 'smoker'],
    y: Int8Array.of(1, 1, -1, -1),
  });
  const bands = dataIn('bands.arff');
  expect([[...bands.x], notesOf(bands)]).toEqual([[1, 2, 5, 6], expect.stringContaining('Left out "band": text')]);
  expect([...dataIn('sparse.arff').x]).toEqual([3, 1, 0, 4, 0, 2, 0, 3, 1, 1, 5, 0]);
  const head =
    "% remark\n@RELATION r\n@ATTRIBUTE 'a, b' REAL % cm\n@attribute play {'don\\'t', do}\n@attribute n integer\n@data\n";
  const quoted = readData(`${head}1,'don\\'t',0 % first\n2\tdo\t1\n{0 3},{2}\n?,do,1\n`, {
    label: 'play',
    skipInvalid: true,
  });
  expect(quoted).toMatchObject({
    featureNames: ['a, b', 'n'],
    classes: { positive: "don't" },
    y: Int8Array.of(1, -1, 1),
    x: Float64Array.of(1, 0, 2, 1, 3, 0),
  });
  expect(notesOf(readData(`${head}1,do,0\n2,'don\\'t',1\n`))).toContain('declares two classes for "play"');
  expect(() => readData(`${head}{7 1}\n`)).toThrow('Line 7 has "7 1" where');
});

test('several labels for one point are refused as that', () => {
  for (const text of [readFileSync(fault('multi-label.svm')), '2 1:1\n2 1:3\n1,2 1:2\n2 1:0\n']) {
    expect(() => readData(text)).toThrow('several labels for one point');
  }
});

test('fractions are read, and dates are not', () => {
  const data = dataIn('fractions.csv');
  expect([...data.x]).toEqual([1 / 2, 3, 3 / 4, 5 / 2, -1 / 3, 1]);
  expect(notesOf(data)).toBe('Read cells such as 1/2 as fractions, in "a", "b".');
  for (const cell of ['01/02', '1/0', '1 1/2']) expect(() => readData(`a,label\n1,1\n${cell},-1\n`)).toThrow('Line 3');
});

test('the only column that can be a label is taken, with a note', () => {
  for (const [name, labelName, featureNames] of [
    ['y-first.csv', 'y', ['x0', 'x1']],
    ['label-not-last.csv', 'kind', ['height', 'spread']],
  ] as const) {
    expect(dataIn(name)).toMatchObject({ labelName, featureNames });
    expect(notesOf(dataIn(name))).toContain(`Took "${labelName}" as the label`);
  }
  // One class, three classes, and two columns that could be the label.
  expect(() => readData('0,1.5,1\n1,2.5,1\n0,3.5,1\n')).toThrow('1 class');
  expect(() => readData('0,1.5,ant\n1,2.5,bee\n0,3.5,cat\n1,4.5,cat\n')).toThrow('3 classes');
  expect(() => readData('0,a,1.5\n1,b,2.5\n0,b,3.5\n')).toThrow('two values: "column 1", "column 2"');
  expect(readData('0,1.5,ant\n1,2.5,bee\n0,3.5,cat\n', { positive: 'ant' }).labelName).toBe('column 3');
});

test('a binary format is named', () => {
  const refusals: [Buffer, RegExp][] = [
    [Buffer.from('MATLAB 5.0 MAT-file\0\xff', 'latin1'), /MATLAB file/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\(\.xls\)/],
    [gzipSync('1,1\n2,0\n'), /compressed/],
  ];
  for (const [bytes, message] of refusals) expect(() => readData(bytes)).toThrow(message);
});

test('a workbook trains and predicts', () => {
  const file = test.info().outputPath('garden.xlsx');
  writeFileSync(file, GARDEN);
  const { stderr } = novikoff(['predict', trained(file, '-a', 'svm'), '-', '--sheet', '秋'], GARDEN);
  expect(stderr).toBe('novikoff: 2 of 2 labelled points are predicted right.\n');
});

test('windows-1252 has the euro sign and the dash', () => {
  const data = readData(Buffer.from('a,label\n\x803,1\n\x96\x802,-1\n', 'latin1'), { encoding: 'windows-1252' });
  expect([...data.x]).toEqual([3, -2]);
});

test('the model of a capped run says so, and a finished one does not', () => {
  const file = 'tests/data/files/li-hang-2-1.csv';
  for (const flags of [
    ['--max-epochs', '1'],
    ['-a', 'smo', '--max-steps', '1', '-C', '0.01'],
  ]) {
    const model = trained('tests/data/cases/xor.csv', ...flags);
    expect(JSON.parse(readFileSync(model, 'utf8')).unfinished).toBe('cap');
    const { stdout, stderr } = novikoff(['predict', model, file, '--json']);
    expect([JSON.parse(stdout).unfinished, stderr]).toEqual(['cap', expect.stringContaining('stopped at its cap')]);
  }
  expect(readFileSync(trained(file), 'utf8')).not.toContain('unfinished');
});
