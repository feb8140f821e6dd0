// A piece of work, as the browser keeps it: one data set, with its edits, its settings and its step.
import type { FlatSceneData, Scene } from '../../formats/scene/types';

/** Past this many, the oldest work that no tab shows makes way. */
export const MOST_WORKS = 100;

/** Users have stored these: a field never changes its name or its meaning. */
export interface Work {
  version: 1;
  id: string;
  /** In ms since 1970. */
  savedAt: number;
  points: number;
  features: number;
  /** The preset that it began as, if it did. */
  startedFrom: string | undefined;
  /** The points or the settings have changed since the data came. */
  edited: boolean;
  /** It is the scene of a link in the address, so it is not where a new tab starts. */
  fromLink: boolean;
  /** It was turned to in a list of scenes, which has it too. */
  fromList?: boolean;
  /** Without its points. `test.points` may be a Float64Array. */
  scene: Scene;
}

export interface WholeWork extends Work {
  data: FlatSceneData;
}

/** The storage copies a typed array at once, and a plain one a number at a time. */
export const forStorage = ({ test, ...scene }: Scene): Scene =>
  ({ ...scene, ...(test && { test: { ...test, points: new Float64Array(test.points) } }) }) as Scene;

export const newId = (): string => `${Date.now()}-${Math.random().toString(36).slice(2, 10)}`;

/** A preset, a generator or a listed scene that was only chosen, or an empty plot. */
export const holdsNothingMade = ({ edited, scene, points, fromList }: Work): boolean =>
  !edited && (Boolean(scene.preset || scene.recipe || fromList) || points === 0);
