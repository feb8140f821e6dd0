// Which steps of a run become frames.
export const MOST_FRAMES = 200;

/** All of them, or as many as may be at even intervals. */
export function stepsBetween(first: number, last: number): number[] {
  const gaps = Math.min(last - first, MOST_FRAMES - 1);
  return Array.from({ length: gaps + 1 }, (_, i) => first + Math.round(((last - first) * i) / (gaps || 1)));
}
