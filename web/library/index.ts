import type { Novikoff } from './api';
import { flatData, flatModel, flatPoints, plain } from './arguments';
import { startSolvers } from './instance';
import { laboratory } from './lab';
import { unwrap } from './solvers';

export { readModel, type SavedModel } from '../model/model-file';
export {
  type ClassOptions,
  type ColumnOptions,
  type DataSet,
  type Layout,
  type Note,
  ReadError,
  type ReadOptions,
  type Schema,
  type TableOptions,
  type TestSet,
  type Workbook,
} from '../read/index';
export type { Novikoff } from './api';
export { type ErrorCode, NovikoffError } from './error';
export { readData, readPoints, readWorkbook, writeLibsvmModel, writeModel } from './files';
export type * from './lab-types';
export type * from './types';
export type * from './types-prediction';

/** Starts an instance of the solvers, from the `solvers.wasm` beside this script. */
export async function load(): Promise<Novikoff> {
  const solvers = await startSolvers();
  const data = (value: unknown) => flatData(solvers(), value);
  const points = (value: unknown) => flatPoints(solvers(), value);
  const model = (value: unknown) => flatModel(solvers(), value);
  return {
    check: (d, options) => unwrap(solvers().check(data(d), plain(options))),
    perceptron: (d, options) => unwrap(solvers().perceptron(data(d), plain(options))),
    dualPerceptron: (d, options) => unwrap(solvers().dualPerceptron(data(d), plain(options))),
    pocket: (d, options) => unwrap(solvers().pocket(data(d), plain(options))),
    averaged: (d, options) => unwrap(solvers().averaged(data(d), plain(options))),
    maxMargin: (d, options) => unwrap(solvers().maxMargin(data(d), plain(options))),
    smo: (d, options) => unwrap(solvers().smo(data(d), plain(options))),
    predict: (m, p, options) => unwrap(solvers().predict(model(m), points(p), plain(options))),
    evaluate: (m, d) => unwrap(solvers().evaluate(model(m), data(d), undefined)),
    margins: (m, d) => unwrap(solvers().margins(model(m), data(d), undefined)),
    split: (d, options) => unwrap(solvers().split(data(d), plain(options))),
    gram: (p, options) => unwrap(solvers().gram(points(p), plain(options))),
    ...laboratory(solvers),
  };
}
