// theme="page". Hosts switch their themes in many ways, and all of them change the colour of the text.
import type { Figure } from '../figure';

/** The text around the element is light. A canvas reads a colour in any notation. */
export function isPageDark(element: Element): boolean {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 140;
}

export function followPageTheme(figure: Figure, changed: () => void): void {
  const { host } = figure.root;
  let seen: string | false | undefined;
  const check = () => {
    const colour = host.getAttribute('theme') === 'page' && getComputedStyle(host).color;
    if (colour && colour !== seen) queueMicrotask(() => figure.signal.aborted || changed());
    seen = colour;
  };
  // The style sheet gives the canvas's colour a transition. A hidden canvas has none, and draws when it is shown again.
  figure.surface.canvas.addEventListener('transitionend', check);
  figure.listen(check);
}
