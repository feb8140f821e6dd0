// Searches a grid on several threads. Every cell has the same folds, so their number does not change the result.
import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { settingsAt } from '../library/training';
import type { Cell, GridPoint, Settings, TuneOptions, Tuning } from '../library/training-types';
import { load } from '../library/worker/index';
import { NovikoffError } from '../shared/error';
import type { Library, TrainingSet } from './training';
import type { Watched } from './watch';

/** Each thread has its own copy of the points, and up to 128 MB of kernel values. */
export const USUAL_JOBS = 8;
/** In seconds. A search that takes less is not worth starting threads for, unless they were asked for. */
const HEAD_START = 0.3;

const inGridOrder = (a: Cell, b: Cell) => (a.C ?? 0) - (b.C ?? 0) || (a.gamma ?? 0) - (b.gamma ?? 0);

function tuningOf(cells: Cell[], pending: GridPoint[], settings: Settings): Tuning {
  cells.sort(inGridOrder);
  const better = (found: Cell | null, cell: Cell) => ((cell.accuracy ?? -1) > (found?.accuracy ?? -1) ? cell : found);
  const best = cells.reduce(better, null);
  return { complete: pending.length === 0, cells, best, pending, settings: best && settingsAt(settings, best) };
}

export async function search(
  nk: Library,
  data: TrainingSet,
  settings: Settings,
  { jobs: asked, onProgress, ...options }: TuneOptions & Watched & { jobs?: number },
): Promise<Tuning> {
  const jobs = asked ?? Math.min(availableParallelism(), USUAL_JOBS);
  if (jobs === 1) return nk.tune(data, settings, { ...options, onProgress });
  const begun = await nk.tune(data, settings, { ...options, timeLimit: asked ? Number.MIN_VALUE : HEAD_START });
  if (begun.complete || options.signal.aborted) return begun;

  const { cells, pending } = begun;
  const shares = new Map<GridPoint, number>();
  const [before, all] = [cells.length, cells.length + pending.length];
  const tell = (point: GridPoint, share: number) =>
    onProgress([...shares.set(point, share).values()].reduce((sum, each) => sum + each, before) / all);
  const done = new Set<GridPoint>();
  const failure = new AbortController();
  options.signal.addEventListener('abort', () => failure.abort());
  const { signal } = failure;
  setMaxListeners(0, signal);
  const queue = pending.values();
  let fault: unknown;

  const work = async () => {
    const worker = await load();
    for (const point of queue) {
      if (signal.aborted) break;
      const grid = Object.fromEntries(Object.entries(point).map(([key, value]) => [key, [value]]));
      try {
        const one = { ...options, signal, grid, onProgress: (share: number) => tell(point, share) };
        cells.push(...(await worker.tune(data, settings, one)).cells);
      } catch (error) {
        if (!(error instanceof NovikoffError && error.code === 'data')) {
          failure.abort(error);
          break;
        }
        fault ??= error; // some fold has no model
        cells.push({ ...point, accuracy: null, converged: false });
      }
      done.add(point);
    }
    worker.close();
  };
  await Promise.all(Array.from({ length: Math.min(jobs, pending.length) }, work));
  if (!options.signal.aborted) signal.throwIfAborted();
  const result = tuningOf(
    cells,
    pending.filter((point) => !done.has(point)),
    settings,
  );
  if (result.complete && !result.best) throw fault;
  return result;
}
