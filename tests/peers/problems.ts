// Seeded problems that the library is set beside scikit-learn and LIBSVM on.
import { Random, times } from '../package/library-random';

export interface Problem {
  name: string;
  train: { x: number[][]; y: number[] };
  test: { x: number[][]; y: number[] };
  /** As `train` takes them. */
  settings: Record<string, unknown> & { kernel?: { type: string; gamma?: number | 'scale'; degree?: number } };
}

/** Overlapping clouds of unequal sizes, labelled from 1. `spread` multiplies each feature's range by that of the last. */
export function clouds(seed: number, classes: number, points: number, spread = 1) {
  const random = new Random(seed);
  const centres = times(classes, () => times(3, () => random.uniform(-1, 1)));
  const y = times(points, (i) => (i < 2 * classes ? i % classes : Math.floor(classes * random.uniform() ** 1.6)));
  const noise = () => random.uniform(-0.7, 0.7) + random.uniform(-0.7, 0.7);
  const x = y.map((c) => centres[c].map((centre, j) => Number(((centre + noise() + j) * spread ** j).toFixed(4))));
  return { x, y: y.map((c) => c + 1) };
}

const SMO = { algorithm: 'smo', tolerance: 1e-9 };
const RBF = { ...SMO, C: 4, kernel: { type: 'rbf', gamma: 0.5 } };
const DIRECT = { algorithm: 'soft-svm', C: 2 };

const SETTINGS: [name: string, classes: number, settings: Problem['settings'], spread?: number][] = [
  ['the direct soft margin', 2, DIRECT],
  ['typed weights, solved directly', 2, { ...DIRECT, classWeights: { 1: 0.5, 2: 3 } }],
  ['typed weights, by SMO', 2, { ...RBF, classWeights: { 2: 4 } }],
  ['balanced weights', 2, { ...RBF, classWeights: 'balanced' }],
  ['gamma from the data', 2, { ...RBF, kernel: { type: 'rbf', gamma: 'scale' } }, 2],
  ['four classes', 4, RBF],
  ['four classes, solved directly', 4, DIRECT],
  ['five weighted classes', 5, { ...RBF, classWeights: { 1: 0.25, 4: 2, 5: 3 } }],
  ['three balanced classes', 3, { ...DIRECT, classWeights: 'balanced' }],
  ['a polynomial on three classes', 3, { ...SMO, C: 1, kernel: { type: 'polynomial', gamma: 0.25, degree: 3 } }],
  ['one against the rest', 3, { ...RBF, multiclass: 'one-vs-rest' }],
  ['standard scaling', 3, { ...RBF, scale: 'standard', kernel: { type: 'rbf', gamma: 'scale' } }, 30],
  ['scaling to a range', 2, { ...RBF, scale: 'range' }, 30],
  ['no bias, solved directly', 2, { ...DIRECT, bias: false }],
  ['no bias, by SMO', 2, { ...SMO, C: 2, bias: false, classWeights: { 2: 2 } }],
  ['the squared hinge without a bias', 2, { ...DIRECT, loss: 'squared-hinge', bias: false, classWeights: { 1: 3 } }],
  ['the squared hinge, solved directly', 2, { ...DIRECT, loss: 'squared-hinge' }],
  ['the squared hinge, by SMO', 2, { ...SMO, C: 2, loss: 'squared-hinge' }],
  // scikit-learn leaves the bias out of passive-aggressive's ‖x̂‖², so the two agree only without one.
  ['passive-aggressive', 2, { algorithm: 'passive-aggressive', C: 0.3, bias: false, maxEpochs: 5 }],
  ['the averaged perceptron', 2, { algorithm: 'averaged', rate: 0.5, maxEpochs: 5 }],
  ['averaged, against the rest', 3, { algorithm: 'averaged', rate: 1, maxEpochs: 5, multiclass: 'one-vs-rest' }],
];

const [TRAINING_POINTS, TEST_POINTS] = [70, 24];

export const PROBLEMS: Problem[] = SETTINGS.map(([name, classes, settings, spread], seed) => {
  const { x, y } = clouds(seed + 1, classes, TRAINING_POINTS + TEST_POINTS, spread);
  const part = (from: number, to?: number) => ({ x: x.slice(from, to), y: y.slice(from, to) });
  return { name, settings, train: part(0, TRAINING_POINTS), test: part(TRAINING_POINTS) };
});

/** Each training point's fold, for cross-validation. */
export const FOLDS = times(TRAINING_POINTS, (i) => Math.floor(i / 5) % 3);
