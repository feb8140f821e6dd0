import { asPhrase, type Phrase, type Translate } from './phrase';

/** What was wrong: the points or labels, an option, or the size of the problem. */
export type ErrorCode = 'data' | 'option' | 'limit';

/** Input that cannot be used. The library stays usable after one. */
export class NovikoffError extends Error {
  override readonly name = 'NovikoffError';
  readonly #phrase: Phrase;

  constructor(
    readonly code: ErrorCode,
    message: string | Phrase,
  ) {
    super(String(message));
    this.#phrase = asPhrase(message);
  }

  get phrase(): Phrase {
    return this.#phrase;
  }

  /** The message in another language. */
  in(translate: Translate): string {
    return this.#phrase.in(translate);
  }
}
