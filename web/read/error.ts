import { type ErrorCode, NovikoffError } from '../library/error';
import type { ReadOptions } from './types';

/** An option that would get past an error. `purpose` completes "Use OPTION to …". */
export interface Remedy {
  option: keyof ReadOptions;
  /** Only for an option that has to be turned off. */
  value?: false;
  purpose: string;
}

export interface Details {
  code?: ErrorCode;
  line?: number;
  column?: number;
  remedies?: Remedy[];
}

type Spelling = (remedy: Remedy) => string;

const asLibraryOption: Spelling = ({ option, value }) => (value === false ? `\`${option}: false\`` : `\`${option}\``);

function withRemedies(problem: string, remedies: Remedy[], spell: Spelling): string {
  if (remedies.length === 0) return problem;
  return `${problem} Use ${remedies.map((remedy) => `${spell(remedy)} to ${remedy.purpose}`).join(', or ')}.`;
}

/** A file that cannot be used as it is. The parts are kept apart, so that each interface can name its own controls. */
export class ReadError extends NovikoffError {
  readonly line?: number;
  readonly column?: number;
  readonly remedies: Remedy[];

  constructor(
    readonly problem: string,
    { code = 'data', line, column, remedies = [] }: Details = {},
  ) {
    super(code, withRemedies(problem, remedies, asLibraryOption));
    this.line = line;
    this.column = column;
    this.remedies = remedies;
  }

  /** The message, with options spelled another way. */
  explain(spell: Spelling): string {
    return withRemedies(this.problem, this.remedies, spell);
  }
}
