import { getSystemErrorMap } from 'node:util';
import { ReadError, type Remedy } from '../formats/data/index';

export function asFlag({ option, value }: Remedy): string {
  if (option === 'manyClasses') return 'novikoff train';
  return `--${value === false ? 'no-' : ''}${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** An error in the command line's own terms: flags for options, and plain words for system codes. */
export function messageOf(error: unknown): string {
  if (error instanceof ReadError) return error.explain(asFlag);
  if (!(error instanceof Error)) return String(error);
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? error.message;
}
