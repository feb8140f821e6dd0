import { unwrap } from '../shared/answer';
import { flatData, flatModel, flatPoints, plain } from '../shared/arguments';
import { startSolvers } from '../shared/solvers';
import { LEARNERS, type LearnerMethods } from '../shared/tables';
import type { Novikoff } from './api';
import { homework } from './homework';
import { laboratory } from './lab';
import { readWasm } from './wasm-file';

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
} from '../formats/data/index';
export { readModel, type SavedModel } from '../formats/model/model-file';
export type * from '../homework/types';
export { type ErrorCode, NovikoffError } from '../shared/error';
export type * from '../shared/types';
export type * from '../shared/types-prediction';
export type { Novikoff } from './api';
export { readData, readPoints, readWorkbook, writeLibsvmModel, writeModel } from './files';
export type * from './lab-types';

/** Starts an instance of the solvers, from the `solvers.wasm` beside this script. */
export async function load(): Promise<Novikoff> {
  const solvers = startSolvers(await readWasm());
  const data = (value: unknown) => flatData(solvers(), value);
  const points = (value: unknown) => flatPoints(solvers(), value);
  const model = (value: unknown) => flatModel(solvers(), value);
  const learners = LEARNERS.map(({ method }, row) => [
    method,
    (d: unknown, options: unknown) => unwrap(solvers().train(row, data(d), plain(options))),
  ]);
  return {
    check: (d, options) => unwrap(solvers().check(data(d), plain(options))),
    ...(Object.fromEntries(learners) as unknown as LearnerMethods),
    predict: (m, p, options) => unwrap(solvers().predict(model(m), points(p), plain(options))),
    evaluate: (m, d) => unwrap(solvers().evaluate(model(m), data(d), undefined)),
    margins: (m, d) => unwrap(solvers().margins(model(m), data(d), undefined)),
    polynomial: (m) => unwrap(solvers().polynomial(model(m))),
    split: (d, options) => unwrap(solvers().split(data(d), plain(options))),
    gram: (p, options) => unwrap(solvers().gram(points(p), plain(options))),
    ...laboratory(solvers),
    ...homework(solvers),
  };
}
