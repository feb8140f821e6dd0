// Cells without a value, in rows that are kept.
import { phrase } from '../../../shared/phrase';
import type { Notebook } from '../notes';
import { cellAt } from '../parse/column';
import { inBlocks } from '../parse/progress';
import { counted } from '../phrases';
import { isMissingNumber } from '../text/vocabulary';
import type { Column, PointSet, Progress } from '../types';

/** An infinite value is not a missing one, and no mean stands for it. */
export function isFillable(column: Column, row: number): boolean {
  const cell = cellAt(column, row);
  return typeof cell === 'string' && isMissingNumber(cell) && !/inf|∞/i.test(cell);
}

/** Puts each feature's mean in place of its NaNs, and returns their places. A model fills them again with its own. */
export function* standInForMissing(
  { x, features }: Pick<PointSet, 'x' | 'features'>,
  notebook: Notebook,
): Progress<number[]> {
  const missing: number[] = [];
  const [sums, counts] = [new Float64Array(features), new Float64Array(features)];
  yield* inBlocks(x.length, 1, (from, to) => {
    for (let at = from; at < to; at++) {
      const [value = 0, j] = [x[at], at % features];
      if (Number.isNaN(value)) {
        missing.push(at);
        continue;
      }
      sums[j] = (sums[j] ?? 0) + value;
      counts[j] = (counts[j] ?? 0) + 1;
    }
  });
  let [points, last] = [0, -1];
  yield* inBlocks(missing.length, 1, (from, to) => {
    for (const at of missing.slice(from, to)) {
      x[at] = (sums[at % features] ?? 0) / (counts[at % features] || 1);
      const point = Math.floor(at / features);
      if (point !== last) points++;
      last = point;
    }
  });
  if (points > 0) notebook.add(phrase`The training mean fills the missing values of ${counted(points, 'point')}.`);
  return missing;
}
