// What a release is asked when it is frozen: every algorithm, order and kernel, on small seeded data.
import { Random, times } from '../package/library-random';

function seeded(seed: number, points: number, features: number, side: (x: number[], random: Random) => number): string {
  const random = new Random(seed);
  const rows: string[] = [];
  while (rows.length < points) {
    const x = times(features, () => Number(random.uniform(-3, 3).toFixed(3)));
    const score = side(x, random);
    if (Math.abs(score) > 0.4) rows.push([...x, score > 0 ? 'yes' : 'no'].join());
  }
  return [[...['width', 'height', 'depth'].slice(0, features), 'label'].join(), ...rows, ''].join('\n');
}

export const FILES = {
  'separable.csv': seeded(1, 14, 3, ([a, b, c]) => a - 2 * b + c / 2 + 1),
  'overlapping.csv': seeded(2, 16, 2, ([a, b], random) => a + b + random.uniform(-4, 4)),
  'rings.csv': seeded(3, 16, 2, ([a, b]) => 4 - a * a - b * b),
};

const ORDERS = ['cyclic', 'first', 'shuffled', 'random', 'worst'];
const KERNELS = [{ type: 'linear' }, { type: 'polynomial', degree: 3, gamma: 0.5 }, { type: 'rbf', gamma: 0.4 }];
const PRIMAL = ['perceptron', 'pocket', 'averaged'];

export interface Call {
  method: string;
  file?: string;
  options?: object;
}

function callsOn(file: string): Call[] {
  const short = { maxEpochs: 30, trace: 3, seed: 7 };
  const orders = [...ORDERS.map((order) => ({ order })), { order: 'manual', picks: [3, 1, 4, 1, 5, 9, 2, 6] }];
  const starts = [{}, { start: 'random', rate: 0.25, maxEpochs: 30 }, { bias: false, maxEpochs: 30 }];
  const optionsOf = {
    check: [{}, { bias: false, rate: 0.5, maxEpochs: 20 }],
    ...Object.fromEntries(PRIMAL.map((name) => [name, [...starts, ...orders.map((each) => ({ ...each, ...short }))]])),
    dualPerceptron: [{}, ...KERNELS.flatMap((kernel) => orders.map((each) => ({ ...each, ...short, kernel })))],
    maxMargin: [{ trace: 10 }],
    smo: [{}, ...KERNELS.flatMap((kernel) => [0.5, 20, Infinity].map((C) => ({ C, kernel, trace: 3 })))],
    split: [{}, { testShare: 0.4, seed: 5 }],
    bound: [{ start: 'random' }, { bias: false }, ...KERNELS.map((kernel) => ({ kernel }))],
    proof: [{ maxEpochs: 2 }],
    shuffles: [{ runs: 6, maxEpochs: 50 }],
    adversary: [{ effort: 200_000 }],
    rescale: [{}, { method: 'centre' }],
  };
  return Object.entries(optionsOf).flatMap(([method, all]) => all.map((options) => ({ method, file, options })));
}

export const CALLS: Call[] = [
  ...Object.keys(FILES).flatMap(callsOn),
  ...KERNELS.map((kernel) => ({ method: 'gram', file: 'separable.csv', options: { kernel } })),
  ...['margin', 'offset'].map((over) => ({ method: 'sweep', options: { over, values: [0.3, 0.6], trials: 2 } })),
];

const kernelFlags = ['', '--kernel polynomial --degree 3 --gamma 0.5 --coef0 2', '--kernel rbf --gamma 0.4'];

/** The arguments of `novikoff`. */
export const COMMANDS: string[][] = [
  ...Object.keys(FILES).flatMap((file) => [`check ${file}`, `check ${file} --json`]),
  'check separable.csv --json --no-bias --rate 0.5 --max-epochs 9 --positive no --features width,2',
  'train separable.csv',
  ...[...PRIMAL, 'dual'].flatMap((algorithm) =>
    ORDERS.map((order) => `train overlapping.csv -a ${algorithm} --order ${order} --seed 3 --max-epochs 12`),
  ),
  'train separable.csv --start random --rate 0.5 --no-bias --max-epochs 12',
  'train separable.csv -a svm',
  'train rings.csv -a svm',
  ...['dual', 'smo -C 5 --tolerance 1e-4'].flatMap((algorithm) =>
    kernelFlags.map((kernel) => `train rings.csv -a ${algorithm} ${kernel}`),
  ),
  'train overlapping.csv -a smo --max-steps 4',
  'train rings.csv -a smo --kernel rbf --format libsvm',
].map((line) => line.trim().split(' '));
