// Runs solvers on the same data. Each has a process of its own, so that its memory is its own, and they take turns, so
// that a drift in the machine's speed falls on all alike.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Data } from './data';
import { figure, median, megabytes } from './report';

export type Task =
  | { kind: 'margin'; C: number }
  | { kind: 'soft-margin'; C: number }
  /** With no gamma, the kernel is linear. */
  | { kind: 'smo'; C: number; gamma?: number }
  | { kind: 'perceptron'; epochs: number };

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
}

/** The support vectors of one binary problem, with their αy. */
export interface Dual {
  support: number[];
  coefficients: number[];
}

/** A plane, or a dual for each pair of classes, or both. */
export interface Answer {
  b?: number;
  w?: number[];
  duals?: Dual[];
  visits?: number;
}

/** A worker's first line. Then it answers each line, a number of ms, with the times of calls that last so long in all. */
export interface Opening {
  /** The first call's processor time. */
  first: number;
  /** How far one call raises the peak of resident memory, with the solver's own copy of the points; null if unknown. */
  bytes: number | null;
  answer: Answer;
}

export interface Outcome extends Opening {
  solver: Solver;
  /** The median processor time of a call, in each round. */
  milliseconds: number[];
}

const node = [process.execPath, '--import', 'tsx', 'tests/bench/workers/node.ts'] as const;
export const PYTHON = `${process.env.PEERS}/bin/python`;
const python = [PYTHON, 'tests/bench/workers/peers.py'] as const;
const WORKERS = {
  Novikoff: node,
  'libsvm-js': node,
  JavaScript: node,
  LIBSVM: python,
  LIBLINEAR: python,
  'scikit-learn': python,
  Clarabel: python,
};
export type Solver = keyof typeof WORKERS;

const ROUNDS = 5;
/** In ms: the least that a turn lasts, and the time after which a solver has no more turns. */
const [TURN, PATIENCE] = [100, 2500];

function start(job: Job) {
  const [program, ...args] = WORKERS[job.solver];
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const child = spawn(program, [...args, JSON.stringify(job)], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const reply = async <Value>(): Promise<Value> => {
    const { done, value } = await lines.next();
    if (done) throw new Error(`${job.solver} has failed.`);
    return JSON.parse(value);
  };
  return { input: child.stdin, reply };
}

/** The outcomes of our library, and then of each peer. */
export async function contest(data: Data, task: Task, peers: Solver[]): Promise<[Outcome, ...Outcome[]]> {
  const folder = mkdtempSync(join(tmpdir(), 'novikoff-bench-'));
  const file = join(folder, 'data');
  const workers: ReturnType<typeof start>[] = [];
  const outcomes: Outcome[] = [];
  try {
    for (const values of [data.x, data.y]) writeFileSync(file, values, { flag: 'a' });
    for (const solver of ['Novikoff', ...peers] as const) {
      const worker = start({ solver, task, file, features: data.features, tolerance: 1e-3 });
      workers.push(worker);
      outcomes.push({ solver, milliseconds: [], ...(await worker.reply<Opening>()) });
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const [k, { input, reply }] of workers.entries()) {
        const { first, milliseconds } = outcomes[k] as Outcome;
        if (k > 0 && milliseconds.reduce((a, b) => a + b, first) > PATIENCE) continue;
        input.write(`${TURN}\n`);
        milliseconds.push(median(await reply<number[]>()));
      }
    }
  } finally {
    for (const { input } of workers) input.end();
    rmSync(folder, { recursive: true });
  }
  for (const { first, milliseconds } of outcomes) if (milliseconds.length === 0) milliseconds.push(first);
  return outcomes as [Outcome, ...Outcome[]];
}

export const timeOf = (outcome: Outcome) => median(outcome.milliseconds);

/** How many times as fast as a peer we are: by the medians, and in our worst round. A goal is judged by the worst. */
export function lead(ours: Outcome, peer: Outcome) {
  const rounds = ours.milliseconds.map((own, round) => (peer.milliseconds[round] ?? timeOf(peer)) / own);
  return { ratio: timeOf(peer) / timeOf(ours), worst: Math.min(...rounds) };
}

export const fastest = (peers: Outcome[]) => peers.reduce((a, b) => (timeOf(b) < timeOf(a) ? b : a));

export function named(outcomes: Outcome[], solver: Solver): Outcome {
  const found = outcomes.find((outcome) => outcome.solver === solver);
  if (!found) throw new Error(`${solver} was not in this contest.`);
  return found;
}

/** The columns of a table that has a row for each solver. */
export const costs = (outcome: Outcome, ours: Outcome) => ({
  solver: outcome.solver,
  'median ms': figure(timeOf(outcome)),
  '× ours': figure(lead(ours, outcome).ratio),
  'first call ms': figure(outcome.first),
  'peak MB': megabytes(outcome.bytes),
});
