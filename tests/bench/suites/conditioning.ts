// The hard margin on data that doubles cannot settle, where the exact solver searches again in longer numbers.
import { contest, hardMargin } from '../contest';
import { twoSides } from '../data';
import { figure, median, shape, table } from '../report';
import { MARGIN_CASES } from './margin';

/** What becomes of a coordinate, given its feature's place from 0 to 1. */
const CHANGES: Record<string, (value: number, place: number) => number> = {
  'shifted by 10⁶': (value) => value + 1e6,
  'shifted by 10¹²': (value) => value + 1e12,
  'features scaled from 10⁻¹² to 10¹²': (value, place) => value * 10 ** (24 * place - 12),
};

export async function* conditioning() {
  const rows = [];
  for (const { points, features, gap } of MARGIN_CASES) {
    const data = twoSides(points, features, gap);
    const row: Record<string, string> = { points: shape(points, features) };
    for (const [name, change] of Object.entries(CHANGES)) {
      const x = data.x.map((value, k) => change(value, (k % features) / (features - 1)));
      const [ours] = await contest({ ...data, x }, hardMargin(gap), []);
      row[name] = figure(median(ours.milliseconds));
    }
    rows.push(row);
  }
  yield table('Hard margin on badly conditioned data, in ms', rows);
}
