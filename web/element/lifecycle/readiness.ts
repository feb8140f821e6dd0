// What a scene may need beyond the first download: the breast cancer data, and the second part of the WebAssembly.
import { isSceneList } from '../../formats/scene/scene-list';
import type { Scene } from '../../formats/scene/types';
import { asset } from './assets';
import { fetchDeferred } from './deferred';
import type { Engine } from './engine';

export const LARGE_PRESET = 'breast-cancer';

export async function fetchLargePreset({ module }: Engine): Promise<void> {
  module.supplyBreastCancer(await asset('presets/breast-cancer.csv'));
}

/** Nothing here has been checked yet. */
function scenesOf(value: unknown): (Partial<Scene> | undefined)[] {
  if (!isSceneList(value)) return [value as Scene];
  return Array.isArray(value.scenes) ? value.scenes.map((entry) => entry?.scene) : [];
}

/** A scene, or one in a list, names it and does not hold its points. */
export const needsLargePreset = (value: unknown): boolean =>
  scenesOf(value).some((scene) => scene?.preset === LARGE_PRESET && scene.data === undefined);

/** The learners, kernels and tabs whose code is in the second part. */
const DEFERRED_SETTINGS = /smo|soft-svm|adaline|voted|-perceptron|passive-aggressive|pegasos|rbf|polynomial/;
const DEFERRED_TABS: unknown[] = ['losses', 'gram', 'alpha', 'kkt'];

const showsTarget = (scene: Partial<Scene> | undefined): boolean =>
  scene?.preset === 'target' ||
  scene?.recipe?.shape === 'target' ||
  (Array.isArray(scene?.view?.layers) && scene.view.layers.includes('target'));

/** By an element's attributes. A scene's needs are found when it has been read. */
export const showsDeferred = ({
  view,
  laboratory,
  algorithm,
  settings,
  pinned,
  layers,
  tab,
}: Record<string, string | undefined>): boolean =>
  Boolean(view ?? laboratory) ||
  DEFERRED_TABS.includes(tab) ||
  Boolean(layers?.includes('target')) ||
  [algorithm, settings, pinned].some((text) => DEFERRED_SETTINGS.test(text ?? ''));

const needsDeferred = (value: unknown): boolean =>
  scenesOf(value).some(
    (scene) =>
      scene?.view?.space ||
      scene?.view?.laboratory ||
      DEFERRED_TABS.includes(scene?.view?.tab) ||
      showsTarget(scene) ||
      [scene?.settings, scene?.pinned]
        .flatMap((run) => [run?.algorithm, run?.kernel?.type])
        .some((name) => typeof name === 'string' && DEFERRED_SETTINGS.test(name)),
  );

export const needsFetching = (scene: unknown): boolean => needsLargePreset(scene) || needsDeferred(scene);

/** Gives the scene back, once it can be opened without a wait. */
export async function readyToOpen<Value>(engine: Engine, scene: Value): Promise<Value> {
  await Promise.all([needsLargePreset(scene) && fetchLargePreset(engine), needsDeferred(scene) && fetchDeferred()]);
  return scene;
}
