// Fetches the glyphs of the user's own text, as the canvas comes to draw it.
import { isSliced, sliceName } from '../../language/slices';
import type { Figure } from '../figure';
import { asset } from '../lifecycle/assets';

export function connectGlyphs(figure: Figure): void {
  const { signal } = figure;
  const { module } = figure.engine;
  const fetchSlice = async (first: number) => {
    const font = await asset(`fonts/slices/${sliceName(first)}`).catch(() => undefined);
    if (signal.aborted) return;
    // The module asks only once, and meanwhile draws boxes.
    if (!font) return window.addEventListener('online', () => fetchSlice(first), { once: true, signal });
    module.addSlice(first, font);
    figure.refresh();
  };
  figure.listen(() => {
    for (const first of module.takeWantedSlices()) if (isSliced(first)) fetchSlice(first);
  });
}
