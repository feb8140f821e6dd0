// Fractions on BigInt, and the textbook's conditions written out with them.

export class Fraction {
  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint, bottom = 1n) {
    let [a, b] = [top, bottom];
    while (b !== 0n) [a, b] = [b, a % b];
    const divisor = a < 0n === bottom < 0n ? a : -a;
    [this.top, this.bottom] = [top / divisor, bottom / divisor];
  }

  static of(written: string | number): Fraction {
    const [top, bottom = '1'] = String(written).split('/');
    return new Fraction(BigInt(top), BigInt(bottom));
  }

  plus = (other: Fraction) =>
    new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  minus = (other: Fraction) => this.plus(new Fraction(-other.top, other.bottom));
  times = (other: Fraction) => new Fraction(this.top * other.top, this.bottom * other.bottom);
  over = (other: Fraction) => this.times(new Fraction(other.bottom, other.top));
  /** −1, 0 or 1. */
  against = (other: Fraction) => Math.sign(Number(this.minus(other).top));

  get number(): number {
    return Number(this.top) / Number(this.bottom);
  }

  toString(): string {
    return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
  }
}

export const [ZERO, ONE] = [Fraction.of(0), Fraction.of(1)];
export const sum = (values: Fraction[]) => values.reduce((total, value) => total.plus(value), ZERO);
export const dot = (a: Fraction[], b: Fraction[]) => sum(a.map((value, j) => value.times(b[j])));

export interface Written {
  x: string[][];
  y: number[];
}

export const pointsOf = ({ x }: Written) => x.map((row) => row.map(Fraction.of));

/** The cyclic perceptron from zero, on separable points. With `strict`, a score of 0 passes after the first update. */
export function cyclicUpdates(data: Written, { strict = false, bias = true } = {}) {
  const x = pointsOf(data);
  const updates: { point: number; w: string[]; b: string }[] = [];
  let [w, b] = [x[0].map(() => ZERO), ZERO];
  for (let i = 0, clean = 0; clean < x.length && updates.length <= 500; i = (i + 1) % x.length) {
    const y = Fraction.of(data.y[i]);
    const side = y.times(dot(w, x[i]).plus(b)).against(ZERO);
    clean++;
    if (side > 0 || (side === 0 && strict && updates.length > 0)) continue;
    [w, b, clean] = [w.map((value, j) => value.plus(y.times(x[i][j]))), bias ? b.plus(y) : b, 0];
    updates.push({ point: i, w: w.map(String), b: String(b) });
  }
  return updates;
}

/** The KKT conditions, which prove an SVM optimal. */
export function isOptimal(data: Written, svm: { alpha: string[]; b: string }, degree?: number, penalty?: Fraction) {
  const x = pointsOf(data);
  const kernel = (a: Fraction[], z: Fraction[]) =>
    degree ? new Array(degree).fill(dot(a, z).plus(ONE)).reduce((product, each) => product.times(each)) : dot(a, z);
  const alpha = svm.alpha.map(Fraction.of);
  const signed = alpha.map((each, i) => each.times(Fraction.of(data.y[i])));
  const meets = (point: Fraction[], i: number) => {
    const score = sum(signed.map((weight, j) => weight.times(kernel(x[j], point)))).plus(Fraction.of(svm.b));
    const side = score.times(Fraction.of(data.y[i])).against(ONE);
    const [low, high] = [alpha[i].against(ZERO), penalty ? alpha[i].against(penalty) : -1];
    return low >= 0 && high <= 0 && (side <= 0 || low === 0) && (side >= 0 || high === 0);
  };
  return sum(signed).top === 0n && x.every(meets);
}
