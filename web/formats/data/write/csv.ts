// Points and predictions as CSV in which users' text stays text.
import Papa from 'papaparse';
import { FORMULA } from '../text/guard';

export type Cell = string | number;

/** Without its line break. A name that starts with # is quoted, since the line would be read as a comment. */
export function csvLine(cells: readonly Cell[]): string {
  const quotes = (cell: unknown) => typeof cell === 'string' && /^[#%/]|[;\t|]/.test(cell);
  return Papa.unparse([cells], { escapeFormulae: FORMULA, quotes });
}

export function predictionLines(
  lines: ArrayLike<number>,
  classes: readonly string[],
  scores: readonly number[],
): string[] {
  return ['line,class,score', ...classes.map((name, i) => csvLine([lines[i] ?? '', name, scores[i] ?? '']))];
}
