// Exact linear algebra on BigInt. A double is a whole number times a power of two, so data converts without loss.

export const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);
export const dot = (a: bigint[], b: bigint[]) => sum(a.map((value, j) => value * b[j]));
export const abs = (value: bigint) => (value < 0n ? -value : value);

/** Σ weights[i]·rows[i] */
export const combine = (weights: bigint[], rows: bigint[][]) =>
  rows[0].map((_, j) => sum(rows.map((row, i) => weights[i] * row[j])));

/** value = whole / 2^places */
function binaryFraction(value: number): [whole: bigint, places: number] {
  if (!Number.isFinite(value)) throw new Error(`${value} is not finite`);
  let places = 0;
  let whole = value;
  for (; !Number.isInteger(whole); places++) whole *= 2;
  return [BigInt(whole), places];
}

/** The numbers as multiples of 1/unit. */
export function wholeRows(rows: number[][]): { rows: bigint[][]; unit: bigint } {
  const fractions = rows.map((row) => row.map(binaryFraction));
  const most = fractions.flat().reduce((largest, [, places]) => Math.max(largest, places), 0);
  return {
    rows: fractions.map((row) => row.map(([whole, places]) => whole << BigInt(most - places))),
    unit: 1n << BigInt(most),
  };
}

const bits = (value: bigint) => 4 * abs(value).toString(16).length;

/** (top / bottom)^power, for a power of 1 or ½, however large the two are. */
export function quotient(top: bigint, bottom: bigint, power: 1 | 0.5 = 1): number {
  if (top === 0n) return 0;
  const shift = 80 - bits(top) + bits(bottom);
  const leading = Number((top << BigInt(shift)) / bottom) ** power;
  return leading * 2 ** (-40 * power) * 2 ** (-40 * power) * 2 ** ((80 - shift) * power);
}

/**
 * For a Gram matrix G, det(G)·G⁻¹1 by Bareiss's elimination, in which every division is exact.
 * Undefined if the rows are linearly dependent.
 */
export function solveGram(rows: bigint[][]): bigint[] | undefined {
  const size = rows.length;
  const matrix = rows.map((a) => [...rows.map((b) => dot(a, b)), 1n]);
  let previous = 1n;
  for (let k = 0; k < size; k++) {
    const pivot = matrix[k][k];
    if (pivot === 0n) return undefined;
    for (const row of matrix.slice(k + 1)) {
      for (let j = k + 1; j <= size; j++) row[j] = (row[j] * pivot - row[k] * matrix[k][j]) / previous;
    }
    previous = pivot;
  }
  const solution = new Array<bigint>(size).fill(0n);
  for (let k = size - 1; k >= 0; k--) {
    solution[k] = (matrix[k][size] * previous - dot(solution, matrix[k])) / matrix[k][k];
  }
  return solution;
}
