// Repeated trials on fresh data, from drawing the points to the test error, beside the same experiment in Python.
import { execFileSync } from 'node:child_process';
import { load, type Recipe, type Settings } from 'novikoff';
import { figure, median, table } from '../report';
import { timed } from '../timed';

const [TRIALS, POINTS] = [1000, 100];
const TARGET: Recipe = { shape: 'target', points: POINTS };
const NOISY: Recipe = { ...TARGET, noise: 0.1 };
const RANDOM_MISTAKE: Settings = { order: 'random' };

interface Measured {
  solver: string;
  order: string;
  /** Processor time for each whole experiment. */
  milliseconds: number[];
  mistakes: number | null;
  error: number;
}

function inPython(): Measured[] {
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const args = ['tests/bench/workers/trials.py', `${TRIALS}`, `${POINTS}`];
  return JSON.parse(execFileSync(`${process.env.PEERS}/bin/python`, args, { env, encoding: 'utf8' }));
}

export async function* trials() {
  const nk = await load();
  const ours = (['random', 'cyclic'] as const).map((order): Measured => {
    const { result, milliseconds } = timed(() => nk.repeat(TARGET, { order }, { trials: TRIALS }), 5);
    const { mistakes, testError } = result.learners[0] ?? {};
    return { solver: 'Novikoff', order, milliseconds, mistakes: mistakes?.mean ?? null, error: testError?.mean ?? 0 };
  });
  const rows = [...ours, ...inPython()].map(({ solver, order, milliseconds, mistakes, error }) => ({
    solver,
    order,
    'median ms': figure(median(milliseconds)),
    '× ours': figure(median(milliseconds) / median(ours.find((own) => own.order === order)?.milliseconds ?? [])),
    'mean mistakes': mistakes === null ? '–' : figure(mistakes),
    'mean test error': figure(error),
  }));
  yield table('The perceptron, 1,000 trials at N = 100', rows);

  const cases: [string, Recipe, Settings[]][] = [
    ['perceptron against the hard margin', TARGET, [RANDOM_MISTAKE, { algorithm: 'svm' }]],
    ['perceptron against pocket, 10% noise', NOISY, [RANDOM_MISTAKE, { ...RANDOM_MISTAKE, algorithm: 'pocket' }]],
    ['voted, 10% noise', NOISY, [{ algorithm: 'voted' }]],
    ['Pegasos against the soft margin, 10% noise', NOISY, [{ algorithm: 'pegasos' }, { algorithm: 'soft-svm' }]],
    ['RBF SVM on two moons', { shape: 'moons', points: POINTS }, [{ algorithm: 'smo', kernel: { type: 'rbf' } }]],
  ];
  const others = cases.map(([learners, recipe, settings]) => {
    const { result, milliseconds } = timed(() => nk.repeat(recipe, settings, { trials: TRIALS }), 1);
    return { learners, 'cap on epochs': `${result.learners[0]?.maxEpochs ?? '–'}`, ms: figure(median(milliseconds)) };
  });
  yield table('Other learners, 1,000 trials at N = 100', others);
}
