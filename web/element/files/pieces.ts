// Points that pass between the playground and the page a piece at a time, so that no one copy holds the page up.
import type { FlatSceneData } from '../../formats/scene/types';

const VALUES_A_PIECE = 250_000;

export const rowsInPiece = (features: number): number => Math.ceil(VALUES_A_PIECE / features);

/** Of so many points in all. Each piece counts the places of its `missing` from its own first point. */
export async function joined(
  pieces: number,
  points: number,
  read: (index: number) => Promise<FlatSceneData>,
): Promise<FlatSceneData> {
  const first = await read(0);
  const [x, y] = [new Float64Array(points * first.features), new Int8Array(points)];
  const missing: number[] = [];
  for (let k = 0, row = 0; k < pieces; k++) {
    const piece = k === 0 ? first : await read(k);
    const start = row * first.features;
    x.set(piece.x, start);
    y.set(piece.y, row);
    row += piece.y.length;
    for (const place of piece.missing ?? []) missing.push(start + place);
  }
  return { ...first, x, y, ...(first.missing && { missing }) };
}
