// The breast cancer data is a fifteenth of the whole download, so it is fetched only for a scene that needs it.
import { isSceneList } from '../../formats/scene/scene-list';
import type { Scene } from '../../formats/scene/types';
import { asset } from './assets';
import type { Engine } from './engine';

export const LARGE_PRESET = 'breast-cancer';

export async function fetchLargePreset({ module }: Engine): Promise<void> {
  module.supplyBreastCancer(await asset('presets/breast-cancer.csv'));
}

/** A scene, or one in a list, names it and does not hold its points. */
export function needsLargePreset(scene: unknown): boolean {
  if (isSceneList(scene)) return Array.isArray(scene.scenes) && scene.scenes.some((entry) => namesIt(entry?.scene));
  return namesIt(scene as Scene | undefined);
}

const namesIt = (scene: Scene | undefined) => scene?.preset === LARGE_PRESET && scene.data === undefined;

/** Gives the scene back, once it can be opened. */
export async function readyToOpen<Value>(engine: Engine, scene: Value): Promise<Value> {
  if (needsLargePreset(scene)) await fetchLargePreset(engine);
  return scene;
}
