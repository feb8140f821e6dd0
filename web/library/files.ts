// The library's readers and writers. Those below trust their types, so the caller's arguments are checked here.
import * as libsvm from '../model/libsvm-model';
import * as json from '../model/model-file';
import type { ColumnOptions, DataSet, Input, ReadOptions, Schema, TableOptions, TestSet } from '../read/index';
import * as reader from '../read/index';
import { isLayout } from '../read/layout';
import { isWorkbook } from '../read/workbook';
import { NovikoffError } from './error';
import { allocating } from './memory';
import { flag, listOf, number, numbers, oneOf, optional, record, type Shape, text, textOrNumber } from './shapes';

const TABLE_OPTIONS = {
  encoding: optional(text),
  separator: optional(text),
  decimal: optional(oneOf('point', 'comma')),
  header: optional(flag),
  sheet: optional(textOrNumber),
  label: optional(textOrNumber),
  features: optional(listOf(textOrNumber)),
  skipInvalid: optional(flag),
} satisfies Record<keyof (TableOptions & ColumnOptions), Shape>;
const READ_OPTIONS = { ...TABLE_OPTIONS, positive: optional(textOrNumber), negative: optional(textOrNumber) };

const featureNames = listOf(text);
const classes = record({ positive: text, negative: text });
const rest = optional(oneOf('positive', 'negative'));
const SCHEMA = record({ featureNames, labelName: optional(text), classes: optional(classes), rest });

const kernel = record({
  type: oneOf('linear', 'polynomial', 'rbf'),
  gamma: optional(number),
  coef0: optional(number),
  degree: optional(number),
});
const PLANE = record({ w: numbers, b: number });
const DUAL = record({
  w: optional(numbers),
  b: number,
  kernel,
  support: record({ x: listOf(numbers), y: numbers, alpha: numbers, features: optional(number) }),
});
const model: Shape = (value, name) => ('support' in Object(value) ? DUAL : PLANE)(value, name);
const SAVED_MODEL = record({
  algorithm: oneOf(...json.ALGORITHMS),
  featureNames,
  labelName: text,
  classes,
  rest,
  rescalings: optional(listOf(record({ shift: numbers, scale: numbers }))),
  unfinished: optional(text),
  model,
});

const cell: Shape = (value, name) => optional(textOrNumber)(value ?? undefined, name);
const WORKBOOK = record({ sheets: listOf(record({ name: text, rows: listOf(listOf(cell)) })) });

/** A caller may have replaced the features since the file was read. The layout then says nothing of them. */
const withSoundLayout = <Value extends Schema>(schema: Value): Value =>
  isLayout(schema.layout, schema.featureNames.length) ? schema : { ...schema, layout: undefined };

function checkOptions(options: unknown, known: Record<string, Shape>): void {
  record(known)(options, 'options');
  const unknown = Object.keys(options as object).find((key) => !Object.hasOwn(known, key));
  if (unknown === undefined) return;
  throw new NovikoffError('option', `options has no '${unknown}'. It takes '${Object.keys(known).join("', '")}'.`);
}

/** Opens an .xlsx file for `readData` and `readPoints`. The code for it is loaded on the first call. */
export const readWorkbook = reader.readWorkbook;

/** Reads labelled points from CSV, TSV, space-aligned text, ARFF, LIBSVM's format or a workbook. */
export function readData(input: Input, options: ReadOptions = {}): DataSet {
  if (isWorkbook(input)) WORKBOOK(input, 'input');
  checkOptions(options, READ_OPTIONS);
  return allocating(() => reader.readData(input, options));
}

/** Reads points to predict on, with or without labels. */
export function readPoints(input: Input, schema: Schema, options: TableOptions & ColumnOptions = {}): TestSet {
  if (isWorkbook(input)) WORKBOOK(input, 'input');
  SCHEMA(schema, 'schema');
  checkOptions(options, TABLE_OPTIONS);
  return allocating(() => reader.readPoints(input, withSoundLayout(schema), options));
}

/** `saved.model` may be the whole result of training. Its decision function is kept, and its `stop` unless it converged. */
export function writeModel(saved: json.SavedModel): string {
  SAVED_MODEL(saved, 'saved');
  return allocating(() => json.writeModel(saved));
}

/** For LIBSVM's svm-predict. The model has to be a dual one. */
export function writeLibsvmModel(saved: Schema & Pick<json.SavedModel, 'model'>): string {
  record({ featureNames, classes: optional(classes), rest, model })(saved, 'saved');
  return allocating(() => libsvm.writeLibsvmModel(withSoundLayout(saved)));
}
