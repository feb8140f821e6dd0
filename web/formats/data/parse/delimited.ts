// CSV, TSV and space-aligned text. One pass counts the rows, so that the second allocates once and within the limits.
import { type Phrase, phrase } from '../../../shared/phrase';
import { checkSize, SPARE_COLUMNS } from '../limits';
import type { Notebook } from '../notes';
import { counted } from '../phrases';
import { type Line, reasonToSkip, sampleOf } from '../text/lines';
import { isNumber } from '../text/numbers';
import type { Pages } from '../text/pages';
import { withStatedClass } from '../text/stated';
import { isWord, namesTotal } from '../text/vocabulary';
import type { Layout, Progress, Table, TableOptions } from '../types';
import { Splitter, usedWidth } from './cells';
import { ColumnBuilder } from './column';
import { commentCutter } from './comments';
import { settleNumbers } from './decimal';
import { Faults } from './faults';
import { findOutline, type Outline } from './header';
import { visitLines } from './progress';
import { SEPARATOR_LINE } from './separator';

const COUNTING_SHARE = 0.1;
/** How many of the last rows may be totals or footnotes. */
const LONGEST_FOOTER = 10;

function reasonToSkipRow({ text, number }: Line, { start, header }: Outline): string | undefined {
  const reason = reasonToSkip(text);
  if (reason) return reason;
  if (number < start) return SEPARATOR_LINE.test(text) ? "Excel's separator line" : 'text above the data';
  return header && text.trim() === header.line.text.trim() && /\p{L}/u.test(text) ? 'the header again' : undefined;
}

/** A row of totals or a footnote, unless its first word is a value that its column has had before. */
function reasonToSkipFooter(cells: string[], builders: ColumnBuilder[], separator: string): string | undefined {
  const at = cells.findIndex((cell) => cell !== '');
  const word = cells[at] ?? '';
  if (!isWord(word) || builders[at]?.hasText(word)) return undefined;
  if (namesTotal(word)) return 'a row of totals';
  const isProse = separator === ' ' ? !cells.some(isNumber) : usedWidth(cells) === 1;
  return isProse && builders.length > 1 ? 'text below the data' : undefined;
}

const isDots = (cell: string) => cell === '..' || cell === '...';

/** Empty cells may be left off the end of a row, but between spaces there is no telling which cell is absent. */
function faultOf(cells: string[] | undefined, width: number, separator: string): Phrase | undefined {
  if (!cells) return phrase`has a quote that is not closed, or text after a closing quote`;
  if (cells.every(isDots)) return phrase`has only dots, where a printout has left rows out`;
  const used = usedWidth(cells);
  if (used === width || (used < width && separator !== ' ')) return undefined;
  const cause = separator === ',' ? phrase` (a cell with a comma in it needs quotes)` : '';
  return phrase`has ${counted(used, 'cell')} where the table has ${counted(width, 'column')}${cause}`;
}

export function* parseDelimited(
  file: Pages,
  separator: string,
  options: TableOptions,
  notebook: Notebook,
  known?: Layout,
): Progress<Table> {
  const plain = new Splitter(separator);
  const splitter = new Splitter(separator, commentCutter(sampleOf(plain.rows(file)), plain));
  const outline = yield* findOutline(file, splitter, options.header, notebook, known?.columns);
  const { width, header } = outline;

  let capacity = 0;
  yield* visitLines(splitter.rows(file), file.length, [0, COUNTING_SHARE], (line) => {
    if (!reasonToSkipRow(line, outline)) checkSize(Math.max(++capacity - LONGEST_FOOTER, 0), width - SPARE_COLUMNS);
  });

  const builders: ColumnBuilder[] = [];
  while (builders.length < width) {
    const index = builders.length;
    const builder = new ColumnBuilder(header?.names[index] ?? '', index + 1, capacity, options.decimal);
    builder.column.values.fill(0); // or one row would be the first to touch the memory of every column
    builders.push(builder);
    yield COUNTING_SHARE;
  }
  const lines = new Uint32Array(capacity);
  const broken = new Faults();
  let rows = 0;
  const addRow = (line: number, cells?: string[]) => {
    const fault = faultOf(cells, width, separator);
    if (fault) broken.add(rows, fault);
    for (let index = 0; index < width; index++) builders[index]?.set(rows, fault ? '' : (cells?.[index] ?? ''));
    lines[rows++] = line;
  };

  // Rows that look like a footer wait here, and count as data if more data follows.
  const footer: { line: number; cells?: string[]; reason: string }[] = [];
  yield* visitLines(splitter.rows(file), file.length, [COUNTING_SHARE, 1], (line) => {
    if (line.number === header?.line.number) return;
    const skipped = reasonToSkipRow(line, outline);
    if (skipped) return notebook.skip(line.number, skipped);
    if (line.commented) notebook.cutComment(line.number);
    const cells = splitter.cells(line.text);
    const reason = cells && capacity - rows <= LONGEST_FOOTER && reasonToSkipFooter(cells, builders, separator);
    if (reason) footer.push({ line: line.number, cells, reason });
    else {
      for (const held of footer.splice(0)) addRow(held.line, held.cells);
      addRow(line.number, cells);
    }
  });
  for (const { line, reason } of footer) notebook.skip(line, reason);

  yield 1;
  settleNumbers(builders, separator, options.decimal, notebook, known?.decimal);
  yield 1;
  return {
    format: 'delimited',
    separator,
    header: header !== undefined,
    columns: builders.map((builder) => withStatedClass(builder.finish(rows))),
    lines: lines.subarray(0, rows),
    broken,
    notes: notebook.notes,
  };
}
