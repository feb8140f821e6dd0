// The changes that a page makes to the scene, in the form that src/wasm/playground/changes.cpp reads.
import { contentsOf, forModule } from '../formats/scene/scene-file';
import type { Names, Scene } from '../formats/scene/types';
import { isList, isObject } from '../shared/arguments';

/** Flat arrays, or points that the module already holds. */
export type Points = { classCount?: number };

export interface Change {
  kind: 'open' | 'adjust' | 'points' | 'test' | 'act';
  value: unknown;
  data?: Points;
}

export type Adjustments = Pick<Scene, 'settings' | 'pinned' | 'position' | 'view'>;
export type Action = 'undo' | 'redo' | 'rewind' | 'back' | 'step' | 'end' | 'play';

/** As in src/workbench/workbench.cpp. */
const MOST_VALUES_AT_ONCE = 500_000;

/** Nothing here has been checked yet. */
export function hasManyValues(data: unknown): boolean {
  const x = isObject(data) && data.x;
  return isList(x) && x.length * (isList(x[0]) ? x[0].length : 1) > MOST_VALUES_AT_ONCE;
}

/** Many classes that have no names are called by their indices. */
function withClassNames(names: Partial<Names> | undefined, { classCount = 2 }: Points = {}) {
  if (classCount === 2 || names?.classNames !== undefined) return names;
  return { ...names, classNames: Array.from({ length: classCount }, (_, c) => String(c)) };
}

/** `points` take the place of the scene's `data`. */
export function opening(scene: unknown, points: Points | undefined): Change {
  const { data, ...rest } = contentsOf(scene);
  // Stored work has its test points' indices in the module's form already, and JSON would be slow on so many.
  const stored = rest.test?.points instanceof Float64Array ? rest.test.points : undefined;
  const test = stored ? { ...rest.test, points: [] } : rest.test;
  const named = forModule({ ...rest, test, names: withClassNames(rest.names, points) }) as { test?: object };
  return {
    kind: 'open',
    value: { ...named, ...(stored && { test: { ...named.test, points: stored } }), data: points },
  };
}

export const adjusting = (changes: Adjustments): Change => ({ kind: 'adjust', value: forModule(changes) });

export const acting = (action: Action): Change => ({ kind: 'act', value: action });

export const replacing = (data: Points, names: Partial<Names>): Change => ({
  kind: 'points',
  value: forModule(withClassNames(names, data)),
  data,
});
