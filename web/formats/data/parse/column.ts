import { unguarded } from '../text/guard';
import { readNumber } from '../text/numbers';
import type { Column, DecimalMark } from '../types';

/** A column with more different texts than this is no label, so the rest need not be kept. */
export const TEXTS_KEPT = 1000;
export const UNKEPT_TEXT = '…';

/** Cells such as 1,234, read for now as if their mark were the decimal one. */
interface Doubts {
  rows: number[];
  example: string;
}

/** Fills one column, and keeps what its cells show of the decimal mark. Cells that are never set hold 0. */
export class ColumnBuilder {
  readonly column: Column;
  readonly marksSeen = new Set<DecimalMark>();
  readonly doubts = new Map<DecimalMark, Doubts>();
  bracketed?: string;
  fraction?: string;
  /** The first cell with each currency's sign, or with a %. */
  readonly symbols = new Map<string, string>();
  private readonly codeOf = new Map<string, number>();

  constructor(
    name: string,
    position: number,
    rows: number,
    private readonly decimal?: DecimalMark,
  ) {
    const values = new Float64Array(rows);
    this.column = { name: unguarded(name) || `column ${position}`, named: name !== '', position, values, texts: [] };
  }

  set(row: number, cell: string): void {
    const reading = readNumber(cell, this.decimal);
    this.column.values[row] = reading ? reading.value : Number.NaN;
    if (!reading) this.setText(row, cell);
    else if (reading.mark && reading.ambiguous) this.doubt(row, cell, reading.mark);
    else if (reading.mark) this.marksSeen.add(reading.mark);
    if (reading?.bracketed) this.bracketed ??= cell;
    if (reading?.fraction) this.fraction ??= cell;
    if (reading?.symbol && !this.symbols.has(reading.symbol)) this.symbols.set(reading.symbol, cell);
  }

  hasText(cell: string): boolean {
    return this.codeOf.has(cell);
  }

  /** The column, cut to the rows that were filled. */
  finish(rows: number): Column {
    return { ...this.column, values: this.column.values.subarray(0, rows) };
  }

  private setText(row: number, cell: string): void {
    const { column, codeOf } = this;
    const text = cell === '' || codeOf.has(cell) || codeOf.size < TEXTS_KEPT ? cell : UNKEPT_TEXT;
    const code = codeOf.get(text) ?? column.texts.push(unguarded(text)) - 1;
    codeOf.set(text, code);
    column.codes ??= new Uint16Array(column.values.length);
    column.codes[row] = code;
  }

  private doubt(row: number, cell: string, mark: DecimalMark): void {
    const doubts = this.doubts.get(mark);
    if (doubts) doubts.rows.push(row);
    else this.doubts.set(mark, { rows: [row], example: cell });
  }
}

/** A cell's number, or else its text. */
export function cellAt(column: Column, row: number): number | string {
  const value = column.values[row] ?? Number.NaN;
  return Number.isNaN(value) ? (column.texts[column.codes?.[row] ?? -1] ?? '') : value;
}
