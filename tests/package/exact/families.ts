// Seeded data that is hard on a solver: a shape, and then a distortion of it.
import { type Random, times } from '../library-random';
import type { Labelled } from './oracle';

const dot = (a: number[], b: number[]) => a.reduce((total, value, j) => total + value * b[j], 0);
const wholePoint = (random: Random, features: number, reach: number) =>
  times(features, () => random.whole(-reach, reach));

/** Labels by a plane through the middle point; in one set of four, one label is then flipped. */
function labelled(random: Random, x: number[][], w = wholePoint(random, x[0].length, 3)): Labelled {
  const scores = x.map((point) => dot(w, point));
  const middle = scores.toSorted((a, b) => a - b)[x.length >> 1];
  const y = scores.map((score) => (score >= middle ? 1 : -1));
  if (random.whole(0, 3) === 0) y[random.whole(0, y.length - 1)] *= -1;
  if (!y.includes(-y[0])) y[0] *= -1;
  return { x, y };
}

function cloud(random: Random, points: number, features: number): Labelled {
  return labelled(
    random,
    times(points, () => times(features, () => random.uniform(-1, 1))),
  );
}

/** Both classes have points on one plane, and those of one class are then moved off it by `gap`. */
function facing(random: Random, gap: number): Labelled {
  const features = random.whole(1, 5);
  const slope = wholePoint(random, features - 1, 2);
  const y = times(random.whole(4, 30), (i) => (i % 2 ? 1 : -1));
  const x = y.map((label, i) => {
    const along = wholePoint(random, features - 1, 4);
    const height = i < 2 || random.whole(0, 1) ? 0 : random.whole(1, 3);
    return [...along, dot(slope, along) + label * height + (label > 0 ? gap : 0)];
  });
  return { x, y };
}

export const SHAPES: Record<string, (random: Random) => Labelled> = {
  cloud: (random) => cloud(random, random.whole(2, 40), random.whole(1, 6)),
  grid(random) {
    const [features, reach] = [random.whole(1, 6), random.whole(1, 3)];
    return labelled(
      random,
      times(random.whole(3, 60), () => wholePoint(random, features, reach)),
    );
  },
  'corners of a cube'(random) {
    const features = random.whole(3, 10);
    return labelled(
      random,
      times(random.whole(4, 50), () => times(features, () => random.whole(0, 1))),
    );
  },
  'a line or plane in more dimensions'(random) {
    const rank = random.whole(1, 3);
    const axes = times(random.whole(rank + 1, 7), () => wholePoint(random, rank + 1, 3));
    const { x, y } = labelled(
      random,
      times(random.whole(3, 25), () => wholePoint(random, rank, 5)),
    );
    return { x: x.map((point) => axes.map((axis) => dot(axis, [...point, 1]))), y };
  },
  'more features than points': (random) => cloud(random, random.whole(2, 7), random.whole(8, 40)),
  touching: (random) => facing(random, 0),
  'nearly touching': (random) => facing(random, 10 ** -random.whole(3, 14)),
  'barely overlapping': (random) => facing(random, -(10 ** -random.whole(3, 14))),
  'powers of one number'(random) {
    const [degree, roots] = [random.whole(2, 7), times(random.whole(1, 5), () => random.uniform(0, 10))];
    const t = times(random.whole(4, 30), () => random.uniform(0, 10));
    const y = t.map((value, i) => (i < 2 ? 1 - 2 * i : (-1) ** roots.filter((root) => root < value).length));
    return { x: t.map((value) => times(degree, (j) => value ** (j + 1))), y };
  },
};

type Distortion = (x: number[][], random: Random) => number[][];

/** Changes each column by a function drawn for it. */
const columns =
  (draw: (random: Random) => (value: number) => number): Distortion =>
  (x, random) => {
    const changes = x[0].map(() => draw(random));
    return x.map((point) => point.map((value, j) => changes[j](value)));
  };

const scaled = (reach: number) =>
  columns((random) => {
    const scale = 10 ** random.whole(-reach, reach);
    return (value) => value * scale;
  });

const shifted = columns((random) => {
  const shift = random.pick([-1, 0, 1, 1]) * 10 ** random.whole(3, 12);
  return (value) => value + shift;
});

const withIdleColumns: Distortion = (x, random) => {
  const constant = random.pick([1, 0.1, -7, 1e9]);
  const extras = [() => 0, () => constant, (p: number[]) => p[0], (p: number[]) => -2 * p[0]];
  const chosen = times(random.whole(1, 3), () => random.pick(extras));
  return x.map((point) => [...chosen.map((extra) => extra(point)), ...point]);
};

export const DISTORTIONS: Record<string, Distortion> = {
  'as it is': (x) => x,
  'in tenths': columns((random) => {
    const shift = random.whole(0, 50);
    return (value) => (value + shift) / 10;
  }),
  'with zero, constant and repeated columns': withIdleColumns,
  'with a column that nearly repeats the others': (x, random) =>
    x.map((point) => [...point, point.reduce((a, b) => a + b) / 3 + 1e-10 * random.whole(-1, 1)]),
  'with columns scaled by up to 1e±12': scaled(12),
  'with columns scaled by up to 1e±90': scaled(90),
  'scaled as a whole by up to 1e±90': (x, random) => {
    const scale = 10 ** random.whole(-90, 90);
    return x.map((point) => point.map((value) => value * scale));
  },
  'shifted by up to 1e12': shifted,
  'shifted, padded and scaled': (x, random) => scaled(6)(withIdleColumns(shifted(x, random), random), random),
  'with dust in place of zeros': (x, random) =>
    x.map((point) => point.map((value) => value || random.pick([0, 6e-17, -1e-30]))),
  'with far outliers': (x, random) =>
    x.map((point) => {
      const scale = random.whole(0, 7) ? 1 : 10 ** random.whole(3, 15);
      return point.map((value) => value * scale);
    }),
};

export function hardData(shape: string, distortion: string, random: Random): Labelled {
  const { x, y } = SHAPES[shape](random);
  return { x: DISTORTIONS[distortion](x, random), y };
}
