import type { Command } from 'commander';
import { type ColumnOptions, readPoints, type TableOptions } from '../formats/data/index';
import { predictionLines } from '../formats/data/write/csv';
import { readModel, rescaled } from '../formats/model/model-file';
import { whyUnfinished } from '../formats/model/unfinished';
import { load } from '../library/index';
import { NovikoffError } from '../shared/error';
import { addFileOptions, readDataFile, readFileWith } from './data-file';
import { openOutput } from './output';
import { jsonOf, printable, warn } from './terminal';

type Flags = TableOptions & ColumnOptions & { json?: boolean; output?: string };

async function predict(
  modelPath: string,
  path: string,
  { json, output: outputPath, ...readOptions }: Flags,
): Promise<void> {
  if (modelPath === '-' && path === '-') throw new NovikoffError('option', 'Only one file can be standard input.');
  const output = openOutput(outputPath, { 'model file': modelPath, 'data file': path });
  const saved = await readFileWith(modelPath, readModel);
  const points = await readDataFile(path, output, (input) => readPoints(input, saved, readOptions));
  const { unfinished } = saved;
  if (unfinished !== undefined) warn(String(whyUnfinished(unfinished)));
  for (const note of points.notes) warn(note.message);

  const { scores, labels } = (await load()).predict(saved.model, {
    ...points,
    x: rescaled(points.x, saved.rescalings),
  });
  const classes = labels.map((label) => (label > 0 ? saved.classes.positive : saved.classes.negative));
  const labelled = points.y?.filter((label) => label !== 0).length ?? 0;
  const correct = labels.filter((label, i) => label === points.y?.[i]).length;
  if (json) {
    const counts = labelled > 0 && { correct, labelled };
    return output.write([jsonOf({ lines: [...points.lines], scores, labels, classes, ...counts, unfinished })]);
  }

  output.write(predictionLines(points.lines, classes.map(printable), scores));
  if (labelled > 0) warn(`${correct} of ${labelled} labelled points are predicted right.`);
}

export function addPredict(program: Command): void {
  const command = program
    .command('predict')
    .description("print each point's predicted class and score f(x) as CSV")
    .argument('<model>', 'a JSON model written by train')
    .argument('<file>', 'the points, with or without labels; - for standard input')
    .option('-o, --output <file>', 'where to write the predictions; - for standard output')
    .option('--json', 'print JSON in place of CSV');
  addFileOptions(command, { classes: false }).action(predict);
}
