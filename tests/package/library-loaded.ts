// The built library, as a user imports it.
import { load } from 'novikoff';

export * from 'novikoff';
export const nk = await load();

/** Li Hang's Example 2.1. */
export const EXAMPLE = {
  x: [
    [3, 3],
    [4, 3],
    [1, 1],
  ],
  y: [1, 1, -1],
};

/** Where `got` lacks a part of `want`. A number, or a list of them as a vector, may be off by a relative tolerance. */
export function differences(want: unknown, got: unknown, tolerance: number, path = 'result'): string[] {
  if (typeof want === 'number' || Array.isArray(want)) {
    const [a, b] = [[want].flat(), [got].flat()] as number[][];
    const size = Math.max(Math.hypot(...a), path.endsWith('.b') ? 1 : 0);
    const error = Math.hypot(...a.map((value, j) => (value === b[j] ? 0 : value - b[j])));
    if (a.length === b.length && (error === 0 || error / size <= tolerance)) return [];
  } else if (typeof want === 'object' && want) {
    const fields = (got ?? {}) as Record<string, unknown>;
    return Object.entries(want).flatMap(([key, part]) => differences(part, fields[key], tolerance, `${path}.${key}`));
  }
  return want === got ? [] : [`${path} is ${got}, not ${want}`];
}
