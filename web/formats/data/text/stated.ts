// How an export states its +1 class where the reader would choose otherwise: "species (+1 = setosa)" as the name of a
// CSV file's label column, and "# +1 = 1" at the end of a LIBSVM file's first line.
import type { Column } from '../types';

export const statingName = (name: string, positive: string): string => `${name} (+1 = ${positive})`;
export const statingComment = (positive: number): string => `# +1 = ${positive}`;

const STATING_NAME = /^(.+?) \(\+1 = (.+)\)$/s;

export const statesClass = (name: string): boolean => STATING_NAME.test(name);

export function withStatedClass(column: Column): Column {
  const [, name, positive] = STATING_NAME.exec(column.name) ?? [];
  return name && positive ? { ...column, name, positive } : column;
}

export const classStatedIn = (line: string): string | undefined => /\s# \+1 = (-?\d+)\s*$/.exec(line)?.[1];
