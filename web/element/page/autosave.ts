// Saves the figure's work as it changes. Each data set is a work of its own, so new data never replaces a save.

import { ENVELOPE } from '../../formats/scene/scene-file';
import { OutOfMemory } from '../../shared/memory';
import type { Figure, Status } from '../figure';
import { readyToOpen } from '../lifecycle/readiness';
import { OpenWork } from './open-work';
import { Ownership } from './ownership';
import { readWork, removeWork, surplusWork } from './storage';
import type { Place, Tab } from './tab';

/** The least time between two saves of the step, in ms, while a run plays. */
const BUSY_INTERVAL = 1000;

const isSeeking = ({ busy, step }: Status) => busy && step === null;

export function warnOfStorage(figure: Figure): void {
  figure.notify(
    figure.say(
      "The browser's storage is full or blocked, so this work will not outlast the page. In File, save the scene, or remove some recent work.",
    ),
  );
}

export class Autosave {
  readonly #ownership: Ownership;
  /** By the id of their data, so that undo leads back to the same work. */
  readonly #works = new Map<number, OpenWork>();
  #status!: Status;
  /** The status at the last save, or when the scene was opened: a scene that was only opened is nobody's work. */
  #saved!: Status;
  #savedAt = 0;
  /** The run is still on its way to the step at which it was opened. */
  #arriving = false;
  #opening = false;

  constructor(
    private readonly figure: Figure,
    private readonly tab: Tab,
  ) {
    this.#ownership = new Ownership(figure.signal);
    figure.listen((status) => this.#hear(status));
    document.addEventListener('visibilitychange', () => this.flush(), { signal: figure.signal });
    window.addEventListener('beforeunload', (event) => this.#wouldLoseWork() && event.preventDefault(), {
      signal: figure.signal,
    });
    this.begin(() => figure.refresh());
  }

  /** The id of the work on the screen, if it is stored. */
  get currentId(): string | undefined {
    return this.#current?.stored?.id;
  }

  /** Calls `open`, which shows a scene that is not to be saved until it changes. */
  begin(open: () => void, work?: OpenWork): void {
    const left = this.#current;
    this.#opening = true;
    try {
      open();
    } finally {
      this.#opening = false;
    }
    this.#works.set(this.#status.dataId, work ?? this.#newWork(this.tab.link !== undefined));
    [this.#saved, this.#arriving] = [this.#status, isSeeking(this.#status)];
    this.#switchFrom(left);
  }

  /** The same for a scene of a list, so that rehearsing a lecture does not fill the recent work. */
  beginFromList(open: () => void, place: Place): void {
    this.flush();
    this.begin(open);
    if (this.#current) this.#current.origin.fromList = true;
    this.tab.rememberPlace(place);
  }

  /** Reads a stored work, and gives a function that shows it. Undefined if there is no such work. */
  async fetch(id: string): Promise<((signal?: AbortSignal) => Promise<void>) | undefined> {
    // The lock comes first, so that no other page writes after the reading.
    const known = this.#storedAs(id);
    const ours = await this.#ownership.claim(id);
    const found = await readWork(id);
    if (!known && !found?.stamp) this.#ownership.release(id);
    if (!found) return undefined;
    const { data, stamp, ...stored } = found;
    const { figure } = this;
    await readyToOpen(figure.engine, { ...stored.scene, data });
    return async (signal = figure.signal) => {
      const work = known ?? new OpenWork(this.#ownership, stored);
      const asThatWork = (open: () => void) => {
        work.stored = stored;
        this.begin(open, work);
        if (ours && stamp) work.takeOver(id, this.#status.pointsRevision, stamp);
      };
      try {
        await figure.openSoon({ ...stored.scene, data }, { signal, around: asThatWork });
      } catch (error) {
        if (error instanceof OutOfMemory || signal.aborted) throw error;
        // Version 0.1.0 could save one tab's scene with another's points, which are still worth having.
        await figure.openSoon({ ...ENVELOPE, data }, { signal, around: (open) => this.begin(open) });
        figure.notify(figure.say('Only the points of this work could be opened. {}', figure.explain(error)));
      }
      this.tab.remember(id);
    };
  }

  /** False if another tab shows it. */
  async remove(id: string): Promise<boolean> {
    if ((await this.#ownership.shownElsewhere())?.includes(id)) return false;
    await this.#drop(id);
    this.flush(); // there may be room now for a save that failed
    return true;
  }

  /** Saves whatever is not yet saved. */
  flush(): void {
    if (this.#changed('sceneRevision') || this.#changed('viewStateRevision') || this.#current?.failed) this.#save();
  }

  get #current(): OpenWork | undefined {
    return this.#works.get(this.#status?.dataId);
  }

  #changed(part: 'dataId' | 'sceneRevision' | 'viewStateRevision'): boolean {
    return this.#status[part] !== this.#saved[part];
  }

  #newWork(fromLink: boolean): OpenWork {
    const startedFrom = this.figure.state.preset ?? undefined;
    return new OpenWork(this.#ownership, { startedFrom, edited: false, fromLink });
  }

  #hear(status: Status): void {
    const [before, previous] = [this.#status, this.#current];
    this.#status = status;
    if (this.#opening) return;
    const work = this.#current ?? this.#newWork(false);
    this.#works.set(status.dataId, work);
    if (work !== previous) this.#switchFrom(previous);
    else if (status.sceneRevision !== before.sceneRevision) work.origin.edited = true;

    if (this.#arriving) this.#saved = { ...this.#saved, viewStateRevision: status.viewStateRevision };
    this.#arriving &&= isSeeking(status);
    if (status.pressed) return;
    const stepWaits =
      work.failed || ((status.playing || isSeeking(status)) && performance.now() < this.#savedAt + BUSY_INTERVAL);
    if (this.#changed('dataId') || this.#changed('sceneRevision') || (this.#changed('viewStateRevision') && !stepWaits))
      this.#save();
  }

  async #save(): Promise<void> {
    const work = this.#current;
    if (!work || this.figure.signal.aborted) return;
    const isNew = !work.owned;
    [this.#saved, this.#savedAt] = [this.#status, performance.now()];
    try {
      const saving = work.save(this.figure, this.#status);
      if (work.stored) this.tab.remember(work.stored.id);
      this.#ownership.show(this.currentId);
      const whole = await saving;
      work.failed = false;
      if (isNew) this.#tidy(surplusWork);
      if (!whole && work === this.#current) await this.#save();
    } catch {
      const warned = work.failed;
      work.failed = true;
      if (!warned) warnOfStorage(this.figure);
    }
  }

  #wouldLoseWork(): boolean {
    return [...this.#works.values()].some((work) => work.unsaved && !work.holdsNothingMade);
  }

  #switchFrom(left: OpenWork | undefined): void {
    this.#ownership.show(this.currentId);
    // Looking through the presets must not fill the list.
    const id = left?.owned && left.holdsNothingMade ? left.stored?.id : undefined;
    if (id) this.#tidy(async () => [id], []);
  }

  /** Removes those works that no tab shows. Where that is not known, it takes `shownIfUnknown`, or removes none. */
  async #tidy(unwanted: () => Promise<string[]>, shownIfUnknown?: string[]): Promise<void> {
    try {
      const ids = await unwanted();
      const shown = (await this.#ownership.shownElsewhere()) ?? shownIfUnknown ?? ids;
      for (const id of ids) if (id !== this.currentId && !shown.includes(id)) await this.#drop(id);
    } catch {
      // They then stay in the list.
    }
  }

  /** Undo may still lead back to the work, which is then saved anew. */
  #drop(id: string): Promise<void> {
    this.#storedAs(id)?.disown();
    this.#ownership.release(id);
    return removeWork(id);
  }

  #storedAs(id: string): OpenWork | undefined {
    return [...this.#works.values()].find((work) => work.owned && work.stored?.id === id);
  }
}
