// Work in the browser's storage. Each copy of the site has a database of its own, named after its path.
//
// A work is two entries, ['work', id, stamp] and ['points', id, stamp], so that a step need not write the points again.
// Every writing of the points has a new stamp, and so no scene can be read with points that are not its own.
// Many points are written as entries ['piece', id, stamp, number], and their own entry then only counts those.
import { createStore, get, promisifyRequest, update } from 'idb-keyval';
import type { FlatSceneData } from '../../formats/scene/types';
import { pagePath } from '../../site/preferences';
import { joined } from '../files/pieces';
import { isSlot, latestOwnSlot, listSlots, readSlot, removeSlot } from './slots';
import { MOST_WORKS, type WholeWork, type Work } from './work';

type Key = [part: 'work' | 'points', id: string, stamp: string];

const store = createStore(['novikoff', pagePath()].join(' '), 'work');

/** An array sorts after every string. */
const startingWith = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);

const keysOfPoints = (entries: IDBObjectStore, ...id: string[]) =>
  promisifyRequest(entries.getAllKeys(startingWith('points', ...id))) as Promise<Key[]>;

function erase(entries: IDBObjectStore, id: string): void {
  for (const part of ['work', 'points', 'piece']) entries.delete(startingWith(part, id));
}

const newestFirst = (works: Work[]) => works.sort((a, b) => b.savedAt - a.savedAt);

/** One transaction, so that a save by another tab cannot come between the stamps and their entries. */
function storedWorks(): Promise<Work[]> {
  return store('readonly', async (entries) => {
    const keys = await keysOfPoints(entries);
    return Promise.all(keys.map(([, id, stamp]) => promisifyRequest<Work>(entries.get(['work', id, stamp]))));
  });
}

export async function listWork(): Promise<Work[]> {
  return newestFirst([...(await storedWorks()), ...(await listSlots())]);
}

/** The ids of the oldest works, past the limit. The slots are not counted: they are every copy's. */
export async function surplusWork(): Promise<string[]> {
  return newestFirst(await storedWorks())
    .slice(MOST_WORKS)
    .map(({ id }) => id);
}

/** The id of the work that a new tab starts on. */
export async function latestOwnWork(): Promise<string | undefined> {
  return newestFirst(await storedWorks()).find((work) => !work.fromLink)?.id ?? latestOwnSlot();
}

/** Without a `stamp`, it can be read but not saved to. */
export function readWork(id: string): Promise<(WholeWork & { stamp?: string }) | undefined> {
  if (isSlot(id)) return readSlot(id);
  return store('readonly', async (entries) => {
    const [[, , stamp] = []] = await keysOfPoints(entries, id);
    if (stamp === undefined) return undefined;
    const [work, data] = await Promise.all(
      ['work', 'points'].map((part) => promisifyRequest(entries.get([part, id, stamp]))),
    );
    if (data.pieces === undefined) return { ...work, data, stamp };
    const read = (k: number) => promisifyRequest(entries.get(['piece', id, stamp, k]));
    return { ...work, data: await joined(data.pieces, work.points, read), stamp };
  });
}

/** Copies of some points, as so many pieces. */
export interface Pieces {
  count: number;
  at(index: number): FlatSceneData;
}

/** `points` may be left out if they were written with this stamp before. False if they turn out not to be there. */
export function writeWork(work: Work, stamp: string, points?: Pieces): Promise<boolean> {
  return store('readwrite', async (entries) => {
    const { transaction } = entries;
    try {
      if (points) {
        erase(entries, work.id);
        const pieces = points.count > 1 ? points.count : 0;
        entries.put(pieces ? { pieces } : points.at(0), ['points', work.id, stamp]);
        // Each waits for the last, and so is a task of its own.
        for (let k = 0; k < pieces; k++)
          await promisifyRequest(entries.put(points.at(k), ['piece', work.id, stamp, k]));
      }
      entries.put(work, ['work', work.id, stamp]);
    } catch (error) {
      transaction.abort(); // or what came before the failure would be committed
      throw error;
    }
    const found = entries.count(['points', work.id, stamp]);
    transaction.commit(); // it then ends even if the page is closing
    await promisifyRequest(transaction);
    return found.result > 0;
  });
}

export function removeWork(id: string): Promise<void> {
  if (isSlot(id)) return removeSlot(id);
  return store('readwrite', (entries) => {
    erase(entries, id);
    return promisifyRequest(entries.transaction);
  });
}

/** The key of the user's list of scenes, with its format's version. */
const SCENE_LIST = ['scenes', 1];

export const readSceneList = <Entry>(): Promise<Entry[] | undefined> => get(SCENE_LIST, store);

/** In one transaction, so that no change by another tab is lost. Gives the list as it then is. */
export async function changeSceneList<Entry>(changed: (entries: Entry[]) => Entry[]): Promise<Entry[]> {
  let entries: Entry[] = [];
  const change = (before: Entry[] = []) => {
    entries = changed(before);
    return entries;
  };
  await update(SCENE_LIST, change, store);
  return entries;
}

/** Opens the database ahead of time: a page that is closing cannot wait for that. */
export const connectStorage = (): Promise<void> => store('readonly', () => {});
