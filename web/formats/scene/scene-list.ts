// A list of scenes as one file or one link.
import { NovikoffError } from '../../shared/error';
import { phrase } from '../../shared/phrase';
import { contentsOf } from './scene-file';
import type { SceneList } from './types';

export type ListedScene = SceneList['scenes'][number];

const ENVELOPE = { format: 'novikoff-scene-list', version: 1 } as const;
export const MOST_SCENES = 200;

export const tooManyScenes = () => new NovikoffError('limit', phrase`A list holds ${MOST_SCENES} scenes at most.`);

export const isSceneList = (value: unknown): value is SceneList =>
  (value as SceneList | null)?.format === ENVELOPE.format;

export const listOf = (scenes: readonly ListedScene[]): SceneList => ({
  ...ENVELOPE,
  scenes: scenes.map(({ title, scene }) => ({ title, scene })),
});

/** Checks the list and each scene's envelope. The playground checks the rest of a scene as it comes to it. */
export function scenesIn({ version, scenes }: SceneList): ListedScene[] {
  if (version > ENVELOPE.version) {
    throw new NovikoffError('data', 'This scene was saved by a newer Novikoff. Open it there, or update this one.');
  }
  if (version !== ENVELOPE.version || !Array.isArray(scenes) || scenes.length === 0) {
    throw new NovikoffError('data', 'The list of scenes is damaged or empty.');
  }
  if (scenes.length > MOST_SCENES) throw tooManyScenes();
  return scenes.map((entry) => {
    contentsOf(entry?.scene);
    return { title: typeof entry.title === 'string' ? entry.title : '', scene: entry.scene };
  });
}
