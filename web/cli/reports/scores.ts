// The readable form of how well a model or its settings do.
import { grouped } from '../../formats/data/phrases';
import type { Cell } from '../../library/types/training';
import type { ClassCounts, RocCurve } from '../../shared/types';
import { printable } from '../terminal';

/** Up to three decimals, so that 3,875 of 4,000 is 96.875%. */
export const percent = (share: number | null) => (share === null ? '–' : `${Number((100 * share).toFixed(3))}%`);

/** Chinese and Japanese characters take two columns of a terminal. */
const widthOf = (text: string) =>
  [...text].length +
  (text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff01-\uff60]/gu)?.length ?? 0);

/** The first column goes to the left, and the others to the right. */
export function aligned(cells: readonly (readonly string[])[]): string[] {
  const rows = cells.map((row) => row.map(printable));
  const widths = rows[0]?.map((_, j) => rows.reduce((most, row) => Math.max(most, widthOf(row[j] ?? '')), 0)) ?? [];
  const padded = (text: string, j: number) => {
    const gap = ' '.repeat((widths[j] ?? 0) - widthOf(text));
    return j === 0 ? text + gap : gap + text;
  };
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

type Counts = Omit<ClassCounts, 'accuracy'> & { accuracy: number | null };

export const accuracyOf = ({ accuracy, correct, total }: Counts) =>
  `${percent(accuracy)} (${grouped(correct)} of ${grouped(total)})`;

export const areaOf = (curve?: RocCurve | null) => curve?.area.toFixed(4) ?? '–';

/** The confusion table, and then each class's figures. */
export function classLines(counts: Counts, names: readonly string[], curves?: readonly (RocCurve | null)[]): string[] {
  const { table, precision, recall } = counts;
  const figures = (name: string, c: number) => [
    name,
    percent(precision[c] ?? null),
    percent(recall[c] ?? null),
    ...(curves ? [areaOf(curves[c])] : []),
  ];
  return [
    '',
    'Confusion table, with a row for each true class and a column for each prediction:',
    ...aligned([['', ...names], ...table.map((row, c) => [names[c] ?? '', ...row.map(grouped)])]),
    '',
    ...aligned([['class', 'precision', 'recall', ...(curves ? ['ROC area'] : [])], ...names.map(figures)]),
  ];
}

function asPower(value?: number): string {
  if (value === undefined) return '';
  const power = Math.log2(value);
  return Number.isInteger(power) && Math.abs(power) > 3 ? `2^${power}` : String(value);
}

/** A row for each C and a column for each gamma. A cell that was not reached is blank. */
export function gridLines(cells: readonly Cell[], best: Cell): string[] {
  const valuesOf = (key: 'C' | 'gamma') =>
    [...new Set(cells.map((cell) => cell[key]))].sort((a, b) => (a ?? 0) - (b ?? 0));
  const found = new Map(cells.map((cell) => [`${cell.C} ${cell.gamma}`, cell]));
  const textAt = (C?: number, gamma?: number) => {
    const cell = found.get(`${C} ${gamma}`);
    if (!cell || cell.accuracy === null) return cell ? '– ' : '';
    const unconverged = cell.converged ? ' ' : '?';
    return `${(100 * cell.accuracy).toFixed(1)}${C === best.C && gamma === best.gamma ? '*' : unconverged}`;
  };
  const gammas = valuesOf('gamma');
  const corner = [best.C && 'C', best.gamma && 'gamma'].filter(Boolean).join(' \\ ');
  return aligned([
    [corner, ...gammas.map((gamma) => `${asPower(gamma)} `)],
    ...valuesOf('C').map((C) => [asPower(C), ...gammas.map((gamma) => textAt(C, gamma))]),
  ]);
}
