// The options and the reading that every command with a data file shares.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import {
  checkBytes,
  type DataSet,
  type Input,
  type ManyClassDataSet,
  type Note,
  opened,
  type ReadOptions,
  type Remedy,
  readData,
  SEPARATORS,
  wordingOf,
} from '../../formats/data/index';
import { listed, quote } from '../../formats/data/phrases';
import { NovikoffError } from '../../shared/error';
import { english } from '../../shared/phrase';
import type { AllOptions } from '../../shared/types';
import { asFlag, messageOf } from '../failure';
import { warn } from '../terminal';
import type { Output } from './output';

export const DATA_FILE = 'CSV, TSV, space-aligned text, ARFF, LIBSVM or .xlsx; - for standard input';

const columns = (list: string) => list.split(',').map((key) => key.trim());

/** The flags' values are the reader's ReadOptions. */
export function addFileOptions(command: Command, { classes = true } = {}): Command {
  command
    .optionsGroup('Reading the file:')
    .option('--label <column>', 'the label column, by name or number (default: one named like a label, else the last)')
    .option(
      '--features <columns>',
      'the feature columns, with commas between, and ranges such as 3-32 (default: all that hold numbers)',
      columns,
    );
  if (classes) {
    command
      .option('--positive <class>', 'the class that is +1; alone, it is set against the rest')
      .option('--negative <class>', 'the class that is −1')
      .option('--one-hot <columns>', 'columns of text to take as a 0/1 feature for each of their values', columns)
      .option('--fill-missing', "fill a missing value with its feature's training mean");
  }
  return command
    .option('--skip-invalid', 'skip rows with a missing or unusable value')
    .option('--sheet <sheet>', "a workbook's sheet, by name or number (default: the first that has cells)")
    .option('--encoding <name>', 'such as gb18030, windows-1252 or utf-16 (default: utf-8)')
    .option('--separator <character>', `one character, or one of ${Object.keys(SEPARATORS).join(', ')}`)
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(['point', 'comma']))
    .option('--header', 'a line names the columns')
    .option('--no-header', 'no line names the columns');
}

/** A pipe has no size to look at, so the limit is checked as it is read too. */
async function readWithinLimit(path: string): Promise<Uint8Array> {
  if (path !== '-') checkBytes((await stat(path)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkBytes(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for "-", and names it in any error. */
export async function readFileWith<Result>(
  path: string,
  read: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  const name = path === '-' ? 'standard input' : path;
  try {
    return await read(await readWithinLimit(path));
  } catch (error) {
    if (error instanceof NovikoffError) throw new NovikoffError(error.code, `${name}: ${messageOf(error)}`);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new NovikoffError('data', `cannot read ${name}: ${messageOf(error)}`);
  }
}

const withExample = (remedy: Remedy) => (remedy.example ? `${asFlag(remedy)} ${remedy.example}` : asFlag(remedy));

/** Reads a table or a workbook, and words the notes with flags in place of the library's options. */
export async function readTable<Result extends { notes: Note[] }>(
  bytes: Uint8Array,
  read: (input: Input) => Result,
): Promise<Result> {
  const result = read(await opened(bytes));
  return {
    ...result,
    notes: result.notes.map((note) => ({ ...note, message: wordingOf(note, english, withExample) })),
  };
}

export function readDataFile<Result extends { notes: Note[] }>(
  path: string,
  output: Output,
  read: (input: Input) => Result,
): Promise<Result> {
  return readFileWith(path, (bytes) => {
    if (path === '-') output.refuseIfHolds(bytes);
    return readTable(bytes, read);
  });
}

/** In the classes' order. */
export const classNamesOf = (data: DataSet | ManyClassDataSet): readonly string[] =>
  'classNames' in data ? data.classNames : [data.classes.negative, data.classes.positive];

type Weights = Pick<AllOptions, 'classWeights'>;

/** Two classes may also go by their signs. */
function checkClassWeights(data: DataSet | ManyClassDataSet, { classWeights }: Weights): void {
  const names = classNamesOf(data);
  const known = names.length === 2 ? [...names, '-1', '1', '+1'] : names;
  const unknown =
    typeof classWeights === 'object' ? Object.keys(classWeights).find((name) => !known.includes(name)) : undefined;
  if (unknown === undefined) return;
  throw new NovikoffError(
    'option',
    `--class-weights names ${quote(unknown)}, but the classes are ${listed(names.map(quote))}.`,
  );
}

/** Labelled points of any number of classes. The user is told the reader's notes. */
export async function readTrainingSet(path: string, output: Output, flags: ReadOptions & Weights) {
  const data = await readDataFile(path, output, (input) => readData(input, { ...flags, manyClasses: true }));
  for (const note of data.notes) warn(note.message);
  checkClassWeights(data, flags);
  return data;
}
