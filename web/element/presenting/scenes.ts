// The list of scenes that a figure moves through: the user's own, or for a time one from a file or a link.
import { type ListedScene, MOST_SCENES, scenesIn, tooManyScenes } from '../../formats/scene/scene-list';
import type { SceneList } from '../../formats/scene/types';
import { NovikoffError } from '../../shared/error';
import type { Figure } from '../figure';
import { fetchLargePreset, needsLargePreset } from '../lifecycle/readiness';
import { changeSceneList, readSceneList } from '../page/storage';
import { newId } from '../page/work';

/** The id tells a scene from the others while two tabs change the list. */
export type Entry = ListedScene & { id: string };

interface Lists {
  own: Entry[];
  borrowed?: Entry[];
  /** The id of the scene that was last turned to. */
  shown?: string;
}

/** They outlast an element's removal from its page, as its scene does. */
const listsOf = new WeakMap<Element, Lists>();

export const entryOf = ({ title, scene }: ListedScene): Entry => ({ title, scene, id: newId() });

export class Scenes {
  readonly #lists: Lists;
  /** The user's own list is in the browser's storage. */
  #stored = false;

  constructor(private readonly figure: Figure) {
    this.#lists = listsOf.get(figure.root.host) ?? { own: [] };
    listsOf.set(figure.root.host, this.#lists);
    this.#tellModule();
  }

  get entries(): readonly Entry[] {
    return this.#lists.borrowed ?? this.#lists.own;
  }

  get isBorrowed(): boolean {
    return this.#lists.borrowed !== undefined;
  }

  get isStored(): boolean {
    return this.#stored;
  }

  /** −1 until one has been turned to. */
  get index(): number {
    return this.entries.findIndex(({ id }) => id === this.#lists.shown);
  }

  /** Only a whole page keeps its list. */
  async load(): Promise<void> {
    this.#lists.own = (await readSceneList<Entry>()) ?? [];
    this.#stored = true;
    this.#tell();
    if (this.#lists.own.some(({ scene }) => needsLargePreset(scene))) await fetchLargePreset(this.figure.engine);
  }

  /** Shows another's list in place of the user's own, which is left as it is. A refusal changes nothing. */
  borrow(list: SceneList, { showFirst = true } = {}): void {
    const entries = scenesIn(list).map(entryOf);
    if (showFirst) this.#open(entries, 0);
    this.#lists.borrowed = entries;
    this.#tell();
  }

  giveBack(): void {
    this.#lists.borrowed = undefined;
    this.#tell();
  }

  show(index: number): void {
    this.#open(this.entries, index);
    this.#tell();
  }

  /** Takes what is on the screen for that scene, as it has been changed since. */
  standAt(index: number): void {
    this.#lists.shown = this.entries[index]?.id;
    this.#tell();
  }

  /** Past either end, nothing happens. A scene that cannot be opened is passed over at the next turn. */
  turn(by: 1 | -1): void {
    const index = this.index + by;
    if (!this.entries[index]) return;
    this.standAt(index);
    this.show(index);
  }

  /** Changes the user's own list, as the storage has it now. False if the change could not be stored. */
  async change(changed: (entries: Entry[]) => Entry[]): Promise<boolean> {
    const here = changed(this.#lists.own);
    if (here.length > MOST_SCENES) throw tooManyScenes();
    const wasStored = this.#stored;
    const stored = wasStored ? await changeSceneList(changed).catch(() => undefined) : undefined;
    this.#stored = stored !== undefined;
    this.#lists.own = stored ?? here;
    this.#tell();
    return this.#stored || !wasStored;
  }

  #open(entries: readonly Entry[], index: number): void {
    const entry = entries[index];
    if (!entry) throw new NovikoffError('option', 'The list has no such scene.');
    const open = () => this.figure.open(entry.scene);
    if (this.figure.autosave) this.figure.autosave.beginFromList(open, { index, title: entry.title });
    else open();
    this.#lists.shown = entry.id;
  }

  #tellModule(): void {
    const { figure, entries, index } = this;
    figure.playground.setSceneList(entries.length, index + 1, entries[index]?.title ?? '');
  }

  #tell(): void {
    if (this.figure.signal.aborted) return;
    this.#tellModule();
    this.figure.surface.wake();
  }
}
