// The one reader of data files, for the page, the library and the command line. It uses nothing of Node or the DOM.
import { selectData } from './data';
import { selectPoints, type TestSet } from './points';
import { parseTable } from './table';
import type { ColumnOptions, DataSet, Input, ReadOptions, Schema, TableOptions } from './types';

export { classesOf, type LabelClass } from './classes';
export { cellAt } from './column';
export { ReadError, type Remedy } from './error';
export { checkBytes, LIMITS } from './limits';
export { wordingOf } from './notes';
export { type ColumnKind, defaultLabel, kindOf } from './roles';
export { parseTableInSlices } from './table';
export * from './types';
export { opened, readWorkbook } from './workbook';
export { parseTable, selectData, selectPoints, type TestSet };

/** Reads labelled points from CSV, TSV, space-aligned text, ARFF, LIBSVM's format or a workbook. */
export function readData(input: Input, options: ReadOptions = {}): DataSet {
  return selectData(parseTable(input, options), options);
}

/** Reads points to predict on, with or without labels. */
export function readPoints(input: Input, schema: Schema, options: TableOptions & ColumnOptions = {}): TestSet {
  return selectPoints(parseTable(input, options, schema.layout), schema, options);
}
