import Papa from 'papaparse';
import { LIMITS } from '../limits';
import { type Line, nextLine, reasonToSkip, START } from '../text/lines';
import type { Pages } from '../text/pages';

/** A quote that stays open for longer than this is taken for a slip. */
const MOST_LINES_IN_A_ROW = 200;

function hasOddQuotes(text: string): boolean {
  let odd = false;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) odd = !odd;
  return odd;
}

/** MATLAB ends a row with one, and so does a spreadsheet that took the row for a single cell. */
function withoutSemicolons(row: string): string {
  let end = row.length;
  while (row[end - 1] === ';' || row[end - 1] === ' ') end--;
  return row.slice(0, end);
}

/** Splits a file into rows, and rows into cells, at one separator. */
export class Splitter {
  /** `Papa.parse` sets itself up for each row, which takes 1.6 to 2.2 times as long over a file with quotes. */
  private readonly parser: Papa.Parser;

  constructor(
    readonly separator: string,
    private readonly withoutComment?: (text: string) => string | undefined,
  ) {
    this.parser = new Papa.Parser({ delimiter: separator, newline: '\n' });
  }

  /** The trimmed cells, or undefined if the row's quotes do not pair up. */
  cells(row: string): string[] | undefined {
    const text = this.tidy(row);
    // As Papa Parse would, without the cost of starting it for each line.
    if (text !== '' && !text.includes('"')) return text.split(this.separator).map((cell) => cell.trim());
    const { data, errors }: Papa.ParseResult<string[]> = this.parser.parse(text, 0, false);
    if (errors.length > 0 || data.length > 1) return undefined;
    return (data[0] ?? []).map((cell) => cell.trim());
  }

  /** The lines that are not blank, joined where a quoted cell runs over several. */
  *rows(file: Pages): Generator<Line> {
    let line = nextLine(file, START);
    while (line) {
      const text = this.withoutComment?.(line.text);
      if (text !== undefined) line = { ...line, text, commented: true };
      const last = this.lastLineOfRow(file, line);
      if (last !== line) yield { text: joined(file, line, last), number: line.number, end: last.end };
      else if (line.text.trim() !== '') yield line;
      line = nextLine(file, last);
    }
  }

  private lastLineOfRow(file: Pages, first: Line): Line {
    if (!hasOddQuotes(first.text) || reasonToSkip(first.text) || this.cells(first.text)) return first;
    for (let line = nextLine(file, first); line; line = nextLine(file, line)) {
      if (line.number - first.number > MOST_LINES_IN_A_ROW || line.end - first.end > LIMITS.lineLength) break;
      if (hasOddQuotes(line.text)) return this.cells(joined(file, first, line)) ? line : first;
    }
    return first;
  }

  /** Papa Parse wants single separators, and sees a quote only at the very start or end of a cell. */
  private tidy(row: string): string {
    const text = this.separator === ';' ? row : withoutSemicolons(row);
    if (this.separator === ' ') return text.trim().replace(/\s+/g, ' ');
    if (!text.includes('"')) return text;
    const pieces = text.split(this.separator).map((piece) => {
      const trimmed = piece.trim();
      if (trimmed.startsWith('"')) return trimmed;
      return trimmed.endsWith('"') ? piece.trimEnd() : piece;
    });
    return pieces.join(this.separator);
  }
}

function joined(file: Pages, first: Line, last: Line): string {
  return `${first.text}\n${file.slice(first.end, last.end).replace(/[\r\n]+$/, '')}`;
}

/** How many cells there are, not counting empty ones at the end. */
export function usedWidth(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** The width that holds the most cells, so that short lines about a small table cannot outvote it. */
export function commonWidth(widths: readonly number[]): number {
  const cells = new Map<number, number>();
  for (const width of widths) cells.set(width, (cells.get(width) ?? 0) + width);
  return [...cells].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
