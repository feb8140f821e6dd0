// The flag for the commands whose work comes in parts: folds, cells, binary problems and trials.
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { MOST_THREADS, USUAL_THREADS } from '../pool/pool';
import { wholeNumber } from './arguments';

export interface WorkerFlags {
  workers?: number;
  /** The older name. */
  jobs?: number;
}

const count = wholeNumber(1, MOST_THREADS);

export const addWorkers = (command: Command): Command =>
  command
    .option(
      '--workers <count>',
      `the most threads that compute; 1 starts no other (default: the cores, up to ${USUAL_THREADS})`,
      count,
    )
    .addOption(new Option('--jobs <count>').argParser(count).conflicts('workers').hideHelp());

export const workersOf = ({ workers, jobs }: WorkerFlags): number =>
  workers ?? jobs ?? Math.min(availableParallelism(), USUAL_THREADS);
