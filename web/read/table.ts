// The first stage: from a file's contents to a table of columns, with no opinion yet on what they are for.
import { toText } from './decode';
import { parseDelimited } from './delimited';
import { ReadError } from './error';
import { isLibsvm, parseLibsvm } from './libsvm';
import { type Line, linesOf, sampleOf } from './lines';
import { Notebook } from './notes';
import { finish } from './progress';
import { findSeparator } from './separator';
import type { Progress, Table, TableOptions } from './types';
import { unwrapped } from './wrappings';

function* parseRows(text: string, sample: readonly Line[], options: TableOptions): Progress<Table> {
  const notebook = new Notebook();
  const file = unwrapped(text, sample, notebook);
  const separator = findSeparator(file === text ? sample : sampleOf(linesOf(file)), options.separator);
  yield 0;
  return yield* parseDelimited(file, separator, options, notebook);
}

/** Parses a slice at each step, so that a page can show progress, or stop. */
export function* parseTableInSlices(input: Uint8Array | string, options: TableOptions = {}): Progress<Table> {
  if (![undefined, 'point', 'comma'].includes(options.decimal)) {
    throw new ReadError('The decimal mark has to be "point" or "comma".', { code: 'option' });
  }
  const file = toText(input, options.encoding);
  yield 0;
  const sample = sampleOf(linesOf(file));
  if (sample.length === 0) {
    const hasComments = /^[ \t]*[#%/]/m.test(file);
    throw new ReadError(
      hasComments ? 'The file is empty but for its comments.' : 'The file is empty: it has no rows of data.',
    );
  }
  const isSparse = options.separator === undefined && isLibsvm(sample);
  const table = yield* isSparse ? parseLibsvm(file, options) : parseRows(file, sample, options);
  if (table.lines.length === 0) throw new ReadError('The file has no rows of numbers.');
  return table;
}

export function parseTable(input: Uint8Array | string, options?: TableOptions): Table {
  return finish(parseTableInSlices(input, options));
}
