// Every method of the library on one instance of the solvers, either synchronous or run in turns.
import { startSolvers } from '../shared/solvers';
import type { Novikoff, Promised } from './api';
import { exerciseSheet, homework } from './homework';
import { laboratory } from './lab';
import { longTrialMethods, shortTrialMethods } from './lab-trials';
import { longModelMethods, shortModelMethods } from './model';
import { pointMethods } from './points';
import { trainingMethods } from './training';
import { readWasm } from './wasm-file';
import { controlIn, controlsIn, runInTurns, runThrough, type Work, without } from './work';

type Method<Result = unknown> = (...args: unknown[]) => Result;

function wrapped<Result>(methods: object, wrap: (method: Method<Result>) => Method): Record<string, Method> {
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, wrap(method)]));
}

async function loadMethods() {
  const solvers = startSolvers(await readWasm());
  return {
    long: {
      ...trainingMethods(solvers),
      ...longModelMethods(solvers),
      ...laboratory(solvers),
      ...longTrialMethods(solvers),
      exerciseSheet: exerciseSheet(solvers),
    },
    short: {
      ...shortModelMethods(solvers),
      ...pointMethods(solvers),
      ...shortTrialMethods(solvers),
      ...homework(solvers),
    },
  } satisfies Record<string, Partial<Record<keyof Novikoff, unknown>>>;
}

/** Starts an instance of the solvers, from the `solvers.wasm` beside this script. */
export async function load(): Promise<Novikoff> {
  const { long, short } = await loadMethods();
  const through = wrapped<Work<unknown>>(long, (start) => (...args) => {
    const controls = controlsIn(args);
    return runThrough(start(...args), controls);
  });
  return { ...through, ...short } as unknown as Novikoff;
}

/** The same as promises, on this thread. A `signal` ends long work as its time limit would, with what it has. */
export async function loadInTurns(): Promise<Promised<Novikoff>> {
  const { long, short } = await loadMethods();
  const inTurns = wrapped<Work<unknown>>(long, (start) => async (...args) => {
    const [controls, signal] = [controlsIn(args), controlIn(args, 'signal') as AbortSignal | undefined];
    return runInTurns(start(...without(args, ['signal'])), controls, signal);
  });
  const atOnce = wrapped(
    short,
    (method) =>
      async (...args) =>
        method(...without(args, ['signal'])),
  );
  return { ...inTurns, ...atOnce } as unknown as Promised<Novikoff>;
}
