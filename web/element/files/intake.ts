// Takes the points that the reader has made into the scene, without holding the page up.
import type { DataSet, ManyClassDataSet } from '../../formats/data/index';
import { forModule } from '../../formats/scene/scene-file';
import type { Names } from '../../formats/scene/types';
import { unwrap } from '../../shared/answer';
import { flatData } from '../../shared/arguments';
import type { Figure } from '../figure';
import { rowsInPiece } from './pieces';
import { inSlices } from './slices';

type Points = DataSet | ManyClassDataSet;

/** The reader lists missing values in rising order. */
function* piecesOf(data: Points) {
  const { x, y, features, missing } = data;
  const rows = rowsInPiece(features);
  let listed = 0;
  for (let first = 0; first < y.length; first += rows) {
    const [start, end] = [first * features, (first + rows) * features];
    const from = listed;
    while ((missing?.[listed] ?? end) < end) listed++;
    const places = missing?.slice(from, listed).map((place) => place - start);
    yield { ...data, x: x.subarray(start, end), y: y.subarray(first, first + rows), missing: places };
  }
}

/** Nothing changes if the signal is aborted meanwhile. */
export async function takeIn(
  figure: Figure,
  data: Points,
  names: Partial<Names>,
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<void> {
  const { module } = figure.engine;
  const points = new module.PointsInPieces();
  try {
    let added = 0;
    await inSlices(piecesOf(data), signal, (piece) => {
      unwrap(points.add(flatData(module, piece), data.y.length));
      added += piece.y.length;
      report(added / data.y.length);
    });
    figure.carryOut(figure.playground.importPieces(points, forModule(names)));
  } finally {
    points.delete();
  }
}
