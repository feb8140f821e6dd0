/** Seeded choices for tests, from a linear congruential generator. */
export class Random {
  #state: bigint;

  constructor(seed: number) {
    this.#state = BigInt(seed) ** 3n * 0x9e3779b97f4a7c15n;
    this.uniform();
  }

  uniform(low = 0, high = 1): number {
    this.#state = BigInt.asUintN(64, this.#state * 6364136223846793005n + 1442695040888963407n);
    return low + ((high - low) * Number(this.#state >> 11n)) / 2 ** 53;
  }

  /** From `least` to `most`, both included. */
  whole(least: number, most: number): number {
    return Math.floor(this.uniform(least, most + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.whole(0, choices.length - 1)] as T;
  }
}

export const times = <T>(count: number, make: (i: number) => T): T[] =>
  Array.from({ length: count }, (_, i) => make(i));
