// A point is dragged, and the analysis is made again after each move: both margins, or the witness and the soft bound.
import { figure, median, quantile, shape, table } from '../report';
import { measured } from '../workbench';

export function* drag() {
  const rows = [10_000, 100_000].flatMap((points) =>
    ['separable', 'crossing', 'noisy'].map((kind) => {
      const { moves } = measured<'moves'>('drag', kind, points);
      return {
        points: shape(points, 2),
        data: kind,
        'median ms': figure(median(moves)),
        '95th percentile ms': figure(quantile(moves, 0.95)),
      };
    }),
  );
  yield table('Solving again after a move', rows);
}
