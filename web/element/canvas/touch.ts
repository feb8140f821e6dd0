// Tells fingers' taps, drags, swipes and pinches apart. The playground hears of a press only once it is sure to be one.
import type { Figure } from '../figure';
import { onCanvas, placeOf, takesScrolling } from './input';
import { coverField, finishTyping } from './typing';

/** How far a finger may wander and still tap, in pixels. */
const SLOP = 8;
/** A longer touch only shows what the thing under it is, in ms. */
const LONGEST_TAP = 600;
/** A flung panel loses 1/e of its speed in this time, in ms. */
const GLIDE = 300;

type Place = [x: number, y: number];

const between = ([a, b]: Place[]) => {
  const [[ax, ay], [bx, by]] = [a ?? [0, 0], b ?? [0, 0]];
  return { x: (ax + bx) / 2, y: (ay + by) / 2, spread: Math.max(1, Math.hypot(ax - bx, ay - by)) };
};

class Fingers {
  readonly #places = new Map<number, Place>();
  #gesture: 'unsure' | 'drag' | 'swipe' | 'pinch' | 'over' = 'over';
  #start: Place = [0, 0];
  #startTime = 0;
  #onPlot = false;
  #last = { y: 0, time: 0 };
  #speed = 0;
  #glide = 0;
  /** The browser is not to scroll the page for this gesture. */
  claimed = false;

  constructor(private readonly figure: Figure) {}

  down(event: PointerEvent): void {
    const { playground } = this.figure;
    cancelAnimationFrame(this.#glide);
    finishTyping(this.figure);
    if (event.isPrimary) this.#places.clear();
    this.#places.set(event.pointerId, placeOf(this.figure, event));
    if (this.#places.size > 1) {
      const pinches = this.#onPlot && this.claimed;
      this.#abandon();
      if (pinches) this.#gesture = 'pinch';
      return;
    }
    this.#gesture = 'unsure';
    this.#start = placeOf(this.figure, event);
    this.#startTime = event.timeStamp;
    this.#last = { y: event.clientY, time: event.timeStamp };
    playground.movePointer(...this.#start, true, false);
    this.#onPlot = playground.takeHold();
    this.claimed = takesScrolling(this.figure);
  }

  move(event: PointerEvent): void {
    if (!this.#places.has(event.pointerId)) return;
    const { playground } = this.figure;
    const before = between([...this.#places.values()]);
    const [x, y] = placeOf(this.figure, event);
    this.#places.set(event.pointerId, [x, y]);

    const [across, down] = [Math.abs(x - this.#start[0]), Math.abs(y - this.#start[1])];
    if (this.#gesture === 'unsure' && Math.hypot(across, down) > SLOP) {
      this.#gesture = across > down || (this.#onPlot && this.claimed) ? 'drag' : 'swipe';
      if (this.#gesture === 'drag') this.#press();
      else playground.leave();
    }
    if (this.#gesture === 'drag') playground.movePointer(x, y, true, false);
    if (this.#gesture === 'swipe' && this.claimed) this.#swipe(event);
    if (this.#gesture === 'pinch' && this.#places.size === 2) {
      const now = between([...this.#places.values()]);
      playground.pinch(now.spread / before.spread, now.x, now.y, now.x - before.x, now.y - before.y);
    }
  }

  up(event: PointerEvent): void {
    const { playground } = this.figure;
    this.#places.delete(event.pointerId);
    if (this.#gesture === 'unsure' && event.timeStamp - this.#startTime < LONGEST_TAP) {
      const used = this.#press();
      playground.pressPointer(0, false);
      coverField(this.figure);
      // A tap on something that does nothing asks what it is, so the pointer stays for its tooltip.
      if (used && !this.#onPlot) playground.leave();
    } else if (this.#gesture === 'drag') {
      playground.pressPointer(0, false);
      playground.leave();
    } else if (this.#gesture === 'swipe' && event.timeStamp - this.#last.time < 80) {
      this.#fling(performance.now());
    }
    this.#gesture = 'over';
  }

  cancel(): void {
    this.#places.clear();
    this.#abandon();
  }

  #press(): boolean {
    this.figure.surface.canvas.focus({ preventScroll: true });
    return this.figure.playground.pressPointer(0, true);
  }

  /** A release with the pointer nowhere clicks nothing. */
  #abandon(): void {
    this.figure.playground.leave();
    if (this.#gesture === 'drag') this.figure.playground.pressPointer(0, false);
    this.#gesture = 'over';
  }

  /** Past the end of the panels, the page scrolls. */
  #scroll(pixels: number): void {
    if (!this.figure.playground.scroll(pixels)) window.scrollBy({ top: pixels, behavior: 'instant' });
  }

  #swipe({ clientY, timeStamp }: PointerEvent): void {
    const pixels = this.#last.y - clientY;
    this.#speed = pixels / Math.max(8, timeStamp - this.#last.time);
    this.#last = { y: clientY, time: timeStamp };
    this.#scroll(pixels);
  }

  #fling(since: number): void {
    if (!this.claimed || Math.abs(this.#speed) < 0.1 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.#glide = requestAnimationFrame((now) => {
      if (this.figure.signal.aborted) return;
      const kept = Math.exp(-Math.max(0, now - since) / GLIDE);
      this.#scroll(this.#speed * GLIDE * (1 - kept));
      this.#speed *= kept;
      this.figure.refresh();
      this.#fling(now);
    });
  }
}

export function connectTouch(figure: Figure): void {
  const fingers = new Fingers(figure);
  for (const action of ['down', 'move', 'up', 'cancel'] as const) {
    onCanvas(figure, `pointer${action}`, (event) => event.pointerType === 'touch' && fingers[action](event));
  }
  onCanvas(figure, 'touchstart', (event) => fingers.claimed && event.cancelable && event.preventDefault());
  // The mouse events that follow a tap would take the focus from a field.
  onCanvas(figure, 'touchend', (event) => event.cancelable && event.preventDefault());

  const coarse = matchMedia('(pointer: coarse)');
  const resize = () => {
    figure.playground.setTouch(coarse.matches);
    figure.surface.wake();
  };
  coarse.addEventListener('change', resize, { signal: figure.signal });
  figure.playground.setTouch(coarse.matches);
}
