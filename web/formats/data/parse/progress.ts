import type { Line } from '../text/lines';
import type { Progress } from '../types';

/** A few milliseconds of work. */
const SLICE_CHARACTERS = 1 << 16;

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

/** Does all the work at once. */
export function finish<Result>(work: Progress<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
