// Settles cells such as 1,234 and 1.234 once the whole file has been seen, so that row order has no say, and notes
// each way in which numbers were read.
import { type Phrase, phrase } from '../../../shared/phrase';
import type { Notebook } from '../notes';
import { listed, nameOf } from '../phrases';
import type { DecimalMark } from '../types';
import type { ColumnBuilder } from './column';

function soleMark(marks: Set<DecimalMark>): DecimalMark | undefined {
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Returns an example of the cells that turned out to be thousands, if any did. */
function settleColumn({ column, doubts, marksSeen }: ColumnBuilder, inFile: Set<DecimalMark>): string | undefined {
  const evidence = marksSeen.size > 0 ? marksSeen : inFile;
  const decimal = evidence.size === 0 && !doubts.has('comma') ? 'point' : soleMark(evidence);
  let thousands: string | undefined;
  for (const [mark, { rows, example }] of doubts) {
    if (decimal === undefined) column.ambiguous = { row: rows[0] ?? 0, text: example };
    else if (mark !== decimal) {
      for (const row of rows) column.values[row] = Math.round((column.values[row] ?? 0) * 1000);
      thousands = example;
    }
  }
  return thousands;
}

function noteReading(notebook: Notebook, what: Phrase, affected: readonly ColumnBuilder[]): void {
  if (affected.length === 0) return;
  notebook.add(phrase`Read ${what}, in ${listed(affected.map(({ column }) => nameOf(column)))}.`);
}

function settleMarks(
  builders: readonly ColumnBuilder[],
  separator: string,
  notebook: Notebook,
  expected?: DecimalMark,
): void {
  const inFile = new Set(builders.flatMap((builder) => [...builder.marksSeen]));
  if (inFile.size === 0 && expected) inFile.add(expected);
  const thousands = builders.map((builder) => settleColumn(builder, inFile));
  const grouped = builders.filter((_, index) => thousands[index]);
  noteReading(notebook, phrase`numbers such as ${thousands.find(Boolean)} as thousands`, grouped);
  const withCommas = builders.filter(({ marksSeen }) => marksSeen.has('comma'));
  noteReading(notebook, phrase`commas as decimal marks`, withCommas);
  // Where semicolons separate cells, points often group thousands.
  if (separator !== ';' || inFile.size > 0) return;
  const withPoints = builders.filter(({ doubts, column }) => doubts.has('point') && !column.ambiguous);
  noteReading(notebook, phrase`points as decimal marks`, withPoints);
}

/** `expected` is the decimal mark of a file that shows none. */
export function settleNumbers(
  builders: readonly ColumnBuilder[],
  separator: string,
  decimal: DecimalMark | undefined,
  notebook: Notebook,
  expected?: DecimalMark,
): void {
  if (!decimal) settleMarks(builders, separator, notebook, expected);
  const bracketed = builders.filter((builder) => builder.bracketed);
  noteReading(notebook, phrase`numbers in brackets as negative`, bracketed);
  const fractions = builders.filter((builder) => builder.fraction);
  noteReading(notebook, phrase`cells such as ${fractions[0]?.fraction} as fractions`, fractions);
  const percentages = builders.filter(({ symbols }) => symbols.has('%'));
  noteReading(notebook, phrase`percentages as fractions`, percentages);
  const amounts = builders.filter(({ symbols }) => symbols.size > Number(symbols.has('%')));
  noteReading(notebook, phrase`amounts without their currency's sign`, amounts);
  for (const { column, symbols } of builders) if (symbols.size > 1) column.mixedUnits = [...symbols.values()];
}
