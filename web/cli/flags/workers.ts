// The flag for the commands whose work comes in parts: folds, cells, binary problems and trials.
import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { MOST_THREADS, USUAL_THREADS } from '../../pool/pool';
import { wholeNumber } from './numbers';

export interface WorkerFlags {
  jobs?: number;
}

export const addWorkers = (command: Command): Command =>
  command.option(
    '--jobs <count>',
    `the most threads that compute; 1 starts no other (default: the cores, up to ${USUAL_THREADS})`,
    wholeNumber(1, MOST_THREADS),
  );

export const workersOf = ({ jobs }: WorkerFlags): number => jobs ?? Math.min(availableParallelism(), USUAL_THREADS);
