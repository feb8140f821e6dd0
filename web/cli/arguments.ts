import { type Command, InvalidArgumentError } from 'commander';

/** A parser for a flag's number. `expected` completes "It has to be …". */
export function numberThat(isValid: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() === '' || !isValid(value)) throw new InvalidArgumentError(`It has to be ${expected}.`);
    return value;
  };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  const isValid = (value: number) => Number.isInteger(value) && value >= least && value <= most;
  return numberThat(isValid, `a whole number from ${least} to ${most}`);
}

const MOST_EPOCHS = 2 ** 31 - 1;
const parseRate = numberThat((rate) => rate > 0 && rate <= 1, 'a number above 0 and at most 1');

export function addPerceptronOptions(command: Command): Command {
  return command
    .option('--rate <η>', 'the learning rate, above 0 and at most 1 (default: 1)', parseRate)
    .option(
      '--max-epochs <n>',
      'the most passes over the data (default: 1000, and far more for separable data)',
      wholeNumber(1, MOST_EPOCHS),
    )
    .option('--no-bias', "keep the perceptron's plane through the origin");
}
