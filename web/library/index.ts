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
export type { Novikoff } from './api';
export { readData, readPoints, readWorkbook, writeLibsvmModel, writeLibsvmRange, writeModel } from './files';
export { load } from './methods';
export { type ScikitLearnProgram, writeScikitLearn } from './scikit-learn';
export type * from './types/experiments';
export type * from './types/laboratory';
export type * from './types/training';
