// The longest that one slice of the page's size holds the thread, up to the limits on the data.
import { figure, shape, table, verdict } from '../report';
import { LONGEST_TASK } from '../tasks';
import { measured } from '../workbench';

const SHAPES = [
  [100_000, 2],
  [1_000_000, 2],
  [10_000, 50],
  [200, 5000],
  [100_000, 200],
  [2000, 10_000],
] as const;

export function* slices() {
  const columns = SHAPES.map(([points, features]) => ({
    name: shape(points, features),
    times: measured('slices', points, features),
  }));
  const rows = Object.keys(columns[0]?.times ?? {}).map((work) => {
    const longest = columns.map(({ name, times }) => ({
      name,
      ms: (times[work] ?? []).reduce((a, b) => Math.max(a, b)),
    }));
    return {
      work,
      ...Object.fromEntries(longest.map(({ name, ms }) => [name, figure(ms)])),
      [`under ${LONGEST_TASK} ms`]: verdict(longest.every(({ ms }) => ms < LONGEST_TASK)),
    };
  });
  yield table('The longest slice, in ms', rows);
}
