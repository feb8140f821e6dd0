// One running playground: its engine, its canvas and its language.

import { CLASSES_VERSION, contentsOf, ENVELOPE, EXPERIMENTS_VERSION, rowsOf } from '../formats/scene/scene-file';
import { isSceneList } from '../formats/scene/scene-list';
import type { FlatSceneData, Names, Scene, Settings } from '../formats/scene/types';
import { type Answer, unwrap } from '../shared/answer';
import { flatData } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import { Surface } from './canvas/surface';
import {
  type Adjustments,
  acting,
  adjusting,
  type Change,
  hasManyValues,
  opening,
  type Points,
  replacing,
} from './changes';
import type { Slicing } from './files/intake';
import type { Language } from './language/language';
import { ENGLISH, type Wording } from './language/wording';
import type { Engine, Playground } from './lifecycle/engine';
import type { Autosave } from './page/autosave';
import { PendingChanges } from './pending-changes';
import { Scenes } from './presenting/scenes';
import type { PlaygroundState } from './types';

/** What the playground tells after each input and each frame. A revision goes up when its part changes. */
export interface Status {
  /** The same while the points are edited, and another when other data takes their place. Undo brings it back. */
  dataId: number;
  pointsRevision: number;
  sceneRevision: number;
  /** Of the position in the run, and the view. */
  viewStateRevision: number;
  /** Of what the fractions and the student's attempt are about. */
  homeworkRevision: number;
  exact: boolean;
  /** The question that is asked, or nothing. */
  practice: string;
  /** Null while the run is on its way there. */
  step: number | null;
  ended: boolean;
  busy: boolean;
  /** Some of the work has parts that a worker could take. */
  hasPartsToSpare: boolean;
  playing: boolean;
  pressed: boolean;
  dark: boolean;
  textScale: number;
  /** What the user has folded and resized. */
  arrangement: string;
  notice: string;
  hostRequests: string[];
}

const intake = () => import('./files/intake');

export class Figure {
  readonly playground: Playground;
  readonly surface: Surface;
  readonly scenes: Scenes;
  readonly pending = new PendingChanges();
  wording = ENGLISH;
  /** Goes up when the page shows or hides a panel or a control. */
  partsRevision = 0;
  /** Only a whole page keeps its work. */
  autosave: Autosave | undefined;
  /** Resolves when the fractions, or the start of practice, have been worked out. */
  homework: Promise<void> | undefined;
  homeworkRevision = 0;

  readonly #controller = new AbortController();
  readonly #listeners = new Set<(status: Status) => void>();
  /** The last revision of the scene whose results were all worked out. */
  #soundRevision: number | undefined;

  constructor(
    readonly engine: Engine,
    readonly root: ShadowRoot,
    lacksWebGl: () => void,
  ) {
    this.playground = engine.playground;
    this.surface = new Surface(engine, { afterWork: () => this.#publishStatus(), lacksWebGl }, this.signal);
    this.scenes = new Scenes(this);
  }

  /** Aborted when the figure ends, and its playground may no longer be called. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Rejects whatever waits for results. */
  abandon(reason: Error): void {
    this.#controller.abort(reason);
  }

  end(): void {
    this.abandon(new Error('The playground was removed from its page.'));
    this.#listeners.clear();
    this.playground.delete();
  }

  get language(): Language {
    return this.wording.language;
  }

  speak(wording: Wording): void {
    this.wording = wording;
    this.engine.module.setLanguage([...wording.catalogue], ...wording.fonts);
    this.notify(''); // it may be in the other language
  }

  readonly say = (pattern: string, ...parts: (string | number)[]): string => this.wording.say(pattern, ...parts);

  /** A failure in words for the user. */
  explain(error: unknown): string {
    if (error instanceof NovikoffError) return error.in(this.wording.translate);
    return error instanceof Error ? error.message : String(error);
  }

  notify(words: string): void {
    if (this.signal.aborted) return;
    this.playground.notify(words);
    this.refresh();
  }

  /** Does something that the user asked for, and shows them its failure. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.notify(this.explain(error));
    }
  }

  listen(listener: (status: Status) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Call after anything is done to the playground. */
  refresh(): void {
    this.surface.wake();
    this.#publishStatus();
  }

  #publishStatus(): void {
    if (this.signal.aborted) return;
    const status: Status = this.playground.status();
    if (!status.busy) this.#soundRevision = status.sceneRevision;
    this.homeworkRevision = status.homeworkRevision;
    for (const listener of this.#listeners) listener(status);
  }

  /** Takes the module's answer to a command, and starts on what follows from it. */
  carryOut(answer: Answer): void {
    unwrap(answer);
    this.playground.notify('');
    this.playground.advance();
    this.refresh();
  }

  get state(): Readonly<PlaygroundState> {
    return Object.freeze(this.playground.state());
  }

  /** The state, once everything is worked out. */
  settled(): Promise<PlaygroundState> {
    return new Promise((resolve, reject) => {
      const ended = () => reject(this.signal.reason);
      if (this.signal.aborted) return ended();
      const stop = this.listen(({ busy }) => {
        if (busy) return;
        stop();
        this.signal.removeEventListener('abort', ended);
        resolve(this.state);
      });
      this.signal.addEventListener('abort', ended);
      this.#publishStatus();
    });
  }

  points(first = 0, most = 2 ** 31): FlatSceneData {
    return this.playground.points(first, most);
  }

  sceneWithoutPoints(): Scene {
    return { ...ENVELOPE, ...this.playground.scene() };
  }

  /**
   * The settings as they are in use. Before format 5, a scene's `bias` is the perceptrons' even beside an SVM, and before
   * format 6 the averaged perceptron ignores its `kernel`.
   */
  settings(): Settings {
    const { version, settings }: { version: number; settings: Settings } = this.playground.scene();
    if (version < EXPERIMENTS_VERSION && settings.algorithm === 'averaged') settings.kernel.type = 'linear';
    const hasBias = version < CLASSES_VERSION && ['svm', 'smo'].includes(settings.algorithm);
    return hasBias ? { ...settings, bias: true } : settings;
  }

  scene(): Scene {
    return { ...this.sceneWithoutPoints(), data: rowsOf(this.points()) };
  }

  /** The scene in the form that takes least memory. */
  flatScene(): unknown {
    return { ...this.sceneWithoutPoints(), data: this.points() };
  }

  /** The scene of an aborted engine, less an unfinished change, which is the likely cause. Undefined if it is lost. */
  salvage(): unknown {
    try {
      if (this.playground.status().sceneRevision !== this.#soundRevision) this.playground.change(acting('undo'));
      return this.flatScene();
    } catch {
      return undefined;
    }
  }

  /** The user's names, or plain ones for points that have none. */
  names(): Names {
    const names = this.sceneWithoutPoints().names ?? {};
    const { source = '', featureNames = [], labelName, classes, rescalings = [] } = names;
    const plain = Array.from({ length: this.state.features }, (_, j) => `x${j + 1}`);
    return {
      ...names,
      source,
      featureNames: featureNames.length > 0 ? featureNames : plain,
      labelName: labelName || 'label',
      classes: classes && classes.positive !== classes.negative ? classes : { positive: '1', negative: '-1' },
      rescalings,
    };
  }

  /** A scene, or a list of them. A refusal leaves the scene as it was. */
  open(scene: unknown): void {
    if (isSceneList(scene)) {
      this.scenes.borrow(scene);
      return;
    }
    const { data } = contentsOf(scene);
    this.change(opening(scene, data === undefined ? undefined : flatData(this.engine.module, data)));
  }

  adjust(changes: Adjustments): void {
    this.change(adjusting(changes));
  }

  change(change: Change): void {
    this.carryOut(this.playground.change(change));
  }

  // On many points, these three work in slices and give a promise. Otherwise they are done when they return.

  /** For a change that brings no points. */
  changeSoon(change: Change): Promise<void> | undefined {
    if (!this.playground.takesLong(change)) return void this.change(change);
    return intake().then(({ changeInSlices }) => changeInSlices(this, change));
  }

  openSoon(scene: unknown, how: Slicing = {}): Promise<void> | undefined {
    const { data } = isSceneList(scene) ? {} : contentsOf(scene);
    if (hasManyValues(data)) return this.#bring(data, (points) => opening(scene, points), how);
    const open = () => this.open(scene);
    return void (how.around ? how.around(open) : open());
  }

  replacePointsSoon(data: unknown, names: Partial<Names>): Promise<void> | undefined {
    if (hasManyValues(data)) return this.#bring(data, (points) => replacing(points, names));
    return void this.change(replacing(flatData(this.engine.module, data), names));
  }

  async #bring(data: unknown, changeFor: (points: Points) => Change, how?: Slicing): Promise<void> {
    await (await intake()).bringInSlices(this, data, changeFor, how);
  }
}
