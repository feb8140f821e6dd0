// Feeds the mouse, the wheel and the keys to the playground. It listens on the canvas, so the page's own are left alone.
import { keyName } from '../../shared/keys';
import type { Figure } from '../figure';

/** Dear ImGui's numbers for the DOM's left, middle and right buttons. */
const BUTTONS = [0, 2, 1];
/** How far one notch of a wheel scrolls, in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

type Events = HTMLElementEventMap;

export function onCanvas<Name extends keyof Events>(
  figure: Figure,
  name: Name,
  handle: (event: Events[Name]) => void,
): void {
  const listener = (event: Events[Name]) => {
    figure.surface.layOut();
    handle(event);
    figure.refresh();
  };
  figure.surface.canvas.addEventListener(name, listener, { passive: false, signal: figure.signal });
}

export function placeOf(figure: Figure, event: MouseEvent): [x: number, y: number] {
  const { canvas } = figure.surface;
  const { left, top, width } = canvas.getBoundingClientRect();
  const zoom = width / canvas.offsetWidth || 1; // slides are often scaled to their screen
  return [(event.clientX - left) / zoom, (event.clientY - top) / zoom];
}

/** A pen works as a finger does. */
export const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType === 'touch' || pointerType === 'pen';

/** In someone's page, the wheel and a swipe on the panels are the page's until the playground is clicked or tapped. */
export function takesScrolling(figure: Figure): boolean {
  return figure.root.host.hasAttribute('standalone') || figure.surface.canvas.matches(':focus');
}

export function connectInput(figure: Figure): void {
  const { playground } = figure;
  const { canvas } = figure.surface;
  const onMouse = (
    name: `pointer${'move' | 'down' | 'up' | 'cancel' | 'leave'}`,
    handle: (event: PointerEvent) => void,
  ) => onCanvas(figure, name, (event) => !isFinger(event) && handle(event));
  const move = (event: MouseEvent) => playground.movePointer(...placeOf(figure, event), false, event.shiftKey);

  let held: number | undefined;
  const release = () => {
    if (held !== undefined) playground.pressPointer(held, false);
    held = undefined;
  };

  onMouse('pointermove', move);
  onMouse('pointerdown', (event) => {
    held = BUTTONS[event.button];
    if (held === undefined) return;
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    move(event);
    playground.pressPointer(held, true);
  });
  onMouse('pointerup', (event) => {
    move(event);
    release();
  });
  onMouse('pointercancel', () => {
    playground.leave();
    release();
  });
  onMouse('pointerleave', () => playground.leave());
  onCanvas(figure, 'contextmenu', (event) => event.preventDefault());

  onCanvas(figure, 'wheel', (event) => {
    if (!takesScrolling(figure)) return;
    move(event);
    const notches = -event.deltaY / (NOTCH[event.deltaMode] ?? 1);
    if (playground.turnWheel(notches)) event.preventDefault();
  });
  onCanvas(figure, 'keydown', (event) => {
    // Some decks leave the focus on a slide that they have turned away from.
    if (figure.root.host.closest('[aria-hidden=true]')) return;
    const command = event.ctrlKey || event.metaKey;
    if (event.altKey || !playground.key(keyName(event, command || !playground.isTyping()), command, event.shiftKey))
      return;
    event.preventDefault();
    event.stopPropagation(); // slides would turn on the same arrow keys
  });
  // The page cannot see that a field or a button in here has the focus, and would take its keys for its shortcuts.
  const keepTyping = (event: Event) => {
    const { target, ctrlKey, metaKey } = event as KeyboardEvent;
    if (!ctrlKey && !metaKey && target !== canvas) event.stopPropagation();
  };
  figure.root.addEventListener('keydown', keepTyping, { signal: figure.signal });
}
