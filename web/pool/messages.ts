// What the pool and a worker say to each other. A piece of work is known by its number.
import type { Range } from './lender';

/** Work without a description only drops the one before. */
export type Order = { wasm: Uint8Array | ArrayBuffer } | { work: number; description?: Uint8Array } | { loan: Range };

/** It answers one loan, of which the first `count` parts were done. */
export interface Repayment {
  work: number;
  outcomes: Uint8Array;
  count: number;
  milliseconds: number;
}

export type Report = 'ready' | 'failed' | Repayment;

/** In ms. A loan is meant to take this long, and one that has taken twice as long ends after the part under way. */
export const LOAN_TIME = 25;
