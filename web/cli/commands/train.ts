import type { Command } from 'commander';
import type { ReadOptions } from '../../formats/data/index';
import { writeModel } from '../../formats/model/model-file';
import { MOST_LISTED_UPDATES } from '../../formats/model/scikit-learn/index';
import { loadInTurns } from '../../library/methods';
import type { Algorithm } from '../../shared/types';
import { addFileOptions, classNamesOf, DATA_FILE, readTrainingSet } from '../files/data-file';
import { addModelOptions, checkJsonOutput, type ModelFlags, openModelOutput } from '../files/model-file';
import { addAlgorithm, addSettings, type Learner, learnerOf, optionsFrom } from '../flags/settings';
import { addWorkers, type WorkerFlags } from '../flags/workers';
import { printJson } from '../terminal';
import { type TrainingSet, train } from '../training';
import { addTimeLimit, type TimeFlags } from '../watch';

type Flags = ReadOptions &
  ModelFlags &
  TimeFlags &
  WorkerFlags & { algorithm: Algorithm; theorem?: boolean; json?: boolean };

/** On more than these, solving for γ can take far longer than training. */
const [FEW_POINTS, FEW_VALUES] = [1000, 20_000];

/** Unasked, a learner whose bound is not Novikoff's states its own, for one run on small data. */
function statesTheorem({ id, theorem, allClasses }: Learner, data: TrainingSet): boolean {
  const classes = classNamesOf(data).length;
  const isOwn = id === 'pegasos' || (theorem !== 'none' && theorem !== 'novikoff');
  const rows = data.y.length * (classes - 1);
  return isOwn && (classes === 2 || allClasses) && rows <= FEW_POINTS && rows * data.features <= FEW_VALUES;
}

async function trainAndSave(path: string, flags: Flags, command: Command): Promise<void> {
  const { algorithm, json } = flags;
  const settings = { algorithm, ...optionsFrom(command, learnerOf(algorithm)) };
  const toFile = checkJsonOutput(flags);
  const output = openModelOutput(flags, settings, path);
  const data = await readTrainingSet(path, output, flags);
  const theorem = flags.theorem ?? statesTheorem(learnerOf(algorithm), data);
  const listsUpdates =
    flags.format === 'scikit-learn' && (settings.order ?? 'cyclic') !== 'cyclic' && 'classes' in data;
  const trace = listsUpdates ? MOST_LISTED_UPDATES : undefined;
  const trained = await train(await loadInTurns(), data, { ...settings, theorem, trace }, flags);
  const saved = { ...data, algorithm, settings, ...trained };
  if (toFile || !json) output.save(saved);
  if (json) printJson({ algorithm, ...trained.model, model: toFile ? undefined : JSON.parse(writeModel(saved)) });
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a model, and write it to a file or to standard output')
    .argument('<file>', DATA_FILE)
    .option('--theorem', "solve for R and γ, and set the run beside the learner's own theorem")
    .option('--no-theorem', 'leave that out, even on small data')
    .option('--json', 'print the result as JSON, with the model unless --output names a file');
  addWorkers(addTimeLimit(addModelOptions(addAlgorithm(command, 'perceptron'))));
  addFileOptions(addSettings(command)).action(trainAndSave);
}
