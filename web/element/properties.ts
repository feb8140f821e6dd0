// Each attribute is a property too. Vue and React set the property wherever there is one, and hand it any kind of value.
import { sceneText } from '../formats/scene/scene-file';
import type { Scene, SceneList, Settings } from '../formats/scene/types';
import { ADJUSTMENTS, APPEARANCE, PARTS, SOURCES } from './attribute-names';

type Words = readonly string[];

/** What a property takes besides its attribute's text. */
interface Values {
  scene: Scene | SceneList;
  src: URL;
  /** Each row is a point's coordinates, and then its label. */
  points: readonly (readonly number[])[];
  preset: never;
  label: number;
  positive: number;
  negative: number;
  encoding: never;
  oneHot: Words;
  fillMissing: boolean;
  skipInvalid: boolean;
  features: Words;
  separator: never;
  decimal: never;
  /** `'false'` says that there is none. */
  header: true;
  sheet: number;
  algorithm: never;
  settings: Partial<Settings>;
  tab: never;
  layers: Words;
  laboratory: never;
  view: Words;
  pinned: Partial<Settings>;
  exact: boolean;
  practice: boolean;
  scale: never;
  multiclass: never;
  loss: never;
  classWeights: Record<string, number>;
  gamma: number;
  panels: Words;
  controls: Words;
  readonly: boolean;
  edits: Words;
  theme: never;
  present: boolean;
  site: URL;
  standalone: boolean;
}

/** Reading one gives its attribute's text, or null. */
export type PlaygroundProperties = { [Name in keyof Values]: Values[Name] | string | null | undefined };

/** Every element has `lang` already. */
const ATTRIBUTES = [...SOURCES, ...ADJUSTMENTS, ...PARTS, ...APPEARANCE, 'site', 'standalone'].filter(
  (name) => name !== 'lang',
);

/** A template spells `one-hot` as the attribute does, and a script as `oneHot`. */
const spellingsOf = (name: string) => new Set([name, name.replace(/-(.)/, (_, letter) => letter.toUpperCase())]);

function textOf(name: string, value: unknown): string | null {
  if (value === true) return '';
  if (value === false || value === null || value === undefined) return null;
  if (typeof value !== 'object' || value instanceof URL) return String(value);
  if (!Array.isArray(value) || name === 'points') return sceneText(value);
  return value.length > 0 || name === 'one-hot' ? value.join() : 'none';
}

/** A name that is a method's too, as `step` is, still reads as the method. */
export function reflectAttributes(prototype: object): void {
  for (const name of ATTRIBUTES) {
    const method: unknown = Object.getOwnPropertyDescriptor(prototype, name)?.value;
    const property: PropertyDescriptor & ThisType<Element> = {
      configurable: true,
      get() {
        return method ?? this.getAttribute(name);
      },
      set(value) {
        if (method && typeof value === 'function') {
          Object.defineProperty(this, name, { value, configurable: true, writable: true });
          return;
        }
        const text = textOf(name, value);
        // A framework makes an object anew each time it renders, and that must not undo the reader's work.
        if (text === null) this.removeAttribute(name);
        else if (text !== this.getAttribute(name)) this.setAttribute(name, text);
      },
    };
    for (const spelling of spellingsOf(name)) Object.defineProperty(prototype, spelling, property);
  }
}

/** What was set before the element was defined is its own, and would hide the class's property. */
export function takeEarlyProperties(element: Element): void {
  for (const name of ATTRIBUTES.flatMap((each) => [...spellingsOf(each)])) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}
