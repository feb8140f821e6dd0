import { InvalidArgumentError } from 'commander';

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
