import type { Command } from 'commander';
import { type DataSet, type ReadOptions, readData } from '../formats/data/index';
import { type Exact, load, type Novikoff, NovikoffError } from '../library/index';
import type { CheckOptions } from '../shared/types';
import { addFileOptions, DATA_FILE, readDataFile } from './data-file';
import { openOutput } from './output';
import { exactLines, reportLines } from './report';
import { addSettings } from './settings';
import { print, printJson, warn } from './terminal';

type Flags = CheckOptions & ReadOptions & { json?: boolean; exact?: boolean };

/** Undefined where the data is too large for them, or its features are no fractions. Whoever `asked` is told why. */
function exactForms(nk: Novikoff, data: DataSet, options: CheckOptions, asked = false): Exact | undefined {
  try {
    return nk.exact(data, options);
  } catch (error) {
    if (!(error instanceof NovikoffError)) throw error;
    if (asked) warn(error.message);
    return undefined;
  }
}

async function check(path: string, flags: Flags): Promise<void> {
  const { json, exact: wanted, rate, maxEpochs, bias, featureMap, ...readOptions } = flags;
  const output = openOutput(undefined, { 'data file': path });
  const data = await readDataFile(path, output, (input) => readData(input, readOptions));
  const nk = await load();
  const options = { rate, maxEpochs, bias, featureMap };
  const report = { ...nk.check(data, options), classes: data.classes };
  const exact = wanted || json ? exactForms(nk, data, options, wanted) : undefined;
  if (!json) return print([...reportLines(report, data, bias), ...(exact ? exactLines(exact, report) : [])]);
  for (const note of data.notes) warn(note.message);
  printJson({ ...report, labelName: data.labelName, featureNames: data.featureNames, exact });
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("run the perceptron, and set its mistakes beside Novikoff's bound and the hard-margin SVM")
    .argument('<file>', DATA_FILE)
    .option('--json', 'print the report as JSON, with numbers in full')
    .option('--exact', 'add the results as fractions and roots; --json always has them, for small data');
  addFileOptions(addSettings(command, ['rate', 'maxEpochs', 'bias', 'featureMap'])).action(check);
}
