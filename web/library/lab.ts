// The bound laboratory's part of the library.

import { unwrap } from '../shared/answer';
import { flatData, plain } from '../shared/arguments';
import type { Solvers } from '../shared/solvers';
import type { Laboratory } from './lab-types';

export function laboratory(solvers: () => Solvers): Laboratory {
  const data = (value: unknown) => flatData(solvers(), value);
  return {
    bound: (d, options) => unwrap(solvers().bound(data(d), plain(options))),
    proof: (d, options) => unwrap(solvers().proof(data(d), plain(options))),
    shuffles: (d, options) => unwrap(solvers().shuffles(data(d), plain(options))),
    adversary: (d, options) => unwrap(solvers().adversary(data(d), plain(options))),
    orders: (d, options) => unwrap(solvers().orders(data(d), plain(options))),
    cycle: (d, options) => unwrap(solvers().cycle(data(d), plain(options))),
    sweep: (options) => unwrap(solvers().sweep(plain(options))),
    rescale: (d, options) => unwrap(solvers().rescale(data(d), plain(options))),
  };
}
