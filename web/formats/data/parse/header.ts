// Finds where a delimited file's data starts, and the line above it that names the columns.
import { phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import type { Notebook } from '../notes';
import { counted } from '../phrases';
import { COMMENT_MARK, type Line, linesOf } from '../text/lines';
import { isNumber } from '../text/numbers';
import type { Pages } from '../text/pages';
import { statesClass } from '../text/stated';
import { isWord, resemblesUnit } from '../text/vocabulary';
import type { Progress } from '../types';
import { Splitter, usedWidth } from './cells';
import { hasLabelName, type Row, Sample } from './sample';

export interface Outline {
  width: number;
  /** The line of the first row of data. */
  start: number;
  header?: { line: Line; names: string[] };
}

/** Names or prose, and not a row of data with a bad cell in it. */
function isText(sample: Sample, row: Row): boolean {
  if (statesClass(row.cells.at(-1) ?? '')) return true;
  const cells = sample.inNumericColumns(row);
  // A label column may be named after one of its classes, as "spam" is.
  if (sample.sharesWord(row)) return cells.length > 1 && cells.every(isWord);
  if (row.cells.every((cell) => cell === '' || (resemblesUnit(cell) && !isNumber(cell)))) return true;
  if (!row.cells.some(isWord)) return false;
  // Under a line of names, "3,4,target" is a point of the class "target".
  if (row.cells.some(hasLabelName)) {
    const isPoint =
      usedWidth(row.cells) >= sample.width &&
      cells.some(isNumber) &&
      cells.every((cell) => isNumber(cell) || hasLabelName(cell));
    return !(isPoint && sample.hasNamesAbove(row));
  }
  if (sample.isComplete(row) || sample.sharesLastNumber(row)) return false;
  const [words, numbers] = [cells.filter(isWord).length, cells.filter(isNumber).length];
  return words > numbers || (usedWidth(row.cells) !== sample.width && isWord(row.cells[0] ?? ''));
}

/** pandas names the columns of a bare array 0, 1, 2…, which could also be a point. */
function isNumberedHeader(sample: Sample, row: Row, notebook: Notebook): boolean {
  const hasIndex = row.cells[0] === '';
  const names = row.cells.slice(hasIndex ? 1 : 0, sample.width);
  if (names.length < 2 || names.some((name, index) => name !== String(index))) return false;
  const labels = sample.below(row, sample.width - 1);
  const isClass = labels.some((label) => Number(label) === names.length - 1);
  if (hasIndex || (!isClass && new Set(labels).size < labels.length)) return true;
  if (names.length > 2) {
    notebook.add(phrase`Read line ${row.number} as a point, though 0, 1, 2… could be the columns' names.`, row.number);
  }
  return false;
}

/** Of several lines of text, the one with the most different names; a title or a row of units has fewer. */
function likeliestHeader(sample: Sample, rows: Row[]): Row | undefined {
  const fitness = ({ cells }: Row) => {
    const names = new Set(cells.filter((cell) => isWord(cell) && !resemblesUnit(cell)));
    const misfit = Math.max(0, usedWidth(cells) - sample.width);
    return Math.min(names.size, sample.width) - misfit + (cells.some(hasLabelName) ? 1 : 0);
  };
  const isFilled = ({ cells }: Row) =>
    cells.some(hasLabelName) || (cells.some(isWord) && cells.filter(Boolean).length >= Math.min(2, sample.width));
  return rows.filter(isFilled).reduce<Row | undefined>((a, b) => (a && fitness(a) > fitness(b) ? a : b), undefined);
}

/** NumPy writes its header as a comment, and people call a column of row numbers "#". */
function commentAbove(file: Pages, start: number, width: number, splitter: Splitter): Row | undefined {
  let above: Line | undefined;
  for (const line of linesOf(file)) {
    if (line.number >= start) break;
    above = line;
  }
  if (!above || !COMMENT_MARK.test(above.text)) return undefined;
  const cells = splitter.cells(above.text.replace(COMMENT_MARK, '')) ?? [];
  return usedWidth(cells) === width && !cells.some(isNumber) ? { ...above, cells } : undefined;
}

/** A printed header starts to the right of the row names. */
const leavesRoom = ({ text }: Row, names: readonly string[]) =>
  names.every((name) => name.length < text.length - text.trimStart().length);

/** R and pandas print row names with no name above them. */
function hasRowNames(sample: Sample, header: Row, separator: string): boolean {
  const names = sample.below(header, 0);
  if (new Set(names).size < names.length) return false;
  if (names.every(isWord) || sample.typical.every((row) => /^"[^"]*"[^"]{2}/.test(row.text))) return true;
  const wholeNumbers = names.every((name) => /^\d+$/.test(name));
  if (separator !== ',' && wholeNumbers && (hasLabelName(header.cells.at(-1) ?? '') || leavesRoom(header, names))) {
    return true;
  }
  return separator !== ',' && [0, 1].some((first) => names.every((name, index) => name === String(first + index)));
}

/** Spaces separate the words of a title or a name too, so a line that does not fit is no error. */
function namesBetweenSpaces(sample: Sample, header: Row): string[] | undefined {
  const cells = new Splitter('\t').cells(header.text.trim().replace(/\s{2,}/g, '\t')) ?? [];
  if (cells.length === sample.width - 1 && hasRowNames(sample, { ...header, cells }, ' ')) return ['', ...cells];
  return [header.cells, cells].find(({ length }) => length === sample.width);
}

/** A name, perhaps empty, for each column; or nothing if the line is a title after all. */
function namesIn(sample: Sample, header: Row, separator: string): string[] | undefined {
  const { cells, number } = header;
  if (cells.length === sample.width - 1 && hasRowNames(sample, header, separator)) return ['', ...cells];
  if (separator === ' ') return namesBetweenSpaces(sample, header);
  const widths = sample.rows.filter((row) => row.number >= number).map((row) => usedWidth(row.cells));
  if (cells.length >= sample.width || widths.lastIndexOf(usedWidth(cells)) > 0) {
    return cells.slice(0, Math.max(...widths));
  }
  const cause = separator === ',' ? phrase` A number with a comma in it needs quotes.` : '';
  throw new ReadError(
    phrase`Line ${number} names ${counted(cells.length, 'column')}, but the rows below it have ${sample.width} cells.${cause}`,
    { line: number, remedies: [{ option: 'header', value: false, purpose: 'skip that line as a title' }] },
  );
}

export function* findOutline(
  file: Pages,
  splitter: Splitter,
  hasHeader: boolean | undefined,
  notebook: Notebook,
  knownNames: readonly string[] = [],
): Progress<Outline> {
  const sample = yield* Sample.of(file, splitter);
  const { rows, width } = sample;
  // Without a header, a line of the table's width is data, whatever it holds.
  const isAbove = (row: Row) => isText(sample, row) && (hasHeader !== false || usedWidth(row.cells) !== width);
  const firstComplete = rows.find((row) => sample.isComplete(row) && !isAbove(row)) ?? sample.typical[0];
  if (!firstComplete || width === 0) throw new ReadError('The file has no rows of numbers.');

  yield 0;
  const texts = rows.filter((row) => row.number < firstComplete.number && isAbove(row));
  yield 0;
  let header = hasHeader === false ? undefined : likeliestHeader(sample, texts);
  const dataBelow = (line = 0) => rows.find((row) => row.number > line && !texts.includes(row));
  const first = dataBelow(header?.number) ?? firstComplete;
  if (hasHeader !== false && !header) {
    const isKnown = knownNames.length === width && knownNames.every((name, index) => name === first.cells[index]);
    if (hasHeader || isKnown || isNumberedHeader(sample, first, notebook)) header = first;
    else header = commentAbove(file, first.number, width, splitter);
  }

  const start = dataBelow(header?.number)?.number ?? Number.POSITIVE_INFINITY;
  const names = header && namesIn(sample, header, splitter.separator);
  if (!header || !names) return { width, start };
  if (header === first || COMMENT_MARK.test(header.text)) {
    notebook.add(phrase`Read line ${header.number} as the columns' names.`, header.number);
  }
  return { width: names.length, start, header: { line: header, names } };
}
