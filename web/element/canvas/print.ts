// A figure on paper: a still picture, in the light theme.
import type { Figure } from '../figure';

export function connectPrinting(figure: Figure): void {
  const { playground, surface, signal } = figure;
  let printing = false;
  const follow = (wanted: boolean) => {
    if (wanted === printing) return;
    printing = wanted;
    if (!printing) return surface.resume();
    playground.setDark(false);
    surface.holdStill();
    playground.setDark(surface.canvas.classList.contains('dark'));
  };
  window.addEventListener('beforeprint', () => follow(true), { signal });
  window.addEventListener('afterprint', () => follow(false), { signal });
  // Some browsers, and programs that make PDFs, tell only by the medium.
  matchMedia('print').addEventListener('change', ({ matches }) => follow(matches), { signal });
}
