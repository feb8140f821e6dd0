// The flags of training, from the table of settings.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { NovikoffError } from '../shared/error';
import { LEARNERS, SETTINGS } from '../shared/tables';
import type { AllOptions, Kernel } from '../shared/types';
import { wholeNumber } from './arguments';

export type Learner = (typeof LEARNERS)[number];
type Setting = (typeof SETTINGS)[number];

const has = (list: readonly string[], word: string) => list.includes(word);
/** "kernel" for "kernel.gamma". */
const groupOf = ({ key }: Setting) => key.replace(/\..*/, '');
const uses = (learner: Learner, setting: Setting) => has(learner.settings, groupOf(setting));

function parserOf({ type, least, most, orInfinite, refusal }: Setting): (text: string) => number {
  if (type === 'whole') return wholeNumber(least, most);
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if ((value >= least && value <= most) || (orInfinite && value === Number.POSITIVE_INFINITY)) return value;
    throw new InvalidArgumentError(refusal);
  };
}

function optionOf(setting: Setting): Option {
  const usual = 'default' in setting && setting.type !== 'flag' ? ` (default: ${setting.default})` : '';
  const option = new Option(setting.flag, `${setting.reference}${usual}`);
  if (setting.type === 'flag' || setting.type === 'text') return option;
  if (setting.type !== 'choice') return option.argParser(parserOf(setting));
  return option.choices(setting.choices.flatMap(({ id, needsMore }) => (needsMore ? [] : id)));
}

/** Adds every setting's flag, under the learners that use it; or only the flags with these keys. */
export function addSettings(command: Command, keys?: readonly Setting['key'][]): Command {
  for (const setting of SETTINGS.filter(({ key }) => keys?.includes(key) ?? true)) {
    const users = LEARNERS.filter((learner) => uses(learner, setting)).map(({ id }) => id);
    const option = optionOf(setting);
    command.addOption(keys ? option : option.helpGroup(`For ${users.join(', ')}:`));
  }
  return command;
}

/** The library's options for the flags that were given. One that would be ignored is more likely a mistake.
 * A kernel's flags change the `saved` one. */
export function optionsFrom(command: Command, learner: Learner, saved?: Kernel): AllOptions {
  const kernel: { type: string } = { ...saved, type: command.getOptionValue('kernel') ?? saved?.type ?? 'linear' };
  const hasKernel = has(learner.settings, 'kernel');
  const options = hasKernel ? { kernel } : {};
  for (const setting of SETTINGS) {
    const option = optionOf(setting);
    if (command.getOptionValueSource(option.attributeName()) !== 'cli') continue;
    if (!uses(learner, setting) || (setting.kernels.length > 0 && !has(setting.kernels, kernel.type))) {
      const chosen = `--algorithm ${learner.id}${hasKernel ? ` and --kernel ${kernel.type}` : ''}`;
      throw new NovikoffError('option', `${option.long} has no effect with ${chosen}.`);
    }
    const value = { [setting.key.replace(/.*\./, '')]: command.getOptionValue(option.attributeName()) };
    Object.assign(groupOf(setting) === 'kernel' ? kernel : options, value);
  }
  return options as AllOptions;
}
