import type { Command } from 'commander';
import { type ReadOptions, readData } from '../formats/data/index';
import { load } from '../library/index';
import type { CheckOptions } from '../shared/types';
import { addFileOptions, DATA_FILE, readDataFile } from './data-file';
import { openOutput } from './output';
import { reportLines } from './report';
import { addSettings } from './settings';
import { print, printJson, warn } from './terminal';

type Flags = CheckOptions & ReadOptions & { json?: boolean };

async function check(path: string, { json, rate, maxEpochs, bias, featureMap, ...readOptions }: Flags): Promise<void> {
  const output = openOutput(undefined, { 'data file': path });
  const data = await readDataFile(path, output, (input) => readData(input, readOptions));
  const report = { ...(await load()).check(data, { rate, maxEpochs, bias, featureMap }), classes: data.classes };
  if (!json) return print(reportLines(report, data, bias));
  for (const note of data.notes) warn(note.message);
  printJson({ ...report, labelName: data.labelName, featureNames: data.featureNames });
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("run the perceptron, and set its mistakes beside Novikoff's bound and the hard-margin SVM")
    .argument('<file>', DATA_FILE)
    .option('--json', 'print the report as JSON, with numbers in full');
  addFileOptions(addSettings(command, ['rate', 'maxEpochs', 'bias', 'featureMap'])).action(check);
}
