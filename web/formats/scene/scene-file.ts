// The envelope of a scene: JSON, its format and its version. The playground checks what is inside.
import { isObject } from '../../shared/arguments';
import { NovikoffError } from '../../shared/error';
import { LIMITS } from '../data/limits';
import { toText } from '../data/text/decode';
import type { FlatSceneData, Scene, SceneData } from './types';

/** A scene has the lowest version that holds it, so that earlier releases open all that they can. */
export const ENVELOPE = { format: 'novikoff-scene', version: 1 } as const;
// Format 2 adds `names.layout`.
/** Format 3 adds `pinned`, `settings.featureMap`, `view.space` and `view.sideBySide`; and 4, `view.exact` and `view.practice`. */
export const HOMEWORK_VERSION = 4;
/** Format 5 adds many classes, missing values, `test`, `validation`, and the settings and views that go with them. */
export const CLASSES_VERSION = 5;
/** Format 6 adds `experiments`, the shape `target`, five learners, and the settings and views that go with them. */
export const EXPERIMENTS_VERSION = 6;
export const LATEST_VERSION = EXPERIMENTS_VERSION;

/** One comma for each value, label and pick of the largest scene, and plenty for the rest. */
const MOST_COMMAS = LIMITS.values + 4 * LIMITS.points;

export function rowsOf({ x, y, features, ...extras }: FlatSceneData): SceneData {
  const rows = Array.from(y, (_, i) => [...x.subarray(i * features, (i + 1) * features)]);
  return { features, x: rows, y: [...y], ...extras };
}

export const startOf = (input: Uint8Array | string): string =>
  typeof input === 'string' ? input.slice(0, 200) : new TextDecoder().decode(input.subarray(0, 200));

/** JSON starts with a brace, and no table does. */
export const isJson = (input: Uint8Array | string): boolean => /^\s*\{/.test(startOf(input));

export function parseScene(input: Uint8Array | string): unknown {
  const text = toText(input);
  // Every value may be listed again as missing, and every point as a test point.
  const most =
    MOST_COMMAS + (text.includes('"missing"') ? LIMITS.values : 0) + (text.includes('"test"') ? LIMITS.points : 0);
  for (let at = text.indexOf(','), commas = 0; at >= 0; at = text.indexOf(',', at + 1)) {
    if (++commas > most) throw new NovikoffError('limit', 'The limit is 20,000,000 values (points × features).');
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new NovikoffError('data', 'The scene is damaged: it is not complete JSON.');
  }
}

/** What is inside the envelope. The playground migrates it by its version. */
export function contentsOf(scene: unknown): Omit<Scene, 'format'> {
  const { format, version, ...contents } = (typeof scene === 'object' ? { ...scene } : {}) as Record<string, unknown>;
  if (format === 'novikoff-model') {
    throw new NovikoffError('data', 'This is a model, and not a scene. The command line predicts with it.');
  }
  if (format !== ENVELOPE.format) throw new NovikoffError('data', 'This is not a Novikoff scene.');
  if (typeof version === 'number' && version > LATEST_VERSION) {
    throw new NovikoffError('data', 'This scene was saved by a newer Novikoff. Open it there, or update this one.');
  }
  if (!Number.isInteger(version) || (version as number) < ENVELOPE.version)
    throw new NovikoffError('data', 'The scene is damaged: it has no version.');
  if (!('data' in contents || contents.preset || contents.recipe)) {
    throw new NovikoffError('data', 'The scene is damaged: it has no points.');
  }
  return { ...contents, version: version as number };
}

/** A scene or its settings as JSON, whatever form their lists of numbers are in. */
export const sceneText = (value: unknown): string =>
  JSON.stringify(value, (_, field) => {
    if (ArrayBuffer.isView(field)) return Array.from(field as Float64Array);
    return field === Number.POSITIVE_INFINITY ? 'Infinity' : field;
  });

/** A copy with nothing of the caller's code in it, and its lists of numbers in the form that the module reads. */
export function forModule(value: unknown): unknown {
  const isNumbers = (field: unknown): field is number[] =>
    Array.isArray(field) && field.every((item) => typeof item === 'number');
  // Several times as quick as a reviver, on thousands of names.
  const typed = (field: unknown): unknown => {
    if (isNumbers(field)) return new Float64Array(field);
    if (Array.isArray(field)) return field.map(typed);
    if (!isObject(field)) return field;
    return Object.fromEntries(Object.entries(field).map(([key, each]) => [key, typed(each)]));
  };
  try {
    return typed(JSON.parse(sceneText(value)));
  } catch {
    throw new NovikoffError('data', 'A scene and its settings must be plain JSON values.');
  }
}
