// LIBSVM's sparse format, "label index:value index:value … # comment". One pass finds the size; the second fills it.
import { type Phrase, phrase } from '../../../shared/phrase';
import { checkSize, LIMITS, overLimit } from '../limits';
import { Notebook } from '../notes';
import { counted, quote } from '../phrases';
import { type Line, linesOf, reasonToSkip } from '../text/lines';
import { isNumber } from '../text/numbers';
import type { Pages } from '../text/pages';
import { classStatedIn } from '../text/stated';
import type { Progress, Table, TableOptions } from '../types';
import { ColumnBuilder } from './column';
import { settleNumbers } from './decimal';
import { Faults } from './faults';
import { visitLines } from './progress';

const COUNTING_SHARE = 0.3;
const PAIR = /^(\d+):(.*)$/;
const SEVERAL_LABELS = /^[+-]?\d+(?:,[+-]?\d+)+$/;
const QUERY = /^qid:\d+$/;

/** The label is empty in a file of points to predict on. */
function split(text: string): { label: string; pairs: string[] } {
  const uncommented = (text.includes('#') ? text.replace(/\s#.*/s, '') : text).trim();
  const pairs = uncommented.split(/\s+/);
  const label = pairs[0]?.includes(':') ? '' : (pairs.shift() ?? '');
  return { label, pairs };
}

function isSparseRow(text: string): boolean {
  const { label, pairs } = split(text);
  const isPair = (pair: string) => /^(?:\d+|qid):[^:;|]*$/.test(pair) && !/,.*,/.test(pair);
  return (!/[,;|]/.test(label) || SEVERAL_LABELS.test(label)) && pairs.length > 0 && pairs.every(isPair);
}

export function isLibsvm(sample: readonly Line[]): boolean {
  // A label alone is a point at the origin, which says nothing of the format.
  const telling = sample.filter(({ text }) => !isNumber(text.trim()));
  const sparse = telling.filter(({ text }) => isSparseRow(text)).length;
  return sparse > 0 && 2 * sparse >= telling.length;
}

/** Sets a row's features, or says what is wrong with it. */
function fillRow(row: number, pairs: string[], features: ColumnBuilder[], firstIndex: number): Phrase | undefined {
  const seen = new Set<number>();
  for (const pair of pairs) {
    const [, digits, value = ''] = PAIR.exec(pair) ?? [];
    if (digits === undefined) {
      if (QUERY.test(pair)) continue;
      return phrase`has ${quote(pair)} where index:value should be`;
    }
    const index = Number(digits);
    if (seen.has(index)) return phrase`has the index ${index} twice`;
    seen.add(index);
    features[index - firstIndex]?.set(row, value);
  }
  return undefined;
}

export function* parseLibsvm(file: Pages, { decimal }: TableOptions): Progress<Table> {
  const notebook = new Notebook();
  let [rows, start, firstIndex, lastIndex] = [0, 0, 1, 0];
  yield* visitLines(linesOf(file), file.length, [0, COUNTING_SHARE], ({ text, number }) => {
    const isTitle = rows === 0 && !/\d:/.test(text) && !isNumber(split(text).label);
    const reason = reasonToSkip(text) ?? (isTitle ? 'text above the data' : undefined);
    if (reason) return notebook.skip(number, reason);
    start ||= number;
    for (const pair of split(text).pairs) {
      if (!PAIR.test(pair)) continue;
      const index = Number.parseInt(pair, 10);
      if (index > LIMITS.features) {
        throw overLimit(
          phrase`The index in ${quote(pair)} on line ${number} makes`,
          counted(LIMITS.features, 'feature'),
          number,
        );
      }
      firstIndex = Math.min(firstIndex, index);
      lastIndex = Math.max(lastIndex, index);
    }
    checkSize(++rows, lastIndex - firstIndex + 1);
  });
  if (firstIndex === 0) notebook.add('The indices count from 0.');
  let hasQueries = false;
  for (const text of file.texts) {
    hasQueries ||= /(?<!\S)qid:\d/.test(text);
    yield COUNTING_SHARE;
  }
  if (hasQueries) notebook.add('Left out the query identifiers (qid).');

  const features = Array.from(
    { length: lastIndex - firstIndex + 1 },
    (_, index) => new ColumnBuilder(`x${firstIndex + index}`, index + 1, rows, decimal),
  );
  // The label comes last, so that a feature's position is its index.
  const labels = new ColumnBuilder('label', features.length + 1, rows, decimal);
  const lines = new Uint32Array(rows);
  const broken = new Faults();
  let row = 0;
  yield* visitLines(linesOf(file), file.length, [COUNTING_SHARE, 1], ({ text, number }) => {
    if (number < start || reasonToSkip(text)) return;
    const { label, pairs } = split(text);
    const isSeveral = SEVERAL_LABELS.test(label) && !(decimal === 'comma' && isNumber(label));
    labels.set(row, isSeveral ? '' : label);
    if (row === 0) labels.column.positive = classStatedIn(text);
    const fault = isSeveral
      ? phrase`has several labels for one point (${quote(label)})`
      : fillRow(row, pairs, features, firstIndex);
    if (fault) broken.add(row, fault);
    lines[row++] = number;
  });

  const builders = [...features, labels];
  settleNumbers(builders, ' ', decimal, notebook);
  const columns = builders.map((builder) => builder.finish(rows));
  return { format: 'libsvm', separator: ' ', header: false, columns, lines, broken, notes: notebook.notes };
}
