// <novikoff-playground>: its public members. docs/embedding.md is their manual.

import type { SavedClassifier } from '../formats/model/model-file';
import { linkTo } from '../formats/scene/link';
import { rowsOf } from '../formats/scene/scene-file';
import type { PointExtras, Scene, SceneData, SceneList, Settings } from '../formats/scene/types';
import { NovikoffError } from '../shared/error';
import type { Data } from '../shared/types';
import { ADJUSTMENTS, APPEARANCE, PARTS, SOURCES } from './attribute-names';
import { acting, adjusting } from './changes';
import type { Figure } from './figure';
import { codeOf, sharedPage } from './files/sharing';
import type { Instance } from './lifecycle/instance';
import { needsFetching, readyToOpen } from './lifecycle/readiness';
import { Supervisor } from './lifecycle/supervisor';
import { type PlaygroundProperties, reflectAttributes, takeEarlyProperties } from './properties';
import style from './style.css';
import {
  type AnswerDetail,
  type ExperimentState,
  LOADING,
  type PlaygroundEvents,
  type PlaygroundState,
  type Widget,
} from './types';

export type {
  AnswerDetail,
  ExperimentState,
  PlaygroundEvents,
  PlaygroundProperties,
  PlaygroundState,
  Scene,
  SceneList,
  Settings,
  Widget,
};

type Events = Omit<HTMLElementEventMap, keyof PlaygroundEvents> & PlaygroundEvents;

/** A browser that is too old for this still gets as far as being told so. */
const sheets = globalThis.document?.adoptedStyleSheets ? [new CSSStyleSheet()] : [];
sheets[0]?.replaceSync(style);

/** A server that renders a page imports this too, and has no elements. */
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement & PlaygroundProperties;

export class NovikoffPlayground extends Base {
  static readonly observedAttributes: string[] = [...SOURCES, ...ADJUSTMENTS, ...PARTS, ...APPEARANCE];

  declare addEventListener: (<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];
  declare removeEventListener: (<Type extends keyof Events>(
    type: Type,
    listener: (event: Events[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];

  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly #supervisor = new Supervisor(this, this.#root);

  constructor() {
    super();
    this.#root.adoptedStyleSheets = sheets;
    takeEarlyProperties(this);
  }

  /** Resolves after the first frame; out of view, when that frame could be drawn. */
  get ready(): Promise<void> {
    return this.#supervisor.ready;
  }

  get state(): Readonly<PlaygroundState> {
    return this.#instance?.figure?.state ?? this.#supervisor.kept?.state ?? Object.freeze(LOADING);
  }

  get widgets(): readonly Widget[] {
    const { left, top, zoom } = this.#frame();
    const widgets: Widget[] = this.#figure.playground.widgets();
    return widgets.map(({ x, y, width, height, ...rest }) => ({
      ...rest,
      x: left + zoom * x,
      y: top + zoom * y,
      width: zoom * width,
      height: zoom * height,
    }));
  }

  /** What the WebAssembly has allocated. */
  get heapBytes(): number {
    return this.#figure.engine.module.heapBytes();
  }

  /** Where a point of the plot's plane lies in the viewport. */
  toClient(x: number, y: number): { x: number; y: number } {
    const { left, top, zoom } = this.#frame();
    const [across, down]: [number, number] = this.#figure.playground.toCanvas(x, y);
    return { x: left + zoom * across, y: top + zoom * down };
  }

  // Each of these waits for `ready`, and resolves with the state once its results are worked out.

  settled(): Promise<PlaygroundState> {
    return this.#drive(() => {});
  }
  step(): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(acting('step')));
  }
  back(): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(acting('back')));
  }
  rewind(): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(acting('rewind')));
  }
  runToEnd(): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(acting('end')));
  }
  seek(step: number): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(adjusting({ position: { steps: step ?? Number.NaN } })));
  }
  play(): Promise<PlaygroundState> {
    return this.#drive((figure) => (figure.state.playing ? undefined : figure.changeSoon(acting('play'))));
  }
  pause(): Promise<PlaygroundState> {
    return this.#drive((figure) => (figure.state.playing ? figure.changeSoon(acting('play')) : undefined));
  }
  undo(): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(acting('undo')));
  }
  /** Back to what the attributes name. */
  reset(): Promise<PlaygroundState> {
    return this.#drive((figure) => this.#instance?.load(figure), false);
  }
  /** The settings stay, and the run starts afresh. With three `classNames` or more, y holds indices into them. */
  setPoints(data: Data & PointExtras & { classNames?: string[] }): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.replacePointsSoon(data, { classNames: data?.classNames }));
  }
  /** Changes the settings that are named. */
  configure(settings: Partial<Settings>): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.changeSoon(adjusting({ settings })));
  }
  /** A list opens on its first scene. */
  setScene(scene: Scene | SceneList): Promise<PlaygroundState> {
    return this.#drive((figure) => {
      if (!needsFetching(scene)) return figure.openSoon(scene);
      return readyToOpen(figure.engine, scene).then(() => figure.openSoon(scene));
    });
  }
  /** Turns to a scene of the list that is open. They count from 0. */
  showScene(index: number): Promise<PlaygroundState> {
    return this.#drive((figure) => figure.scenes.show(index));
  }

  getPoints(): SceneData & { classNames?: string[] } {
    const { classNames } = this.#figure.names();
    return { ...rowsOf(this.#figure.points()), ...(classNames && { classNames }) };
  }
  getSettings(): Settings {
    return this.#figure.settings();
  }
  getScene(): Scene {
    return this.#figure.scene();
  }

  /** What the File menu saves as the model's JSON. It is rejected unless the state `hasModel`. */
  async getModel(): Promise<SavedClassifier> {
    const [{ modelOf }] = await Promise.all([import('./files/exports'), this.settled()]);
    return modelOf(this.#figure);
  }

  /** A link that opens the whole playground on this scene and step. */
  async link(): Promise<string> {
    await this.ready;
    const code = await codeOf(this.#figure);
    if (code === undefined) throw new NovikoffError('limit', 'This scene is too large for a link.');
    return linkTo(sharedPage(this.#figure), code);
  }

  connectedCallback(): void {
    if (!this.#supervisor.current) this.#supervisor.start();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    setTimeout(() => this.isConnected || this.#supervisor.stop());
  }

  attributeChangedCallback(name: string): void {
    if (SOURCES.includes(name) || ADJUSTMENTS.includes(name)) this.#supervisor.kept = undefined;
    this.#supervisor.noteRequest();
    this.#instance?.attributeChanged(name);
  }

  get #instance(): Instance | undefined {
    return this.#supervisor.current;
  }

  get #figure(): Figure {
    if (!this.#instance?.figure) throw new Error('The playground has not started: await its `ready` first.');
    return this.#instance.figure;
  }

  /** Where the canvas is, and how much the page has scaled it. */
  #frame(): { left: number; top: number; zoom: number } {
    const { surface } = this.#figure;
    surface.layOut();
    const { left, top, width } = surface.canvas.getBoundingClientRect();
    return { left, top, zoom: width / surface.canvas.offsetWidth || 1 };
  }

  /** Commands are carried out in the order of their calls. A load of the attributes sees to that by itself. */
  async #drive(command: (figure: Figure) => unknown, holdsUpOthers = true): Promise<PlaygroundState> {
    if (!this.#instance?.figure) await this.ready;
    // A command that was waiting beside this one may have begun long work of its own.
    while (this.#instance?.figure?.pending.finished) await this.#instance.figure.pending.finished;
    const figure = this.#figure;
    this.#supervisor.noteRequest();
    const work = command(figure);
    await (holdsUpOthers && work instanceof Promise ? figure.pending.add(work) : work);
    const state = await figure.settled();
    await figure.homework;
    return state;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'novikoff-playground': NovikoffPlayground;
  }
}

reflectAttributes(NovikoffPlayground.prototype);
if (globalThis.customElements && !customElements.get('novikoff-playground'))
  customElements.define('novikoff-playground', NovikoffPlayground);
