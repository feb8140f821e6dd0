import { type Command, Option } from 'commander';
import { type ReadOptions, readData } from '../formats/data/index';
import { quote } from '../formats/data/phrases';
import { writeLibsvmModel } from '../formats/model/libsvm-model';
import { writeModel } from '../formats/model/model-file';
import { load } from '../library/index';
import { NovikoffError } from '../shared/error';
import { ALGORITHMS, LEARNERS } from '../shared/tables';
import type { Algorithm } from '../shared/types';
import { addFileOptions, DATA_FILE, readDataFile } from './data-file';
import { openOutput } from './output';
import { addSettings, type Learner, optionsFrom } from './settings';
import { warn } from './terminal';
import { train } from './training';

type Flags = ReadOptions & { algorithm: Algorithm; output?: string; format: 'json' | 'libsvm' };

async function trainAndSave(path: string, flags: Flags, command: Command): Promise<void> {
  const learner = LEARNERS.find(({ id }) => id === flags.algorithm) as Learner;
  const options = optionsFrom(command, learner);
  if (flags.format === 'libsvm' && !learner.dual) {
    const duals = LEARNERS.flatMap(({ id, dual }) => (dual ? id : []));
    throw new NovikoffError('option', `--format libsvm needs support vectors: use --algorithm ${duals.join(' or ')}.`);
  }
  const output = openOutput(flags.output, { 'data file': path });
  const data = await readDataFile(path, output, (input) => readData(input, flags));
  for (const note of data.notes) warn(note.message);

  const nk = await load();
  const { model, outcome, warnings, unfinished } = train(nk, data, learner, options);
  const text = (flags.format === 'libsvm' ? writeLibsvmModel : writeModel)({
    ...data,
    algorithm: flags.algorithm,
    unfinished,
    model,
  });
  const { truePositive, trueNegative } = nk.evaluate(model, data).confusion;
  warn(`In ${quote(data.labelName)}, ${quote(data.classes.positive)} is +1 and ${quote(data.classes.negative)} is −1.`);
  warn(`${outcome} It gets ${truePositive + trueNegative} of ${data.y.length} training points right.`);
  for (const warning of warnings) warn(warning);
  output.write(text.trimEnd().split('\n'));
}

export function addTrain(program: Command): void {
  const choice = (flag: string, about: string, choices: readonly string[]) => new Option(flag, about).choices(choices);
  const command = program
    .command('train')
    .description('train a model, and write it to a file or to standard output')
    .argument('<file>', DATA_FILE)
    .addOption(choice('-a, --algorithm <name>', 'svm is the exact hard margin', ALGORITHMS).default('perceptron'))
    .option('-o, --output <file>', 'where to write the model; - for standard output')
    .addOption(
      choice('--format <name>', "Novikoff's own, or the one for svm-predict", ['json', 'libsvm']).default('json'),
    );
  addFileOptions(addSettings(command)).action(trainAndSave);
}
