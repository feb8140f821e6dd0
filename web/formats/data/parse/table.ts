// The first stage: from a file's contents to a table of columns, with no opinion yet on what they are for.

import { ReadError } from '../error';
import { Notebook } from '../notes';
import { linesOf, sampleOf } from '../text/lines';
import { Pages, toPages } from '../text/pages';
import { refuseBinary } from '../text/signatures';
import { unwrapped } from '../text/wrappings';
import type { Input, Layout, Progress, Table, TableOptions } from '../types';
import { arffHead, parseArff } from './arff';
import { parseDelimited } from './delimited';
import { isLibsvm, parseLibsvm } from './libsvm';
import { finish } from './progress';
import { findSeparator } from './separator';
import { isWorkbook, sheetText } from './workbook';

function* textOf(input: Input, options: TableOptions, notebook: Notebook): Progress<Pages> {
  if (isWorkbook(input)) return new Pages([sheetText(input, options, notebook)]);
  if (ArrayBuffer.isView(input)) refuseBinary(input);
  if (options.sheet !== undefined)
    throw new ReadError('Only a workbook has sheets to choose from.', { code: 'option' });
  return yield* toPages(input, options.encoding);
}

function* parse(input: Input, options: TableOptions, known?: Layout): Progress<Table> {
  const notebook = new Notebook();
  const text = yield* textOf(input, options, notebook);
  yield 0;
  const sample = sampleOf(linesOf(text));
  if (sample.length === 0) {
    const hasComments = text.texts.some((page) => /^[ \t]*[#%/]/m.test(page));
    throw new ReadError(
      hasComments ? 'The file is empty but for its comments.' : 'The file is empty: it has no rows of data.',
    );
  }
  if (/"format":\s*"novikoff-(?:scene|model)/.test(text.slice(0, 200)))
    throw new ReadError('This is the JSON of a scene or a model, and not a table of data.');
  if (isWorkbook(input)) return yield* parseDelimited(text, '\t', options, notebook, known);
  if (options.separator === undefined) {
    const head = arffHead(text);
    if (head) return yield* parseArff(text, head, options);
    if (isLibsvm(sample)) return yield* parseLibsvm(text, options);
  }
  yield 0;
  const file = yield* unwrapped(text, sample, notebook);
  const separator = yield* findSeparator(file === text ? sample : sampleOf(linesOf(file)), options.separator);
  yield 0;
  return yield* parseDelimited(file, separator, options, notebook, known);
}

/**
 * Parses a slice at each step, so that a page can show progress, or stop. `known` is a training file's layout, which
 * settles what this file leaves open: whether a line of numbers is its header, and how to read 1.234.
 */
export function* parseTableInSlices(input: Input, options: TableOptions = {}, known?: Layout): Progress<Table> {
  const { decimal } = options;
  if (![undefined, 'point', 'comma'].includes(decimal)) {
    throw new ReadError('The decimal mark has to be "point" or "comma".', { code: 'option' });
  }
  const table = yield* parse(input, options, known);
  if (table.lines.length === 0) throw new ReadError('The file has no rows of numbers.');
  return decimal ? { ...table, decimal } : table;
}

export function parseTable(input: Input, options?: TableOptions, known?: Layout): Table {
  return finish(parseTableInSlices(input, options, known));
}
