import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/data/index';
import { counted, grouped } from '../../formats/data/phrases';
import { loadInTurns } from '../../library/methods';
import type { CrossValidation } from '../../library/types/training';
import { stoppedTooSoon } from '../../library/work';
import type { Algorithm } from '../../shared/types';
import { addFileOptions, classNamesOf, DATA_FILE, readTrainingSet } from '../files/data-file';
import { openOutput } from '../files/output';
import { addFolds, type FoldFlags, methodOf } from '../flags/folds';
import { addAlgorithm, addSettings, learnerOf, optionsFrom } from '../flags/settings';
import { addWorkers, type WorkerFlags, workersOf } from '../flags/workers';
import { accuracyOf, classLines, percent } from '../reports/scores';
import { print, printJson, warn } from '../terminal';
import { addTimeLimit, type TimeFlags, watched } from '../watch';

type Flags = ReadOptions & FoldFlags & TimeFlags & WorkerFlags & { algorithm: Algorithm };

function boundLines({ bound, supportVectors = 0, boundIsProved, predictions }: CrossValidation): string[] {
  if (bound === undefined) return [];
  const share = `${grouped(supportVectors)} / ${grouped(predictions.length)} = ${percent(bound)}`;
  return [
    `Bound on the share of errors: support vectors / N = ${share}`,
    ...(boundIsProved ? [] : ['  It is only a guide here, since something is fitted again without each point.']),
  ];
}

async function validate(path: string, flags: Flags, command: Command): Promise<void> {
  const { algorithm, folds, seed } = flags;
  const settings = { algorithm, ...optionsFrom(command, learnerOf(algorithm), { alsoUsed: ['seed'] }) };
  const data = await readTrainingSet(path, openOutput(undefined, { 'data file': path }), flags);
  const nk = await loadInTurns();
  const result = await watched('Validating', flags, (each) =>
    nk.crossValidate(data, settings, { folds, seed, workers: workersOf(flags), ...each }),
  );
  if (result.total === 0) throw stoppedTooSoon();
  const { complete, total, predictions, unconverged, accuracies } = result;
  if (!complete) warn(`Stopped early, so this is unfinished: ${total} of ${predictions.length} points were predicted.`);
  if (unconverged > 0) warn(`In ${counted(unconverged, 'fold')}, training stopped at its cap without converging.`);

  const names = classNamesOf(data);
  if (flags.json) {
    const named = predictions.map((label) => names[result.classLabels.indexOf(label ?? Number.NaN)] ?? null);
    return printJson({ ...result, classLabels: names, predictions: named, lines: [...data.lines] });
  }
  print([
    `Accuracy by ${methodOf(flags)}: ${accuracyOf(result)}`,
    ...(folds !== 'leave-one-out' && folds <= 20 ? [`By fold: ${accuracies.map(percent).join(', ')}`] : []),
    ...boundLines(result),
    ...classLines(result, names),
  ]);
}

export function addValidate(program: Command): void {
  const command = program
    .command('validate')
    .description('judge some settings by cross-validation or leave-one-out')
    .argument('<file>', DATA_FILE)
    .option('--json', "print JSON, with each point's fold and prediction");
  addFileOptions(addSettings(addWorkers(addTimeLimit(addFolds(addAlgorithm(command, 'perceptron')))))).action(validate);
}
