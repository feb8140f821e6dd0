import { checkSize, SPARE_COLUMNS } from '../limits';
import { type Line, sampleOf } from '../text/lines';
import { isNumber } from '../text/numbers';
import { statesClass } from '../text/stated';
import { fold, isWord, namesLabel, suggestsLabel } from '../text/vocabulary';
import { commonWidth, type Splitter, usedWidth } from './cells';
import { SEPARATOR_LINE } from './separator';

export interface Row extends Line {
  cells: string[];
}

export const hasLabelName = (cell: string) => namesLabel(cell) || suggestsLabel(cell) || statesClass(cell);

/** The first rows of a delimited file, and what its data looks like in them. */
export class Sample {
  readonly rows: Row[];
  /** The usual number of cells in a row of data. */
  readonly width: number;
  /** The rows of that width that have a number. */
  readonly typical: Row[];
  /** The columns that mostly hold numbers. */
  private readonly numeric: Set<number>;
  private complete?: Row[];

  constructor(file: string, splitter: Splitter) {
    this.rows = sampleOf(splitter.rows(file))
      .filter((line) => !SEPARATOR_LINE.test(line.text))
      .map((line) => ({ ...line, cells: splitter.cells(line.text) ?? [line.text] }));
    for (const { cells } of this.rows) checkSize(0, usedWidth(cells) - SPARE_COLUMNS);
    const withNumbers = this.rows.filter((row) => row.cells.some(isNumber));
    this.width = commonWidth(withNumbers.map((row) => usedWidth(row.cells)));
    this.typical = withNumbers.filter((row) => usedWidth(row.cells) === this.width);
    const numeric = Array.from({ length: this.width }, (_, index) => index).filter(
      (index) => 2 * this.typical.filter((row) => isNumber(row.cells[index] ?? '')).length > this.typical.length,
    );
    this.numeric = new Set(numeric);
  }

  /** A row's cells in the columns of numbers. */
  inNumericColumns(row: Row): string[] {
    return [...this.numeric].map((index) => row.cells[index] ?? '');
  }

  /** Has every number that a row of data has. */
  isComplete(row: Row): boolean {
    return usedWidth(row.cells) >= this.width && this.inNumericColumns(row).every(isNumber);
  }

  /** Has a word that rows of data have in the same column, as its label would be. */
  sharesWord(row: Row): boolean {
    this.complete ??= this.typical.filter((other) => this.isComplete(other));
    const others = this.complete.filter((other) => other !== row);
    const isShared = (word: string, index: number) => others.some(({ cells }) => fold(cells[index] ?? '') === word);
    return row.cells.some((cell, index) => !this.numeric.has(index) && isWord(cell) && isShared(fold(cell), index));
  }

  /** Some earlier row has something for each column. */
  hasNamesAbove(row: Row): boolean {
    const isNames = ({ cells }: Row) => cells.length === this.width && cells.every(Boolean);
    return this.rows.some((other) => other.number < row.number && isNames(other));
  }

  /** Ends as a row of data does, in a number that may be its label. */
  sharesLastNumber(row: Row): boolean {
    const last = row.cells[this.width - 1] ?? '';
    return isNumber(last) && this.below(row, this.width - 1).includes(last);
  }

  /** The cells of one column, in the typical rows below a row. */
  below(row: Row, index: number): string[] {
    return this.typical.filter((other) => other.number > row.number).map((other) => other.cells[index] ?? '');
  }
}
