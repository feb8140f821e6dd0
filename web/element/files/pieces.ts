// Points that pass between the playground and the page a piece at a time, so that no one copy holds the page up.
import type { FlatSceneData } from '../../formats/scene/types';

const VALUES_A_PIECE = 250_000;

export const rowsInPiece = (features: number): number => Math.ceil(VALUES_A_PIECE / features);

/** Each piece counts the places of its `missing` from its own first point. */
export function joined(pieces: FlatSceneData[]): FlatSceneData {
  const [first] = pieces as [FlatSceneData];
  const points = pieces.reduce((sum, { y }) => sum + y.length, 0);
  const [x, y] = [new Float64Array(points * first.features), new Int8Array(points)];
  let row = 0;
  const missing = pieces.flatMap((piece) => {
    const start = row * first.features;
    x.set(piece.x, start);
    y.set(piece.y, row);
    row += piece.y.length;
    return Array.from(piece.missing ?? [], (place) => start + place);
  });
  return { ...first, x, y, ...(first.missing && { missing }) };
}
