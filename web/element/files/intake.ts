// Takes many points into the scene, and changes a scene that has many, without holding the page up.
import { inBlocks } from '../../formats/data/parse/progress';
import { forModule } from '../../formats/scene/scene-file';
import type { Names } from '../../formats/scene/types';
import { unwrap } from '../../shared/answer';
import { flatData, isList, type SizeCheck } from '../../shared/arguments';
import { NovikoffError } from '../../shared/error';
import { OutOfMemory } from '../../shared/memory';
import { nextTurn } from '../../shared/turns';
import type { Change, Points } from '../changes';
import type { Figure } from '../figure';
import { fetchDeferred } from '../lifecycle/deferred';
import { rowsInPiece } from './pieces';
import { inSlices, untilDone } from './slices';

export interface Slicing {
  /** Nothing changes if it is aborted meanwhile. It must abort when the figure's does. */
  signal?: AbortSignal;
  /** Hears what share of the points has been copied. */
  report?(share: number): void;
  /** Calls the function that makes the change, once that is quick. */
  around?(change: () => void): void;
}

type List = ArrayLike<unknown>;

const partOf = (list: List, from: number, to: number): List =>
  list instanceof Float64Array ? list.subarray(from, to) : Array.prototype.slice.call(list, from, to);

/** The data cannot be cut into pieces that add up to it. */
class Irregular extends Error {}

function refuse(): never {
  throw new Irregular();
}

/** At each step, a piece of the data as `flatData` takes it, or nothing yet. */
function* piecesOf(module: SizeCheck, data: unknown) {
  const { x, y, features: stated, missing, classCount, classNames } = data as Record<string, unknown>;
  if (!isList(x) || !isList(y) || !(missing === undefined || isList(missing))) return refuse();
  const features = stated ?? (isList(x[0]) ? x[0].length : undefined);
  if (typeof features !== 'number') return refuse();
  const stride = isList(x[0]) ? 1 : features;
  if (y.length === 0 || x.length !== y.length * stride) refuse();
  unwrap(module.checkSize(y.length, features));

  const rows = rowsInPiece(features);
  const places = Array.from({ length: Math.ceil(y.length / rows) }, (): number[] => []);
  const sorting = inBlocks(missing?.length ?? 0, 1, (from, to) => {
    for (const place of Array.from(partOf(missing ?? [], from, to))) {
      if (typeof place !== 'number') return refuse();
      (places[Math.floor(place / (rows * features))] ?? refuse()).push(place % (rows * features));
    }
  });
  for (const _ of sorting) yield undefined;
  for (const [k, own] of places.entries()) {
    const part = { x: partOf(x, k * rows * stride, (k + 1) * rows * stride), y: partOf(y, k * rows, (k + 1) * rows) };
    yield { ...part, features, classCount, classNames, missing: missing && own, total: y.length };
  }
}

/** Copies the data into the module, where it stays until `use` is done. */
async function withPoints(figure: Figure, data: unknown, how: Slicing, use: (points: Points) => unknown) {
  const { signal = figure.signal, report } = how;
  const { module } = figure.engine;
  await Promise.all([fetchDeferred(), nextTurn()]);
  signal.throwIfAborted();
  const held = new module.PointsInPieces();
  let points: Points = Object.assign(held, { classCount: undefined });
  try {
    let added = 0;
    await inSlices(piecesOf(module, data), signal, (piece) => {
      if (!piece) return;
      const flat = flatData(module, piece);
      unwrap(held.add(flat, piece.total));
      points.classCount = flat.classCount;
      added += flat.y.length;
      report?.(added / piece.total);
    }).catch((error) => {
      const isRefusal = error instanceof NovikoffError && !(error instanceof OutOfMemory);
      if (signal.aborted || !(isRefusal || error instanceof Irregular)) throw error;
      // The whole is refused in the right words, with places that count from its start.
      points = flatData(module, data);
    });
    await nextTurn();
    signal.throwIfAborted();
    await use(points);
  } finally {
    held.delete();
  }
}

export async function changeInSlices(figure: Figure, change: Change, how: Slicing = {}): Promise<void> {
  const { signal = figure.signal, around = (make) => make() } = how;
  const { engine, playground } = figure;
  await Promise.all([fetchDeferred(), nextTurn()]);
  signal.throwIfAborted();
  const work = new engine.module.ChangeInSlices(change);
  try {
    await untilDone(() => work.advance(playground), signal);
    await nextTurn();
    signal.throwIfAborted();
    around(() => figure.carryOut(work.apply(playground)));
  } finally {
    work.delete();
  }
}

/** For a change that brings points. */
export function bringInSlices(
  figure: Figure,
  data: unknown,
  changeFor: (points: Points) => Change,
  how: Slicing = {},
): Promise<void> {
  return withPoints(figure, data, how, (points) => changeInSlices(figure, changeFor(points), how));
}

/** The user's own points, from a file. */
export async function takeIn(figure: Figure, data: unknown, names: Partial<Names>, how: Slicing): Promise<void> {
  // Thousands of names take a while both to copy and to read, so each has a task of its own.
  await nextTurn();
  const copied = forModule(names);
  await withPoints(figure, data, how, (points) => figure.carryOut(figure.playground.importPoints(points, copied)));
  await nextTurn();
}
