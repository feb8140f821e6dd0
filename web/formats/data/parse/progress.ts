import type { Line } from '../text/lines';
import type { Progress } from '../types';

/** A few milliseconds of work. */
const SLICE_CHARACTERS = 1 << 16;
const SLICE_CELLS = 1 << 15;

/** Visits each line, and between slices reports how far it is, as a fraction in the range `from` to `to`. */
export function* visitLines(
  lines: Iterable<Line>,
  fileLength: number,
  [from, to]: [number, number],
  visit: (line: Line) => void,
): Progress<void> {
  let reported = 0;
  for (const line of lines) {
    visit(line);
    if (line.end - reported < SLICE_CHARACTERS) continue;
    reported = line.end;
    yield from + (to - from) * Math.min(line.end / fileLength, 1);
  }
}

/** Calls `act` on blocks that cover 0 to `count`, where an item has so many cells, and reports after each. */
export function* inBlocks(count: number, cells: number, act: (from: number, to: number) => void): Progress<void> {
  const block = Math.ceil(SLICE_CELLS / Math.max(cells, 1));
  for (let from = 0; from < count; from += block) {
    act(from, Math.min(from + block, count));
    yield from / count;
  }
}

/** Does all the work at once. */
export function finish<Result>(work: Progress<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
