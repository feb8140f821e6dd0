// The longest that one slice of the page's size holds the thread, up to the limits on the data.
import { figure, shape, table } from '../report';
import { measured } from '../workbench';

const SHAPES = [
  [100_000, 2],
  [1_000_000, 2],
  [10_000, 50],
  [200, 5000],
  [100_000, 200],
] as const;

export function* slices() {
  const rows = SHAPES.map(([points, features]) => {
    const times = Object.entries(measured('slices', points, features));
    const longest = times.map(([work, each]) => [work, figure(Math.max(...each))]);
    return { points: shape(points, features), ...Object.fromEntries(longest) };
  });
  yield table('The longest slice, in ms', rows);
}
