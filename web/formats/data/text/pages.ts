import { checkBytes } from '../limits';
import type { Progress } from '../types';
import { decode, decoderFor, refuseZeros, toText } from './decode';

export const PAGE_BYTES = 1 << 20;

/** A file's text in pages of whole lines, since making one string of a large file cannot pause. */
export class Pages {
  readonly length: number = 0;
  readonly #starts: number[] = [];
  /** Lines are read in order, so the search for a page starts at the last. */
  #last = 0;

  constructor(readonly texts: readonly string[]) {
    for (const { length } of texts) {
      this.#starts.push(this.length);
      this.length += length;
    }
  }

  /** Turns to the page that has this offset in the file, and gives the offset within it. */
  turnTo(offset: number): number {
    while (offset < (this.#starts[this.#last] ?? 0)) this.#last--;
    while (offset >= (this.#starts[this.#last + 1] ?? Number.POSITIVE_INFINITY)) this.#last++;
    return offset - (this.#starts[this.#last] ?? 0);
  }

  /** The one that was last turned to. */
  get page(): string {
    return this.texts[this.#last] ?? '';
  }

  slice(from: number, to: number): string {
    let text = '';
    while (from + text.length < Math.min(to, this.length)) {
      const at = this.turnTo(from + text.length);
      text += this.page.slice(at, at + to - from - text.length);
    }
    return text;
  }
}

/** What `toText` gives, a page at each step. */
export function* toPages(input: Uint8Array | string, encoding = 'utf-8'): Progress<Pages> {
  if (!(input instanceof Uint8Array) || input.length <= PAGE_BYTES) return new Pages([toText(input, encoding)]);
  checkBytes(input.length);
  const decoder = decoderFor(encoding);
  const texts: string[] = [];
  let rest = '';
  for (let at = 0; at < input.length; at += PAGE_BYTES) {
    const text = decode(decoder, input.subarray(at, at + PAGE_BYTES), at + PAGE_BYTES < input.length);
    // A return at the very end may have its line feed still to come.
    const end = text.lastIndexOf('\n') + 1 || text.slice(0, -1).lastIndexOf('\r') + 1;
    if (end > 0) texts.push(rest + text.slice(0, end));
    rest = end > 0 ? text.slice(end) : rest + text;
    yield 0;
  }
  texts.push(rest);
  for (const text of texts) {
    refuseZeros(text);
    yield 0;
  }
  return new Pages(texts);
}
