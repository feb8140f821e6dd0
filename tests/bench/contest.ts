// Runs solvers on the same data, each in a process of its own, so that its memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Data } from './data';
import { figure, median, megabytes } from './report';

export type Task =
  { kind: 'margin'; C: number } | { kind: 'rbf'; C: number; gamma: number } | { kind: 'perceptron'; epochs: number };

/** For solvers that need a C. Σα = 1/margin², so no α reaches this one. */
export const hardMargin = (gap: number): Task => ({ kind: 'margin', C: 1 / gap ** 2 });

/** What a worker is asked. The file holds x and then y, as doubles. */
export interface Job {
  solver: Solver;
  task: Task;
  file: string;
  features: number;
  /** SMO's tolerance on the KKT gap. */
  tolerance: number;
  /** The call is repeated until the calls have taken this long. */
  milliseconds: number;
}

/** A plane, or the support vectors with their αy, or both. */
export interface Answer {
  b: number;
  w?: number[];
  support?: number[];
  coefficients?: number[];
  visits?: number;
}

export interface Outcome {
  solver: Solver;
  /** Processor time for each call. */
  milliseconds: number[];
  /** How far the first call raised the peak of resident memory; null where the system does not say. */
  bytes: number | null;
  answer: Answer;
}

const node = [process.execPath, '--no-experimental-fetch', '--import', 'tsx', 'tests/bench/workers/node.ts'] as const;
const python = [`${process.env.PEERS}/bin/python`, 'tests/bench/workers/peers.py'] as const;
const WORKERS = {
  Novikoff: node,
  'libsvm-js': node,
  JavaScript: node,
  LIBSVM: python,
  'scikit-learn': python,
  Clarabel: python,
};
export type Solver = keyof typeof WORKERS;

/** The outcomes of our library, and then of each peer. */
export function contest(data: Data, task: Task, peers: Solver[]): [Outcome, ...Outcome[]] {
  const folder = mkdtempSync(join(tmpdir(), 'novikoff-bench-'));
  const file = join(folder, 'data');
  const outcomeOf = (solver: Solver): Outcome => {
    const job: Job = { solver, task, file, features: data.features, tolerance: 1e-3, milliseconds: 1500 };
    const [program, ...args] = WORKERS[solver];
    const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
    return JSON.parse(execFileSync(program, [...args, JSON.stringify(job)], { env, encoding: 'utf8' }));
  };
  try {
    for (const values of [data.x, data.y]) writeFileSync(file, values, { flag: 'a' });
    return [outcomeOf('Novikoff'), ...peers.map(outcomeOf)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The columns that every contest has. */
export const costs = ({ solver, milliseconds, bytes }: Outcome, ours: Outcome) => ({
  solver,
  'median ms': figure(median(milliseconds)),
  '× ours': figure(median(milliseconds) / median(ours.milliseconds)),
  'first call ms': figure(milliseconds[0] ?? Number.NaN),
  'peak MB': megabytes(bytes),
});
