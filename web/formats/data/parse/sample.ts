import { checkSize, SPARE_COLUMNS } from '../limits';
import { type Line, sampleOf } from '../text/lines';
import { isNumber } from '../text/numbers';
import type { Pages } from '../text/pages';
import { statesClass } from '../text/stated';
import { fold, isWord, namesLabel, suggestsLabel } from '../text/vocabulary';
import type { Progress } from '../types';
import { commonWidth, type Splitter, usedWidth } from './cells';
import { SEPARATOR_LINE } from './separator';

export interface Row extends Line {
  cells: string[];
  /** What `isComplete` has found. */
  complete?: boolean;
}

export const hasLabelName = (cell: string) => namesLabel(cell) || suggestsLabel(cell) || statesClass(cell);

/** The first rows of a delimited file, and what its data looks like in them. */
export class Sample {
  private constructor(
    readonly rows: Row[],
    /** The usual number of cells in a row of data. */
    readonly width: number,
    /** The rows of that width that have a number. */
    readonly typical: Row[],
    /** The columns that mostly hold numbers. */
    private readonly numeric: Set<number>,
  ) {}

  static *of(file: Pages, splitter: Splitter): Progress<Sample> {
    const rows: Row[] = [];
    for (const line of sampleOf(splitter.rows(file)).filter(({ text }) => !SEPARATOR_LINE.test(text))) {
      const cells = splitter.cells(line.text) ?? [line.text];
      checkSize(0, usedWidth(cells) - SPARE_COLUMNS);
      rows.push({ ...line, cells });
      yield 0;
    }
    const withNumbers = rows.filter((row) => row.cells.some(isNumber));
    const width = commonWidth(withNumbers.map((row) => usedWidth(row.cells)));
    const typical = withNumbers.filter((row) => usedWidth(row.cells) === width);
    const numbers = new Uint32Array(width);
    for (const { cells } of typical) {
      for (const [index, count] of numbers.entries()) if (isNumber(cells[index] ?? '')) numbers[index] = count + 1;
      yield 0;
    }
    const numeric = [...numbers.keys()].filter((index) => 2 * (numbers[index] ?? 0) > typical.length);
    return new Sample(rows, width, typical, new Set(numeric));
  }

  /** A row's cells in the columns of numbers. */
  inNumericColumns(row: Row): string[] {
    return [...this.numeric].map((index) => row.cells[index] ?? '');
  }

  /** Has every number that a row of data has. */
  isComplete(row: Row): boolean {
    row.complete ??= usedWidth(row.cells) >= this.width && this.inNumericColumns(row).every(isNumber);
    return row.complete;
  }

  /** Has a word that rows of data have in the same column, as its label would be. */
  sharesWord(row: Row): boolean {
    const isShared = (word: string, index: number) =>
      this.typical.some((other) => other !== row && fold(other.cells[index] ?? '') === word && this.isComplete(other));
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
