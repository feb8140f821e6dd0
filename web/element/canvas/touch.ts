// Tells the taps, drags, swipes and pinches of fingers and pens apart. The playground hears of a press only once it is
// sure to be one, and what it does not claim is left to the browser, which scrolls the page.
import type { Figure } from '../figure';
import { isFinger, onCanvas, placeOf, takesScrolling } from './input';
import { coverField, finishTyping } from './typing';

/** How far a finger may wander and still tap, in pixels: on something that it can drag, and elsewhere. */
const SLOP = { holding: 4, elsewhere: 8 };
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
  #gesture: 'unsure' | 'drag' | 'panel' | 'page' | 'pinch' | 'over' = 'over';
  #start: Place = [0, 0];
  #startTime = 0;
  #onPlot = false;
  /** It came down on a point, or with a tool that draws. */
  #holding = false;
  #last = { y: 0, time: 0 };
  #speed = 0;
  #glide = 0;

  constructor(private readonly figure: Figure) {}

  /** The browser is not to scroll or zoom the page for this gesture. */
  get claimed(): boolean {
    return this.#gesture === 'unsure' ? this.#holding : this.#gesture !== 'page' && this.#gesture !== 'over';
  }

  down(event: PointerEvent): void {
    cancelAnimationFrame(this.#glide);
    finishTyping(this.figure);
    if (event.isPrimary) this.#places.clear();
    this.#places.set(event.pointerId, placeOf(this.figure, event));
    if (this.#places.size > 1) {
      const pinches = this.#onPlot && this.#gesture !== 'page';
      this.#abandon();
      if (pinches) this.#gesture = 'pinch';
      return;
    }
    if (event.pointerType === 'pen') this.figure.surface.canvas.setPointerCapture(event.pointerId);
    this.#gesture = 'unsure';
    this.#start = placeOf(this.figure, event);
    this.#startTime = event.timeStamp;
    this.#last = { y: event.clientY, time: event.timeStamp };
    this.#touch(this.#start);
  }

  move(event: PointerEvent): void {
    const { playground, surface } = this.figure;
    const [x, y] = placeOf(this.figure, event);
    if (!this.#places.has(event.pointerId)) {
      // A pen hovers first. It may send no touch events to cancel, so the browser must know beforehand not to scroll.
      this.#touch([x, y]);
      surface.canvas.classList.toggle('holding', this.#holding);
      return;
    }
    const before = between([...this.#places.values()]);
    this.#places.set(event.pointerId, [x, y]);

    if (this.#gesture === 'unsure') this.#decide(x - this.#start[0], y - this.#start[1]);
    if (this.#gesture === 'drag') playground.movePointer(x, y, true, false);
    // Where the browser scrolls for a pen, it cancels these events.
    if (this.#gesture === 'panel' || (this.#gesture === 'page' && event.pointerType === 'pen')) this.#swipe(event);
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
    } else if (this.#gesture === 'panel' && event.timeStamp - this.#last.time < 80) {
      this.#fling(performance.now());
    }
    this.#gesture = 'over';
  }

  cancel(): void {
    this.#places.clear();
    this.#abandon();
  }

  leave(event: PointerEvent): void {
    this.figure.surface.canvas.classList.remove('holding');
    if (event.pointerType === 'pen') this.figure.playground.leave();
  }

  #touch(place: Place): void {
    const { playground } = this.figure;
    playground.movePointer(...place, true, false);
    this.#onPlot = playground.takeHold();
    this.#holding = playground.takesFinger();
  }

  #decide(across: number, down: number): void {
    const { playground, root } = this.figure;
    if (Math.hypot(across, down) <= (this.#holding ? SLOP.holding : SLOP.elsewhere)) return;
    if (this.#holding || (!this.#onPlot && Math.abs(across) > Math.abs(down))) {
      this.#gesture = 'drag';
      this.#press();
      return;
    }
    // On our own page the panels are all that there is to scroll.
    const ours = this.#onPlot ? root.host.hasAttribute('standalone') : takesScrolling(this.figure);
    this.#gesture = ours && playground.canScroll(-down) ? 'panel' : 'page';
    playground.leave();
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
    if (this.#gesture === 'page' || !this.figure.playground.scroll(pixels))
      window.scrollBy({ top: pixels, behavior: 'instant' });
  }

  #swipe({ clientY, timeStamp }: PointerEvent): void {
    const pixels = this.#last.y - clientY;
    this.#speed = pixels / Math.max(8, timeStamp - this.#last.time);
    this.#last = { y: clientY, time: timeStamp };
    this.#scroll(pixels);
  }

  #fling(since: number): void {
    if (Math.abs(this.#speed) < 0.1 || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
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
  for (const action of ['down', 'move', 'up', 'cancel', 'leave'] as const) {
    onCanvas(figure, `pointer${action}`, (event) => isFinger(event) && fingers[action](event));
  }
  for (const type of ['touchstart', 'touchmove'] as const) {
    onCanvas(figure, type, (event) => fingers.claimed && event.cancelable && event.preventDefault());
  }
  // The mouse events that follow a tap would take the focus from a field.
  onCanvas(figure, 'touchend', (event) => event.cancelable && event.preventDefault());
}
