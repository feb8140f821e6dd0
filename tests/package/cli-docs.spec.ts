import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { blocksOf } from './manual';
import { outputOf } from './programs';

const casesOf = (name: string) => readFileSync(`tests/data/cases/${name}.csv`, 'utf8').trim().split('\n').slice(1);
const named = (row: string) => row.replace(/,-1$/, ',setosa').replace(/,1$/, ',versicolor');

/** The files that the examples name. */
const FILES = {
  'points.csv': readFileSync('tests/data/files/li-hang-2-1.csv'),
  'iris.csv': ['a,b,c,d,species', ...casesOf('iris-setosa-versicolor').map(named)].join('\n'),
  'test-flowers.csv': 'a,b,c,d,species\n5,3.4,1.5,0.2,setosa\n6,2.9,4.5,1.5,versicolor\n',
  'new-flowers.csv': 'a,b,c,d\n5,3.4,1.5,0.2\n6,2.9,4.5,1.5\n',
  // The second column's name is 价格 in GB 18030.
  'sales.csv': Buffer.from('a,\xbc\xdb\xb8\xf1,label\n3,3,1\n4,3,1\n,2,1\n1,1,-1\n', 'latin1'),
};

/** Runs each of a page's commands that is ours, in one folder, and gives what they printed. */
function runCommandsOf(page: string): string {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  symlinkSync(resolve('dist'), join(folder, 'dist'));
  for (const [name, contents] of Object.entries(FILES)) writeFileSync(join(folder, name), contents);
  const commands = blocksOf(page, 'sh')
    .join('')
    .replace(/^novikoff /gm, 'node dist/cli.js ')
    .match(/^node dist\/cli\.js .*/gm);
  return outputOf(folder, ['sh', '-ec', commands?.join('\n') ?? '']);
}

test("the README's commands run", () => {
  expect(runCommandsOf('README.md')).toContain('117');
});

test("the command line's page trains a model and predicts with it", () => {
  expect(runCommandsOf('docs/command-line.md')).toMatch(/^2,setosa,.*\n3,versicolor,/m);
});

test('the commands on the page of data files run', () => {
  expect(runCommandsOf('docs/data-files.md')).toMatch(/setosa.*"bound": ?117/s);
});

test('the commands on the page of experiments run', () => {
  expect(runCommandsOf('docs/experiments.md')).toMatch(/test error +377 +0 +623.*"testedOn": ?"test-points"/s);
  expect(readFileSync(test.info().outputPath('trials.csv'), 'utf8').trim().split('\n')).toHaveLength(401);
});

test('the commands on the page of homework write their files', () => {
  runCommandsOf('docs/homework.md');
  expect(readFileSync(test.info().outputPath('key.html'), 'utf8')).toContain('Variant 30 (seed 36)');
});
