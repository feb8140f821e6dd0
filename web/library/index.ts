export {
  type ClassOptions,
  type ColumnOptions,
  type DataSet,
  type Layout,
  type ManyClassDataSet,
  type ManyClassOptions,
  type Note,
  type PreparingOptions,
  ReadError,
  type ReadOptions,
  type Schema,
  type TableOptions,
  type TestSet,
  type Workbook,
} from '../formats/data/index';
export {
  type ModelToSave,
  readModel,
  type SavedClassifier,
  type SavedManyClassModel,
  type SavedModel,
} from '../formats/model/model-file';
export type * from '../homework/types';
export { type ErrorCode, NovikoffError } from '../shared/error';
export type * from '../shared/types';
export type * from '../shared/types-prediction';
export type { Novikoff } from './api';
export { readData, readPoints, readWorkbook, writeLibsvmModel, writeLibsvmRange, writeModel } from './files';
export type * from './lab-trial-types';
export type * from './lab-types';
export { load } from './methods';
export { type ScikitLearnProgram, writeScikitLearn } from './scikit-learn';
export type * from './training-types';
