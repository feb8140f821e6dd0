import type { Command } from 'commander';
import type { ColumnOptions, TableOptions } from '../../formats/data/index';
import { loadInTurns } from '../../library/methods';
import { partOf } from '../../library/points';
import { NovikoffError } from '../../shared/error';
import { addFileOptions } from '../files/data-file';
import { MODEL_FILE, readModelAndPoints } from '../files/model-file';
import { accuracyOf, areaOf, classLines } from '../reports/scores';
import { print, printJson } from '../terminal';
import { watched } from '../watch';

type Flags = TableOptions & ColumnOptions & { json?: boolean };

async function evaluate(modelPath: string, path: string, { json, ...readOptions }: Flags): Promise<void> {
  const read = await readModelAndPoints(modelPath, path, undefined, readOptions);
  const { model, points, labelled, classNames, unfinished } = read;
  const { y } = points;
  if (!y || labelled.length === 0) {
    throw new NovikoffError('data', `${path}: No point is labelled with one of the model's classes. Use predict.`);
  }
  const unlabelled = y.length - labelled.length;
  const data = unlabelled > 0 ? partOf(points, { y }, labelled) : { ...points, y };
  const nk = await loadInTurns();
  const result = await watched('Evaluating', {}, (controls) => nk.evaluate(model, data, controls));
  if (json) return printJson({ ...result, classLabels: classNames, unlabelled, unfinished });
  print([
    `Accuracy: ${accuracyOf(result)}`,
    ...('roc' in result ? [`Area under the ROC curve: ${areaOf(result.roc)}`] : []),
    ...classLines(result, classNames, 'rocByClass' in result ? result.rocByClass : undefined),
  ]);
}

export function addEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .description("print a model's accuracy on labelled points, its confusion table, precision, recall and ROC area")
    .argument('<model>', MODEL_FILE)
    .argument('<file>', 'the labelled points; - for standard input')
    .option('--json', 'print JSON, with the ROC curve');
  addFileOptions(command, { classes: false }).action(evaluate);
}
