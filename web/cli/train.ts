import type { Command } from 'commander';
import type { ReadOptions } from '../formats/data/index';
import { loadInTurns } from '../library/methods';
import type { Algorithm } from '../shared/types';
import { addFileOptions, DATA_FILE, readTrainingSet } from './data-file';
import { addModelOptions, type ModelFlags, openModelOutput } from './model-file';
import { addAlgorithm, addSettings, learnerOf, optionsFrom } from './settings';
import { train } from './training';
import { addTimeLimit, type TimeFlags } from './watch';

type Flags = ReadOptions & ModelFlags & TimeFlags & { algorithm: Algorithm };

async function trainAndSave(path: string, flags: Flags, command: Command): Promise<void> {
  const { algorithm } = flags;
  const settings = { algorithm, ...optionsFrom(command, learnerOf(algorithm)) };
  const output = openModelOutput(flags, settings, path);
  const data = await readTrainingSet(path, output, flags);
  output.save({ ...data, algorithm, ...(await train(await loadInTurns(), data, settings, flags)) });
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a model, and write it to a file or to standard output')
    .argument('<file>', DATA_FILE);
  addFileOptions(addSettings(addTimeLimit(addModelOptions(addAlgorithm(command, 'perceptron'))))).action(trainAndSave);
}
