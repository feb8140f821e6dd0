// Settles cells such as 1,234 and 1.234 once the whole file has been seen, so that row order has no say.
import { type Phrase, phrase } from '../language/phrase';
import type { ColumnBuilder } from './column';
import type { Notebook } from './notes';
import { listed, nameOf } from './phrases';
import type { DecimalMark } from './types';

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

export function settleNumbers(builders: readonly ColumnBuilder[], separator: string, notebook: Notebook): void {
  const note = (what: Phrase, affected: readonly ColumnBuilder[]) => {
    if (affected.length > 0)
      notebook.add(phrase`Read ${what}, in ${listed(affected.map(({ column }) => nameOf(column)))}.`);
  };
  const inFile = new Set(builders.flatMap((builder) => [...builder.marksSeen]));
  const thousands = builders.map((builder) => settleColumn(builder, inFile));
  note(
    phrase`numbers such as ${thousands.find(Boolean)} as thousands`,
    builders.filter((_, index) => thousands[index]),
  );
  note(
    phrase`commas as decimal marks`,
    builders.filter((builder) => builder.marksSeen.has('comma')),
  );
  note(
    phrase`numbers in brackets as negative`,
    builders.filter((builder) => builder.bracketed),
  );
  // Where semicolons separate cells, points often group thousands.
  if (separator === ';' && inFile.size === 0) {
    note(
      phrase`points as decimal marks`,
      builders.filter(({ doubts, column }) => doubts.has('point') && !column.ambiguous),
    );
  }
}
