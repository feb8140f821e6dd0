/** Gives the wording for an English pattern. */
export type Translate = (pattern: string) => string;

/** A string is the user's text or a value, and is never translated. An array is a list. */
export type Part = string | number | undefined | Phrase | readonly Part[];

export const english: Translate = (pattern) => pattern;

/** Puts the parts in place of each {} in turn, or of {0}, {1}, … by number. */
export function filled(pattern: string, parts: readonly string[]): string {
  let next = 0;
  return pattern.replace(/\{(\d?)\}/g, (place, number: string) => parts[number ? Number(number) : next++] ?? place);
}

function worded(part: Part, translate: Translate): string {
  if (part instanceof Phrase) return part.in(translate);
  return Array.isArray(part) ? part.map((item) => worded(item, translate)).join(translate(', ')) : String(part);
}

/** A sentence, or a piece of one, that keeps its parts apart so that it can be said in any language. */
export class Phrase {
  constructor(
    private readonly pattern: string,
    private readonly parts: readonly Part[] = [],
  ) {}

  in(translate: Translate): string {
    const parts = this.parts.map((part) => worded(part, translate));
    return filled(translate(this.pattern), parts);
  }

  toString(): string {
    return this.in(english);
  }
}

/** phrase`Line ${n} is empty.` has the pattern "Line {} is empty." */
export const phrase = (texts: TemplateStringsArray, ...parts: Part[]): Phrase => new Phrase(texts.join('{}'), parts);

/** A plain string is taken for a pattern with no parts. */
export const asPhrase = (words: string | Phrase): Phrase => (typeof words === 'string' ? new Phrase(words) : words);
