// Points, with or without labels.

/** Labelled points: rows of coordinates, or one row-major array with its width. Each label is +1 or −1. */
export type Data = Points & { y: ArrayLike<number> };
export type Points = (
  | { x: readonly ArrayLike<number>[]; features?: number }
  | { x: Float64Array; features: number }
) & {
  /** The places in x, counted row by row, whose values are to be filled with the training mean. */
  missing?: ArrayLike<number>;
};

/** Labelled points as the library returns them. */
export interface Rows {
  x: number[][];
  features: number;
  y: number[];
}

/** Row-major, with labels of +1 and −1. */
export interface FlatPoints {
  x: Float64Array;
  y: Int8Array;
  features: number;
}
