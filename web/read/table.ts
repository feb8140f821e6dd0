// The first stage: from a file's contents to a table of columns, with no opinion yet on what they are for.
import { toText } from './decode';
import { parseDelimited } from './delimited';
import { ReadError } from './error';
import { isLibsvm, parseLibsvm } from './libsvm';
import { linesOf, sampleOf } from './lines';
import { finish } from './progress';
import { findSeparator } from './separator';
import type { Progress, Table, TableOptions } from './types';

/** Parses a slice at each step, so that a page can show progress, or stop. */
export function* parseTableInSlices(input: Uint8Array | string, options: TableOptions = {}): Progress<Table> {
  if (![undefined, 'point', 'comma'].includes(options.decimal)) {
    throw new ReadError('The decimal mark has to be "point" or "comma".', { code: 'option' });
  }
  const file = toText(input, options.encoding);
  const sample = sampleOf(linesOf(file));
  if (sample.length === 0) throw new ReadError('The file is empty: it has no rows of data.');
  const table =
    options.separator === undefined && isLibsvm(sample)
      ? yield* parseLibsvm(file, options)
      : yield* parseDelimited(file, findSeparator(sample, options.separator), options);
  if (table.lines.length === 0) throw new ReadError('The file has no rows of numbers.');
  return table;
}

export function parseTable(input: Uint8Array | string, options?: TableOptions): Table {
  return finish(parseTableInSlices(input, options));
}
