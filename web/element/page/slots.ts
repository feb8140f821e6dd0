// The autosaves of version 0.1.0, which had a slot for each tab in one database for the whole origin.
//
// Nothing tells which copy of the site wrote a slot, so every copy offers them all, and none writes to them: the first
// change saves the work anew, in that copy's own database.
import { createStore, delMany, get, getMany, keys } from 'idb-keyval';
import type { WholeWork, Work } from './work';

const store = createStore('novikoff', 'autosave');

/** A slot's id as a work is the key of its scene. */
const PREFIX = 'scene/';
const keysOf = (id: string) => [id, id.replace(PREFIX, 'points/')];

export const isSlot = (id: string): boolean => id.startsWith(PREFIX);
const idOf = (slot: string | undefined) => slot && PREFIX + slot;

/** The slot of a tab that was open before the site was updated. */
export const slotOfTab = (): string | undefined => idOf(history.state?.novikoffSlot);
export const latestOwnSlot = async (): Promise<string | undefined> => idOf(await get('own', store));

export async function readSlot(id: string): Promise<WholeWork | undefined> {
  const [scene, data] = await getMany(keysOf(id), store);
  if (!scene || !data) return undefined;
  return {
    version: 1,
    id,
    savedAt: Number.parseInt(id.slice(PREFIX.length), 10), // of its first save, the only time that a slot has
    points: data.y.length,
    features: data.features,
    startedFrom: scene.preset,
    edited: true,
    fromLink: false,
    scene,
    data,
  };
}

export async function listSlots(): Promise<Work[]> {
  const works: Work[] = [];
  // One at a time, and without its points, which may be many.
  for (const id of (await keys<string>(store)).filter(isSlot)) {
    const { data, ...work } = (await readSlot(id)) ?? {};
    if (data) works.push(work as Work);
  }
  return works;
}

export const removeSlot = (id: string): Promise<void> => delMany(keysOf(id), store);
