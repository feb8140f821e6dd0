// Exact answers in rational arithmetic, on seeded points with whole or decimal coordinates.
import { type ExactSettings, load } from 'novikoff';
import { Random, times } from '../../package/library-random';
import { figure, median, table } from '../report';

const SEEDS = 40;

/** Labelled by the sign of their coordinates' sum. With `noise`, that share of the labels is flipped. */
function cloud(seed: number, points: number, features: number, decimals: number, noise = 0) {
  const random = new Random(seed);
  const unit = 10 ** decimals;
  const x = times(points, () => times(features, () => random.whole(-9 * unit, 9 * unit) / unit));
  const y = x.map((point) => (point.reduce((sum, value) => sum + value) > 0 === random.uniform() >= noise ? 1 : -1));
  return { x, y };
}

const CASES: [name: string, shape: [number, number, number, number?], settings: ExactSettings][] = [
  ['20 × 2, whole', [20, 2, 0], {}],
  ['20 × 2, two decimals', [20, 2, 2], {}],
  ['20 × 5, two decimals', [20, 5, 2], {}],
  ['20 × 2, noisy, C = 1', [20, 2, 2, 0.2], { C: 1 }],
  ['20 × 2, quadratic kernel', [20, 2, 1], { kernel: { type: 'polynomial' } }],
  ['100 × 10, two decimals', [100, 10, 2], {}],
];

export async function* exact() {
  const nk = await load();
  const rows = CASES.map(([points, shape, settings]) => {
    const taken = times(SEEDS, (seed) => {
      const data = cloud(seed + 1, ...shape);
      const started = performance.now();
      nk.exact(data, settings);
      return performance.now() - started;
    });
    return { points, 'median ms': figure(median(taken)), 'slowest ms': figure(Math.max(...taken)) };
  });
  yield table('Exact answers', rows);
}
