import { type Command, Option } from 'commander';
import { NovikoffError } from '../library/error';
import { load } from '../library/index';
import { writeLibsvmModel } from '../model/libsvm-model';
import { ALGORITHMS, writeModel } from '../model/model-file';
import { type ReadOptions, readData } from '../read/index';
import { quote } from '../read/phrases';
import { addPerceptronOptions, numberThat, wholeNumber } from './arguments';
import { addFileOptions, DATA_FILE, readDataFile } from './data-file';
import { openOutput } from './output';
import { warn } from './terminal';
import { flagsInUse, TRAINING_FLAGS, type TrainingFlags, train } from './training';

type Flags = TrainingFlags & ReadOptions & { output?: string; format: 'json' | 'libsvm' };

const positive = numberThat((value) => value > 0, 'a number above 0');

/** A flag that would be ignored is more likely a mistake. */
function refuseIdleFlags(flags: Flags, command: Command): void {
  const idle = TRAINING_FLAGS.filter((flag) => !flagsInUse(flags).includes(flag));
  const given = command.options.find((option) => {
    const name = option.attributeName();
    return idle.some((flag) => flag === name) && command.getOptionValueSource(name) === 'cli';
  });
  const kernel = flagsInUse(flags).includes('kernel') ? ` and --kernel ${flags.kernel ?? 'linear'}` : '';
  if (given)
    throw new NovikoffError('option', `${given.long} has no effect with --algorithm ${flags.algorithm}${kernel}.`);
  if (flags.format === 'libsvm' && !['svm', 'smo', 'dual'].includes(flags.algorithm)) {
    throw new NovikoffError('option', '--format libsvm needs support vectors: use --algorithm svm, smo or dual.');
  }
}

async function trainAndSave(path: string, flags: Flags, command: Command): Promise<void> {
  refuseIdleFlags(flags, command);
  const output = openOutput(flags.output, { 'data file': path });
  const data = await readDataFile(path, output, (input) => readData(input, flags));
  for (const note of data.notes) warn(note.message);

  const nk = await load();
  const { model, outcome, warnings, unfinished } = train(nk, data, flags);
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
    )
    .optionsGroup('Perceptrons:');
  addPerceptronOptions(command)
    .addOption(
      choice('--order <name>', 'which point comes next (default: cyclic)', [
        'cyclic',
        'first',
        'shuffled',
        'random',
        'worst',
      ]),
    )
    .addOption(choice('--start <name>', 'the first weights; not for dual (default: zero)', ['zero', 'random']))
    .option('--seed <n>', 'fixes the random start and orders (default: 1)', wholeNumber(0, 2 ** 32 - 1))
    .optionsGroup('Kernels, for dual and smo:')
    .addOption(choice('--kernel <type>', '(default: linear)', ['linear', 'polynomial', 'rbf']))
    .option('--gamma <g>', 'in (g·x·z + coef0)^degree and exp(−g·‖x − z‖²) (default: 1)', positive)
    .option(
      '--coef0 <c>',
      '(default: 1)',
      numberThat((value) => value >= 0, 'a number, 0 or more'),
    )
    .option('--degree <p>', '(default: 2)', wholeNumber(1, 100))
    .optionsGroup('SMO:')
    .option('-C, --penalty <C>', 'the price of slack; Infinity is a hard margin (default: 1)', positive)
    .option('--tolerance <t>', 'on the KKT gap (default: 1e-6)', positive)
    .option('--max-steps <n>', '(default: 10000000)', wholeNumber(1, 2 ** 31 - 1));
  addFileOptions(command).action(trainAndSave);
}
