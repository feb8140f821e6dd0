// The one reader of data files, for the page, the library and the command line. It uses nothing of Node or the DOM.
import { selectData } from './data';
import { type Schema, selectPoints, type TestSet } from './points';
import { parseTable } from './table';
import type { ColumnOptions, DataSet, ReadOptions, TableOptions } from './types';

export { classesOf, type LabelClass } from './classes';
export { cellAt } from './column';
export { ReadError, type Remedy } from './error';
export { checkBytes, LIMITS } from './limits';
export { wordingOf } from './notes';
export { type ColumnKind, defaultLabel, kindOf } from './roles';
export { parseTableInSlices } from './table';
export * from './types';
export { parseTable, type Schema, selectData, selectPoints, type TestSet };

/** Reads labelled points from CSV, TSV, space-aligned text or LIBSVM's format. */
export function readData(input: Uint8Array | string, options: ReadOptions = {}): DataSet {
  return selectData(parseTable(input, options), options);
}

/** Reads points to predict on, with or without labels. */
export function readPoints(
  input: Uint8Array | string,
  schema: Schema,
  options: TableOptions & ColumnOptions = {},
): TestSet {
  return selectPoints(parseTable(input, options), schema, options);
}
