// Keeps an element running. It ends the instance when the element is removed, and starts another if memory runs out.

import { ENVELOPE } from '../../formats/scene/scene-file';
import { OutOfMemory } from '../../shared/memory';
import type { Figure } from '../figure';
import type { PlaygroundState } from '../types';
import { fetchDeferred } from './deferred';
import { Instance } from './instance';

const EMPTY = { ...ENVELOPE, data: { features: 2, x: [], y: [] } };
/** One with the scene that was salvaged, and one with an empty plot. */
const MOST_RESTARTS = 2;

const failed = new Set<Supervisor>();

export class Supervisor {
  current: Instance | undefined;
  /** What the last instance had, for the next. */
  kept: { scene: unknown; state?: PlaygroundState } | undefined;

  /** Set until `ready` is settled. */
  #settle: ((started: Promise<unknown>) => void) | undefined;
  ready = this.#nextStart();
  #restarts = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
  ) {
    for (const type of ['pointerdown', 'keydown']) root.addEventListener(type, () => this.noteRequest(), true);
    for (const type of ['pointerover', 'pointerdown', 'keydown']) root.addEventListener(type, fetchDeferred, true);
  }

  /** If memory runs out now, that may be the fault of the request, and not of the scene. */
  noteRequest(): void {
    this.#restarts = 0;
  }

  async start(): Promise<void> {
    const instance = new Instance(this.element, this.root, Supervisor.#retryAll, this.kept?.scene);
    failed.delete(this);
    this.current = instance;
    const outcome: unknown = await instance.started.catch((error) => error);
    if (instance !== this.current) return;
    if (outcome instanceof OutOfMemory && this.#restarts < MOST_RESTARTS) return this.#restart();
    this.#settle?.(instance.started);
    this.#settle = undefined;

    const { figure } = instance;
    if (outcome instanceof Error || !figure) return void failed.add(this);
    if (this.#restarts > 0) figure.notify(figure.say('Memory ran out, so the playground has started again.'));
    const unfetched = await figure.engine.aborted;
    if (instance !== this.current) return;
    if (unfetched) {
      figure.abandon(unfetched);
      instance.fail(unfetched);
      failed.add(this);
    } else if (this.#restarts < MOST_RESTARTS) this.#restart(figure);
  }

  /** What kept one figure from starting kept the others too. */
  static #retryAll(): void {
    for (const supervisor of [...failed]) {
      supervisor.stop();
      supervisor.start();
    }
  }

  stop(): void {
    failed.delete(this);
    this.#restarts = 0;
    const figure = this.current?.figure;
    try {
      if (figure) this.kept = { scene: figure.flatScene(), state: figure.state };
    } finally {
      this.#end();
    }
  }

  #restart(figure?: Figure): void {
    this.kept = { scene: (++this.#restarts === 1 && figure?.salvage()) || EMPTY };
    figure?.abandon(new OutOfMemory());
    this.#end();
    this.start();
  }

  #end(): void {
    if (!this.#settle) this.ready = this.#nextStart();
    this.current?.end();
    this.current = undefined;
  }

  #nextStart(): Promise<void> {
    return new Promise<unknown>((resolve) => {
      this.#settle = resolve;
    }).then(() => {});
  }
}
