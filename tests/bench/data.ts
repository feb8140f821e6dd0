// The seeded data that every solver is given.

export interface Data {
  x: Float64Array;
  y: Float64Array;
  features: number;
}

/** From a counter and an integer hash. `uniform` is in [−1, 1), with all 53 bits. */
export function randomSource() {
  let counter = 1;
  const bits = () => {
    counter = (counter + 0x9e3779b9) | 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  const uniform = () => (bits() * 2 ** 21 + (bits() >>> 11)) / 2 ** 52 - 1;
  const normal = () => Math.sqrt(-2 * Math.log((1 - uniform()) / 2)) * Math.cos(Math.PI * uniform());
  return { uniform, normal, below: (count: number) => bits() % count };
}

export const pointOf = ({ x, features }: Data, i: number) => x.subarray(i * features, (i + 1) * features);

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += (a[j] as number) * (b[j] as number);
  return sum;
}

/** Uniform in [−1, 1]ⁿ and labelled by a random offset plane, with no point nearer to it than `gap`. */
export function twoSides(points: number, features: number, gap: number): Data {
  const { uniform } = randomSource();
  const w = Float64Array.from({ length: features }, uniform);
  const [length, offset] = [Math.sqrt(dot(w, w)), 0.2 * uniform()];
  const data = { x: new Float64Array(points * features), y: new Float64Array(points), features };
  for (let i = 0; i < points; ) {
    const point = pointOf(data, i);
    for (let j = 0; j < features; j++) point[j] = uniform();
    const distance = dot(w, point) / length + offset;
    if (Math.abs(distance) > gap) data.y[i++] = Math.sign(distance);
  }
  return data;
}

/** The same with no gap, and with every twentieth label flipped. */
export function noisySides(points: number, features: number): Data {
  const data = twoSides(points, features, 0);
  return { ...data, y: data.y.map((label, i) => (i % 20 === 0 ? -label : label)) };
}

/** Two interlocking half circles of radius 1, with normal noise of this deviation. */
export function twoMoons(points: number, noise: number): Data {
  const { uniform, normal } = randomSource();
  const data = { x: new Float64Array(2 * points), y: new Float64Array(points), features: 2 };
  for (let i = 0; i < points; i++) {
    const [label, angle] = [uniform() < 0 ? -1 : 1, (Math.PI * (uniform() + 1)) / 2];
    data.y[i] = label;
    data.x[2 * i] = label * (Math.cos(angle) - 0.5) + noise * normal();
    data.x[2 * i + 1] = label * (Math.sin(angle) - 0.25) + noise * normal();
  }
  return data;
}

/** y·(w·x + b) for each point. */
export const marginsOf = (data: Data, w: ArrayLike<number>, b: number) =>
  data.y.map((label, i) => label * (dot(w, pointOf(data, i)) + b));
