// Every method of the library on one instance of the solvers, either synchronous or run in turns.
import { host } from '#host';
import { startSolvers } from '../shared/solvers';
import type { Novikoff, Promised } from './api';
import { longTrialMethods, shortTrialMethods } from './experiments';
import { exerciseSheet, homework } from './homework';
import { laboratory } from './laboratory';
import { longModelMethods, shortModelMethods } from './model';
import { pointMethods } from './points';
import { poolFor } from './pool';
import { trainingMethods } from './training';
import { controlIn, controlsIn, runInTurns, runThrough, type Work, without, workersIn } from './work';

type Method<Result = unknown> = (...args: unknown[]) => Result;

function wrapped<Result>(methods: object, wrap: (method: Method<Result>) => Method): Record<string, Method> {
  return Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, wrap(method)]));
}

function methodsOn(wasm: Uint8Array | ArrayBuffer) {
  const solvers = startSolvers(wasm);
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

/** Starts an instance of the solvers. */
export async function load(): Promise<Novikoff> {
  const { long, short } = methodsOn(await host.readWasm());
  const through = wrapped<Work<unknown>>(long, (start) => (...args) => {
    const controls = controlsIn(args);
    return runThrough(start(...args), controls);
  });
  return { ...through, ...short } as unknown as Novikoff;
}

const OWN_OPTIONS = ['signal', 'workers'];

/**
 * The same as promises, on this thread, and on more if `workers` allows them. A `signal` ends long work as its time limit
 * would, with what it has.
 */
export async function loadInTurns(): Promise<Promised<Novikoff>> {
  const wasm = await host.readWasm();
  const [{ long, short }, pool] = [methodsOn(wasm), await poolFor(wasm)];
  const inTurns = wrapped<Work<unknown>>(long, (start) => async (...args) => {
    const [controls, signal] = [controlsIn(args), controlIn(args, 'signal') as AbortSignal | undefined];
    const turns = { ...controls, signal, workers: workersIn(args) };
    return runInTurns(start(...without(args, OWN_OPTIONS)), turns, pool);
  });
  const atOnce = wrapped(
    short,
    (method) =>
      async (...args) =>
        method(...without(args, OWN_OPTIONS)),
  );
  return { ...inTurns, ...atOnce } as unknown as Promised<Novikoff>;
}
