// Scenes kept in the browser. Each tab has a slot of its own, so that no tab and no link overwrites another's work.
import { createStore, get, getMany, keys, promisifyRequest } from 'idb-keyval';
import type { FlatPoints, Scene } from '../../scene/types';

const MOST_SLOTS = 8;
/** Names the slot with the user's own latest work. */
const OWN = 'own';

const store = createStore('novikoff', 'autosave');

/** Slots sort by age. */
export const newSlot = (): string => `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

export const ownSlot = (): Promise<string | undefined> => get(OWN, store);

export async function readSlot(slot: string): Promise<unknown> {
  const [scene, data] = await getMany([`scene/${slot}`, `points/${slot}`], store);
  return scene && data && { ...scene, data };
}

/** `points` may be left out if the slot has them already. */
export function writeSlot(slot: string, own: boolean, scene: Scene, points?: FlatPoints): Promise<void> {
  return store('readwrite', (entries) => {
    entries.put(scene, `scene/${slot}`);
    if (points) entries.put(points, `points/${slot}`);
    if (own) entries.put(slot, OWN);
    entries.transaction.commit(); // it then ends even if the page is closing
    return promisifyRequest(entries.transaction);
  });
}

export async function dropOldSlots(): Promise<void> {
  const [names, own] = await Promise.all([keys<string>(store), ownSlot()]);
  const slots = names.filter((name) => name.startsWith('scene/')).map((name) => name.slice('scene/'.length));
  await store('readwrite', (entries) => {
    for (const slot of slots.slice(0, -MOST_SLOTS).filter((slot) => slot !== own)) {
      for (const part of ['scene', 'points']) entries.delete(`${part}/${slot}`);
    }
    return promisifyRequest(entries.transaction);
  });
}
