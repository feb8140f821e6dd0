// Feeds the canvas's own events to the playground. Nothing listens on the page, so its keys and scrolling are its own.
import type { Playground } from './engine';

/** Dear ImGui's numbers for the DOM's left, middle and right buttons. */
const BUTTONS = [0, 2, 1];
/** How far one notch of a wheel scrolls, in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

export function connectInput(canvas: HTMLCanvasElement, playground: Playground, redraw: () => void): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    handle: (event: HTMLElementEventMap[Name]) => void,
  ) => {
    const listener = (event: HTMLElementEventMap[Name]) => {
      handle(event);
      redraw();
    };
    canvas.addEventListener(name, listener, { passive: false });
  };
  const move = (event: MouseEvent) => {
    const { left, top } = canvas.getBoundingClientRect();
    const touch = event instanceof PointerEvent && event.pointerType === 'touch';
    playground.movePointer(event.clientX - left, event.clientY - top, touch, event.shiftKey);
  };

  let held: number | undefined;
  const release = () => {
    if (held !== undefined) playground.pressPointer(held, false);
    held = undefined;
  };

  on('pointermove', (event) => event.isPrimary && move(event));
  on('pointerdown', (event) => {
    if (!event.isPrimary) return;
    held = BUTTONS[event.button];
    if (held === undefined) return;
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    move(event);
    playground.pressPointer(held, true);
  });
  on('pointerup', (event) => {
    if (!event.isPrimary) return;
    move(event);
    release();
  });
  on('pointercancel', () => {
    playground.leave();
    release();
  });
  on('pointerleave', () => playground.leave());
  on('contextmenu', (event) => event.preventDefault());

  on('wheel', (event) => {
    // Inside a longer page the wheel is the page's, until the playground is clicked.
    const pageScrolls = document.documentElement.scrollHeight > window.innerHeight;
    if (pageScrolls && !canvas.matches(':focus')) return;
    event.preventDefault();
    move(event);
    playground.turnWheel(-event.deltaY / (NOTCH[event.deltaMode] ?? 1));
  });
  on('keydown', (event) => {
    if (!event.altKey && playground.key(event.key, event.ctrlKey || event.metaKey, event.shiftKey))
      event.preventDefault();
  });
  on('paste', (event) => playground.paste(event.clipboardData?.getData('text') ?? ''));
}
