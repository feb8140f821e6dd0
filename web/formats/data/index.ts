// The one reader of data files, for the page, the library and the command line. It uses nothing of Node or the DOM.

import { parseTable } from './parse/table';
import { selectData, selectDataInSlices } from './select/data';
import { selectPoints, type TestSet } from './select/points';
import type {
  ColumnOptions,
  DataSet,
  Input,
  ManyClassDataSet,
  ManyClassOptions,
  ReadOptions,
  Schema,
  TableOptions,
} from './types';

export { ReadError, type Remedy } from './error';
export { checkBytes, LIMITS } from './limits';
export { wordingOf } from './notes';
export { cellAt } from './parse/column';
export { parseTableInSlices } from './parse/table';
export { opened, readWorkbook } from './parse/workbook';
export { classesOf, type LabelClass } from './select/classes';
export { type ColumnKind, defaultLabel, kindOf } from './select/roles';
export * from './types';
export { parseTable, selectData, selectDataInSlices, selectPoints, type TestSet };

/** Reads labelled points from CSV, TSV, space-aligned text, ARFF, LIBSVM's format or a workbook. */
export function readData(input: Input, options?: ReadOptions & { manyClasses?: false }): DataSet;
export function readData(input: Input, options?: ManyClassOptions): DataSet | ManyClassDataSet;
export function readData(input: Input, options: ManyClassOptions = {}): DataSet | ManyClassDataSet {
  return selectData(parseTable(input, options), options);
}

/** Reads points to predict on, with or without labels. */
export function readPoints(input: Input, schema: Schema, options: TableOptions & ColumnOptions = {}): TestSet {
  return selectPoints(parseTable(input, options, schema.layout), schema, options);
}
