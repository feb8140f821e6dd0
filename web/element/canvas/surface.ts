// The canvas. It draws only what has changed and is in view, and shares the browser's few WebGL contexts.
import { unlessOutOfMemory } from '../../shared/memory';
import { create } from '../dom';
import type { Engine } from '../lifecycle/engine';

/** Chromium on Android keeps no more. */
const MOST_CONTEXTS = 8;
/** How long to leave a context that the browser took, in ms, before asking for it back. */
const PATIENCE = 1000;
const PRINT_RATIO = 2;
const MOST_ENLARGEMENT = 2;
const TARGET = '!canvas';

/** Those that hold a context, the least recently drawn first. */
const holders = new Set<Surface>();

export class Surface {
  readonly canvas = create('canvas', { tabIndex: 0, role: 'application' });

  /** Shows the last frame while the context is lent out. */
  #still: HTMLCanvasElement | undefined;
  #context: 'none' | 'live' | 'losing' | 'lost' | 'restoring' = 'none';
  #control: WEBGL_lose_context | null | undefined;
  #inView = false;
  #laidOut = false;
  #printing = false;
  #dirty = true;
  #frameRequest = 0;
  #timer = 0;
  #lastFrame = 0;

  constructor(
    private readonly engine: Engine,
    private readonly owner: { afterWork(): void; lacksWebGl(): void },
    private readonly signal: AbortSignal,
  ) {}

  /** The canvas is in the page. Draws the first frame if it is in view. */
  start(): void {
    const { canvas, signal } = this;
    const sizes = new ResizeObserver(() => this.wake());
    const views = new IntersectionObserver((entries) => {
      this.#inView = entries.at(-1)?.isIntersecting ?? false;
      if (this.#dirty) this.wake();
    });
    for (const observer of [sizes, views]) observer.observe(canvas);
    window.addEventListener('resize', () => this.wake(), { signal }); // the pixel ratio can change while the size does not
    canvas.addEventListener('webglcontextlost', (event) => this.#lost(event), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.#restored(), { signal });
    signal.addEventListener('abort', () => {
      for (const observer of [sizes, views]) observer.disconnect();
      cancelAnimationFrame(this.#frameRequest);
      clearTimeout(this.#timer);
      holders.delete(this);
      this.engine.playground.detach();
      if (this.#context === 'live') this.#control?.loseContext();
    });

    const { top, bottom, width } = canvas.getBoundingClientRect();
    this.#inView = width > 0 && bottom > 0 && top < window.innerHeight;
    if (this.#inView) {
      this.#acquire();
      this.layOut();
    }
    this.wake();
  }

  /** Gives every widget its place, even out of view. Panels that fit their content need a few frames. */
  layOut(): void {
    if (this.#printing) return;
    if (this.#laidOut && (this.#inView || !this.#dirty)) return;
    for (let frame = 0; frame < 4; frame++) this.#draw(0);
    this.#laidOut = true;
  }

  /** Something may have changed. Out of view the work goes on, without frames. */
  wake(): void {
    this.#dirty = true;
    if (this.signal.aborted || this.#printing) return;
    if (this.#inView && !document.hidden) this.#requestFrame();
    else this.#timer ||= window.setTimeout(() => unlessOutOfMemory(() => this.#workUnseen()));
  }

  /** A browser prints a WebGL canvas black or blank, so until `resume` there is a still picture, drawn now. */
  holdStill(): void {
    this.#printing = true;
    this.#acquire();
    if (this.#context !== 'live') return; // it has lent its context, and kept a picture then
    for (let frame = 0; frame < 4; frame++) this.#draw(1);
    this.#keepStill();
  }

  resume(): void {
    this.#printing = false;
    this.wake();
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame((now) => unlessOutOfMemory(() => this.#frame(now)));
  }

  #workUnseen(): void {
    this.#timer = 0;
    const more = this.engine.playground.advance();
    if (more || (this.#inView && !document.hidden)) this.wake();
    else if (this.#inView) this.#requestFrame();
    this.owner.afterWork();
  }

  #frame(now: number): void {
    this.#frameRequest = 0;
    if (this.#printing) return;
    const waiting = !this.#acquire();
    const again = this.#draw(this.#lastFrame ? Math.min((now - this.#lastFrame) / 1000, 0.5) : 0);
    this.#laidOut = true;
    this.#lastFrame = again ? now : 0;
    this.#dirty = this.#context !== 'live';
    if (again || waiting) this.wake();
    this.owner.afterWork();
  }

  /** How much a deck has scaled the canvas up, in quarters, since each new density makes the fonts again. */
  #enlargement(): number {
    const zoom = this.canvas.getBoundingClientRect().width / this.canvas.offsetWidth || 1;
    return Math.min(Math.max(1, Math.round(4 * zoom) / 4), MOST_ENLARGEMENT);
  }

  /** True if another frame is wanted. */
  #draw(seconds: number): boolean {
    const { canvas, engine } = this;
    const ratio = Math.max(window.devicePixelRatio * this.#enlargement(), this.#printing ? PRINT_RATIO : 0);
    const width = Math.max(1, Math.round(canvas.clientWidth * ratio));
    const height = Math.max(1, Math.round(canvas.clientHeight * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // A hundredth of a pixel more, since the renderer rounds the size down.
    const again = engine.playground.frame((width + 0.01) / ratio, (height + 0.01) / ratio, ratio, seconds);
    canvas.style.cursor = engine.module.cursor();
    if (this.#context === 'live') {
      this.#still?.remove();
      this.#still = undefined;
    }
    return again;
  }

  /** False if it must ask again, because every context is in use. */
  #acquire(): boolean {
    if (this.#context === 'losing') return true;
    if (!holders.delete(this) && holders.size >= MOST_CONTEXTS) {
      const others = [...holders].filter((other) => other.#context === 'live');
      const spare =
        others.find((other) => !other.#inView) ??
        others.find((other) => !other.#dirty) ??
        (this.#printing || this.canvas.matches(':focus') ? others[0] : undefined);
      if (!spare) return false;
      spare.#lend();
    }
    holders.add(this);
    if (this.#context === 'none') this.#attach();
    if (this.#context === 'lost') {
      this.#context = 'restoring';
      this.#control?.restoreContext();
    }
    return true;
  }

  #attach(): void {
    Object.assign(this.engine.module.specialHTMLTargets, { [TARGET]: this.canvas });
    this.#context = this.engine.playground.attach(TARGET) ? 'live' : 'losing';
    this.#control = this.canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    if (this.#context === 'live') return;
    holders.delete(this);
    this.owner.lacksWebGl();
  }

  /** Copies the last frame to an ordinary canvas, which lies over ours until the next is drawn. */
  #keepStill(): void {
    const { canvas } = this;
    this.engine.playground.repaint();
    this.#still?.remove();
    this.#still = create('canvas', {
      width: canvas.width,
      height: canvas.height,
      className: 'still',
      ariaHidden: 'true',
    });
    this.#still.getContext('2d')?.drawImage(canvas, 0, 0);
    canvas.after(this.#still);
  }

  #lend(): void {
    if (!this.#still) this.#keepStill();
    holders.delete(this);
    this.#context = 'losing';
    this.#control?.loseContext();
  }

  #lost(event: Event): void {
    event.preventDefault(); // or it could never come back
    const taken = holders.delete(this);
    this.#context = 'losing';
    const allowRestoring = () => {
      if (this.#context !== 'losing') return;
      this.#context = 'lost';
      if (taken || this.#dirty) this.wake();
    };
    setTimeout(allowRestoring, taken ? PATIENCE : 0);
  }

  #restored(): void {
    this.#context = 'live';
    holders.add(this);
    this.engine.playground.contextRestored();
    this.wake();
  }
}
