// Pieces of messages. A file's own text is always cut short, since a cell can be any length.
import { type Part, Phrase, phrase } from '../../shared/phrase';
import type { Column } from './types';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 10;

export function quote(text: string): Phrase {
  return phrase`"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** A name that the reader made up is ours to translate. */
export function nameOf({ name, named, position }: Column): Phrase {
  return named ? quote(name) : phrase`"${phrase`column ${position}`}"`;
}

export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, singular: string, plural = `${singular}s`): Phrase {
  return new Phrase(`{} ${count === 1 ? singular : plural}`, [grouped(count)]);
}

/** The first few items; `total` is for a list that is already cut short. */
export function listed(items: readonly Part[], total = items.length): Phrase {
  const shown = items.slice(0, LONGEST_LIST);
  return total > shown.length ? phrase`${shown} and ${grouped(total - shown.length)} more` : phrase`${shown}`;
}
