import { type ErrorCode, NovikoffError } from '../../shared/error';
import { asPhrase, english, type Phrase, phrase, type Translate } from '../../shared/phrase';
import type { ManyClassOptions } from './types';

/** An option that would get past an error. `purpose` completes "Use OPTION to …". */
export interface Remedy {
  option: keyof ManyClassOptions;
  /** Only for an option that has to be turned off. */
  value?: false;
  purpose: string;
  /** A value for the option that serves the purpose, as it is typed on the command line. */
  example?: string;
}

export interface Details {
  code?: ErrorCode;
  line?: number;
  column?: number;
  remedies?: Remedy[];
}

export type Spelling = (remedy: Remedy) => string;

export const asLibraryOption: Spelling = ({ option, value, example }) => {
  const setting = example ? JSON.stringify(example.split(',')) : value;
  return setting === undefined ? `\`${option}\`` : `\`${option}: ${setting}\``;
};

export function withRemedies(problem: Phrase, remedies: Remedy[], spell: Spelling): Phrase {
  const [first, ...others] = remedies;
  if (!first) return problem;
  const more = others.reduce<Phrase | string>(
    (earlier, remedy) => phrase`${earlier}, or ${spell(remedy)} to ${asPhrase(remedy.purpose)}`,
    '',
  );
  return phrase`${problem} Use ${spell(first)} to ${asPhrase(first.purpose)}${more}.`;
}

/** A file that cannot be used as it is. The parts are kept apart, so that each interface can name its own controls. */
export class ReadError extends NovikoffError {
  readonly problem: string;
  readonly line?: number;
  readonly column?: number;
  readonly remedies: Remedy[];
  readonly #problem: Phrase;

  constructor(problem: string | Phrase, { code = 'data', line, column, remedies = [] }: Details = {}) {
    super(code, withRemedies(asPhrase(problem), remedies, asLibraryOption));
    this.#problem = asPhrase(problem);
    this.problem = String(problem);
    this.line = line;
    this.column = column;
    this.remedies = remedies;
  }

  /** The message, with options spelled another way. */
  spelled(spell: Spelling): Phrase {
    return withRemedies(this.#problem, this.remedies, spell);
  }

  /** The same, perhaps in another language. */
  explain(spell: Spelling, translate: Translate = english): string {
    return this.spelled(spell).in(translate);
  }
}
