// Reads the lessons' Markdown: its formulas, and the numbers that they quote as \is{name}{value}.
import { readFileSync } from 'node:fs';
import type { Language } from '../../../web/site/words';

export const FORMULA = /\$\$.+?\$\$|\$.+?\$/g;
export const QUOTE = /(\\approx )?\\is\{([\w.]+)\}\{((?:[^{}]|\{[^{}]*\})*)\}/g;
const NUMBER = /(-?)(?:\\tfrac\{(\d+)\}\{(\d+)\}|\\sqrt\{(\d+)\}|(\d+(?:\.(\d+))?))/g;

export const sourceOf = (language: Language, name: string) =>
  readFileSync(`web/lessons/${language}/${name}.md`, 'utf8');

export interface Quote {
  name: string;
  /** A value is exact, unless it follows ≈: then it is right to its last digit. */
  numbers: { value: number; within: number }[];
}

export function quotesIn(source: string): Quote[] {
  return [...source.matchAll(QUOTE)].map(([, rounded, name = '', tex = '']) => ({
    name,
    numbers: [...tex.replaceAll('{,}', '').matchAll(NUMBER)].map(([, sign, over, under, square, plain, decimals]) => {
      const size = over ? Number(over) / Number(under) : square ? Math.sqrt(Number(square)) : Number(plain);
      return { value: sign ? -size : size, within: rounded ? 0.5 / 10 ** (decimals?.length ?? 0) : 1e-7 };
    }),
  }));
}

/** What a reader of the lesson is told. */
export function quoted(lesson: string, name: string): number[] {
  const quote = quotesIn(sourceOf('en', lesson)).find((each) => each.name === name);
  if (!quote) throw new Error(`The lesson "${lesson}" does not quote ${name}.`);
  return quote.numbers.map(({ value }) => value);
}
