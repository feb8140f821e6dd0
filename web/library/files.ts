// The library's readers and writers. Those below trust their types, so the caller's arguments are checked here.

import * as v from 'valibot';
import type {
  ColumnOptions,
  DataSet,
  Input,
  ManyClassDataSet,
  ManyClassOptions,
  ReadOptions,
  Schema,
  TableOptions,
  TestSet,
} from '../formats/data/index';
import * as reader from '../formats/data/index';
import { isWorkbook } from '../formats/data/parse/workbook';
import { isLayout } from '../formats/data/select/layout';
import * as libsvm from '../formats/model/libsvm-model';
import * as json from '../formats/model/model-file';
import { NAMED_MODEL, NAMES, savedModel } from '../formats/model/schema';
import { NovikoffError } from '../shared/error';
import { allocating } from '../shared/memory';
import { checkArgument, flag, listOf, oneOf, record, text, textOrNumber } from '../shared/schema';

const TABLE_OPTIONS = {
  encoding: text,
  separator: text,
  decimal: oneOf(['point', 'comma']),
  header: flag,
  sheet: textOrNumber,
  label: textOrNumber,
  features: listOf(textOrNumber),
  skipInvalid: flag,
} satisfies Record<keyof (TableOptions & ColumnOptions), v.GenericSchema>;
const READ_OPTIONS = {
  ...TABLE_OPTIONS,
  positive: textOrNumber,
  negative: textOrNumber,
  manyClasses: flag,
  oneHot: listOf(textOrNumber),
  fillMissing: flag,
} satisfies Record<keyof ManyClassOptions, v.GenericSchema>;

const WORKBOOK = record({ sheets: listOf(record({ name: text, rows: listOf(listOf(v.nullish(textOrNumber))) })) });

/** A caller may have replaced the features since the file was read. The layout then says nothing of them. */
const withSoundLayout = <Value extends Schema>(schema: Value): Value =>
  isLayout(schema.layout, schema.featureNames.length) ? schema : { ...schema, layout: undefined };

function checkOptions(options: unknown, known: v.ObjectEntries): void {
  checkArgument(v.partial(record(known)), options, 'options');
  const unknown = Object.keys(options as object).find((key) => !Object.hasOwn(known, key));
  if (unknown === undefined) return;
  throw new NovikoffError('option', `options has no '${unknown}'. It takes '${Object.keys(known).join("', '")}'.`);
}

/** Opens an .xlsx file for `readData` and `readPoints`. The code for it is loaded on the first call. */
export const readWorkbook = reader.readWorkbook;

/** Reads labelled points from CSV, TSV, space-aligned text, ARFF, LIBSVM's format or a workbook. */
export function readData(input: Input, options?: ReadOptions & { manyClasses?: false }): DataSet;
/** With `manyClasses`, a file of more than two classes gives `classNames`, and their indices in y. */
export function readData(input: Input, options?: ManyClassOptions): DataSet | ManyClassDataSet;
export function readData(input: Input, options: ManyClassOptions = {}): DataSet | ManyClassDataSet {
  if (isWorkbook(input)) checkArgument(WORKBOOK, input, 'input');
  checkOptions(options, READ_OPTIONS);
  return allocating(() => reader.readData(input, options));
}

/** Reads points to predict on, with or without labels. */
export function readPoints(input: Input, schema: Schema, options: TableOptions & ColumnOptions = {}): TestSet {
  if (isWorkbook(input)) checkArgument(WORKBOOK, input, 'input');
  checkArgument(NAMES, schema, 'schema');
  checkOptions(options, TABLE_OPTIONS);
  return allocating(() => reader.readPoints(input, withSoundLayout(schema), options));
}

/** `saved.model` may be the whole result of training. Its decision function is kept, and its `stop` unless it converged. */
export function writeModel(saved: json.ModelToSave): string {
  checkArgument(savedModel(saved), saved, 'saved');
  return allocating(() => json.writeModel(saved));
}

/** For LIBSVM's svm-predict. The model has to be a dual one, or a plane of an `algorithm` that is no perceptron. */
export function writeLibsvmModel(saved: libsvm.Exported): string {
  checkArgument(NAMED_MODEL, saved, 'saved');
  return allocating(() => libsvm.writeLibsvmModel(withSoundLayout(saved)));
}

/** For `svm-scale -r`, which prepares points for that model. Undefined if the model takes them as they are. */
export function writeLibsvmRange(saved: libsvm.Exported): string | undefined {
  checkArgument(NAMED_MODEL, saved, 'saved');
  return allocating(() => libsvm.writeLibsvmRange(withSoundLayout(saved)));
}
