import type { Command } from 'commander';
import type { ColumnOptions, TableOptions } from '../../formats/data/index';
import { predictionLines } from '../../formats/data/write/csv';
import { loadInTurns } from '../../library/methods';
import { addFileOptions } from '../files/data-file';
import { MODEL_FILE, readModelAndPoints } from '../files/model-file';
import { jsonOf, printable, warn } from '../terminal';
import { watched } from '../watch';

type Flags = TableOptions & ColumnOptions & { json?: boolean; output?: string };

async function predict(modelPath: string, path: string, flags: Flags): Promise<void> {
  const { json, output: outputPath, ...readOptions } = flags;
  const read = await readModelAndPoints(modelPath, path, outputPath, readOptions);
  const { output, model, points, labelled, unfinished } = read;
  const nk = await loadInTurns();
  const { scores, labels, classScores } = await watched('Predicting', {}, (each) => nk.predict(model, points, each));
  const classes = labels.map(read.nameOf);
  const correct = labelled.filter((i) => labels[i] === points.y?.[i]).length;
  if (json) {
    const many = classScores && { classNames: read.classNames, classScores };
    const counts = labelled.length > 0 && { correct, labelled: labelled.length };
    return output.write([
      jsonOf({ lines: [...points.lines], scores, labels, classes, ...many, ...counts, unfinished }),
    ]);
  }

  output.write(predictionLines(points.lines, classes.map(printable), scores));
  if (labelled.length > 0) warn(`${correct} of ${labelled.length} labelled points are predicted right.`);
}

export function addPredict(program: Command): void {
  const command = program
    .command('predict')
    .description("print each point's predicted class and score f(x) as CSV")
    .argument('<model>', MODEL_FILE)
    .argument('<file>', 'the points, with or without labels; - for standard input')
    .option('-o, --output <file>', 'where to write the predictions; - for standard output')
    .option('--json', 'print JSON in place of CSV');
  addFileOptions(command, { classes: false }).action(predict);
}
