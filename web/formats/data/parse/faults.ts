import type { Phrase } from '../../../shared/phrase';

/** A table's `broken`, which also keeps each fault in a form that can be translated. */
export class Faults extends Map<number, string> {
  readonly #phrases = new Map<number, Phrase>();

  add(row: number, fault: Phrase): void {
    this.set(row, String(fault));
    this.#phrases.set(row, fault);
  }

  static at(broken: Map<number, string>, row: number): Phrase | string | undefined {
    return #phrases in broken ? broken.#phrases.get(row) : broken.get(row);
  }
}
