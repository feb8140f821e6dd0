// The flags of training, from the table of settings.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { NovikoffError } from '../../shared/error';
import { ALGORITHMS, LEARNERS, SETTINGS } from '../../shared/tables';
import type { Algorithm, AllOptions, KernelSetting } from '../../shared/types';
import { realNumber, wholeNumber } from './numbers';

export type Learner = (typeof LEARNERS)[number];
type Setting = (typeof SETTINGS)[number];

const has = (list: readonly string[], word: string) => list.includes(word);
/** "kernel" for "kernel.gamma". */
const groupOf = ({ key }: Setting) => key.replace(/\..*/, '');
const uses = (learner: Learner, setting: Setting) => has(learner.settings, groupOf(setting));

export const learnerOf = (algorithm?: Algorithm): Learner => LEARNERS.find(({ id }) => id === algorithm) ?? LEARNERS[0];

export const addAlgorithm = (command: Command, usual: Algorithm): Command =>
  command.addOption(
    new Option('-a, --algorithm <name>', 'svm is the exact hard margin, and soft-svm the exact soft margin')
      .choices(ALGORITHMS)
      .default(usual),
  );

function parserOf({ type, least, most, orInfinite, word, refusal }: Setting): (text: string) => number | string {
  if (type === 'whole') return wholeNumber(least, most);
  return (text) => {
    if (word && text === word) return word;
    const value = realNumber(text);
    if (Number.isNaN(value)) throw new InvalidArgumentError(`It has to be a number${word ? `, or ${word}` : ''}.`);
    if ((value >= least && value <= most) || (orInfinite && value === Number.POSITIVE_INFINITY)) return value;
    throw new InvalidArgumentError(refusal);
  };
}

/** A class's name may have commas and equals signs in it, so each pair ends at its number. */
function classWeights(text: string): AllOptions['classWeights'] {
  if (text === 'balanced' || text === 'equal') return text;
  const pairs = [...text.matchAll(/(.+?)=\s*([\d.]+(?:e[-+]?\d+)?)\s*(?:,|$)/giy)];
  const weights = Object.fromEntries(pairs.map(([, name = '', weight]) => [name.trim(), Number(weight)]));
  const isWhole = pairs.map(([pair]) => pair).join('') === text && Object.keys(weights).length === pairs.length;
  if (pairs.length > 0 && isWhole) return weights;
  throw new InvalidArgumentError('It has to be balanced, or a weight for each class that is named, as in yes=5,no=1.');
}

function optionOf(setting: Setting, usual: unknown = 'default' in setting ? setting.default : undefined): Option {
  const note = usual !== undefined && setting.type !== 'flag' ? ` (default: ${usual})` : '';
  const forms = setting.key === 'classWeights' ? ': balanced, or such as yes=5,no=1' : '';
  const option = new Option(setting.flag, `${setting.reference}${forms}${note}`);
  if (setting.key === 'classWeights') return option.argParser(classWeights);
  if (setting.type === 'flag' || setting.type === 'text') return option;
  if (setting.type !== 'choice') return option.argParser(parserOf(setting));
  return option.choices(setting.choices.flatMap(({ id, needsMore }) => (needsMore ? [] : id)));
}

interface Offer {
  /** Only the flags with these keys. */
  keys?: readonly Setting['key'][];
  /** With `keys`, they are still listed under the learners that use them. */
  grouped?: boolean;
  /** What `--help` says in place of the table's defaults. */
  defaults?: Partial<Record<Setting['key'], unknown>>;
}

/** Adds every setting's flag, under the learners that use it. */
export function addSettings(command: Command, { keys, grouped = !keys, defaults }: Offer = {}): Command {
  for (const setting of SETTINGS.filter(({ key }) => keys?.includes(key) ?? true)) {
    const users = LEARNERS.filter((learner) => uses(learner, setting)).map(({ id }) => id);
    const option = optionOf(setting, defaults?.[setting.key]);
    const group = users.length === LEARNERS.length ? 'For every algorithm:' : `For ${users.join(', ')}:`;
    command.addOption(grouped ? option.helpGroup(group) : option);
  }
  return command;
}

interface Context {
  /** The kernel that the flags change. */
  kernel?: KernelSetting;
  /** The settings whose flags the command has a use for, whatever the learner. */
  alsoUsed?: readonly Setting['key'][];
}

/** Some settings count only beside certain values of others. */
function refuseIdle({ firstPoint, order = 'cyclic', start = 'zero' }: AllOptions, kernel: string): void {
  if (firstPoint !== undefined && order !== 'cyclic')
    throw new NovikoffError('option', `--first-point has no effect with --order ${order}.`);
  if (start !== 'zero' && kernel !== 'linear')
    throw new NovikoffError('option', `--start has no effect with --kernel ${kernel}, whose run starts from zero.`);
}

/** The library's options for the flags that were given. One that would be ignored is more likely a mistake. */
export function optionsFrom(command: Command, learner: Learner, { kernel: saved, alsoUsed }: Context = {}): AllOptions {
  const kernel: { type: string } = { ...saved, type: command.getOptionValue('kernel') ?? saved?.type ?? 'linear' };
  const hasKernel = has(learner.settings, 'kernel');
  const options = hasKernel ? { kernel } : {};
  for (const setting of SETTINGS) {
    const option = optionOf(setting);
    if (command.getOptionValueSource(option.attributeName()) !== 'cli') continue;
    if (!uses(learner, setting) && alsoUsed?.includes(setting.key)) continue;
    if (!uses(learner, setting) || (setting.kernels.length > 0 && !has(setting.kernels, kernel.type))) {
      const chosen = `--algorithm ${learner.id}${hasKernel ? ` and --kernel ${kernel.type}` : ''}`;
      throw new NovikoffError('option', `${option.long} has no effect with ${chosen}.`);
    }
    const value = { [setting.key.replace(/.*\./, '')]: command.getOptionValue(option.attributeName()) };
    Object.assign(groupOf(setting) === 'kernel' ? kernel : options, value);
  }
  refuseIdle(options as AllOptions, kernel.type);
  return options as AllOptions;
}
