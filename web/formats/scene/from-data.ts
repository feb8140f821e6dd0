import type { DataSet, ManyClassDataSet } from '../data/index';
import { ENVELOPE, LATEST_VERSION } from './scene-file';

/** The scene that shows a data file's points, which stay in their flat form. `source` is the file's name. */
export function sceneOfData(set: DataSet | ManyClassDataSet, source: string | undefined) {
  const { x, y, features, missing, lines, notes, ...names } = set;
  return {
    ...ENVELOPE,
    version: LATEST_VERSION,
    data: { x, y, features, missing, classCount: 'classNames' in names ? names.classNames.length : undefined },
    names: { source, ...names },
  };
}
