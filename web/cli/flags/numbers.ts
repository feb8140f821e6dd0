import { InvalidArgumentError } from 'commander';

/** A decimal, or a power of two as `tune` prints it, such as 2^-9. NaN for anything else. */
export function realNumber(text: string): number {
  const power = /^2\^(-?\d+)$/.exec(text)?.[1];
  if (power) return 2 ** Number(power);
  return text.trim() === '' ? Number.NaN : Number(text);
}

/** A parser for a flag's number. `expected` completes "It has to be …". */
export function numberThat(isValid: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    const value = realNumber(text);
    if (Number.isNaN(value) || !isValid(value)) throw new InvalidArgumentError(`It has to be ${expected}.`);
    return value;
  };
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  const isValid = (value: number) => Number.isInteger(value) && value >= least && value <= most;
  return numberThat(isValid, `a whole number from ${least} to ${most}`);
}
