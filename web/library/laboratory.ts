// The bound laboratory's part of the library.

import { flatData, plain } from '../shared/arguments';
import type { Solvers } from '../shared/solvers';
import { testApart } from './experiments';
import type { Laboratory } from './types/laboratory';
import { jobOf } from './work';

export function laboratory(solvers: () => Solvers) {
  const onData = (name: Exclude<keyof Laboratory, 'sweep' | 'shuffles'>) => (data: unknown, options: unknown) =>
    jobOf(solvers()[name](flatData(solvers(), data), plain(options)));
  return {
    bound: onData('bound'),
    proof: onData('proof'),
    shuffles(data: unknown, options: unknown) {
      const { test, rest } = testApart(options);
      const copied = test === undefined ? rest : { ...(rest as object), test: flatData(solvers(), test) };
      return jobOf(solvers().shuffles(flatData(solvers(), data), copied));
    },
    adversary: onData('adversary'),
    orders: onData('orders'),
    cycle: onData('cycle'),
    sweep: (options: unknown) => jobOf(solvers().sweep(plain(options))),
    rescale: onData('rescale'),
  };
}
