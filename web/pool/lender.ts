// Work in numbered parts, as either module offers it (src/wasm/bindings/lending.cpp).

/** From `first`, and without `last`. */
export interface Range {
  first: number;
  last: number;
}

/** Whatever it has is done in this order. */
export interface Request {
  /** Outcomes, as a worker gave them. */
  accept?: Uint8Array;
  /** No more outcomes will come for these. */
  recall?: Range;
  /** The most parts to lend. With `evenOwn`, the last that is left is the one that the lender has under way. */
  lend?: number;
  evenOwn?: boolean;
  /** For all that a worker makes its copy from. */
  describe?: boolean;
}

export interface Standing {
  /** The parts that are done, and those that nobody has taken up. */
  done: number;
  spare: number;
  /** The size of the data. */
  points: number;
  features: number;
  lent?: Range;
  description?: Uint8Array<ArrayBuffer>;
}

/** Each piece of work has its own. It gives undefined once that work has ended, or has been stopped or dropped. */
export type Lender = (request: Request) => Standing | undefined;
