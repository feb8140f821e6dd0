// Fetches the glyphs of the user's own text, as the canvas comes to draw it.
import { isSliced, sliceName } from '../../language/slices';
import type { Figure } from '../figure';
import { asset } from '../lifecycle/assets';

export function connectGlyphs(figure: Figure): void {
  const { signal } = figure;
  const { module } = figure.engine;
  const fetchSlice = async (first: number) => {
    const font = await (isSliced(first) ? asset(`fonts/slices/${sliceName(first)}`).catch(() => undefined) : undefined);
    if (signal.aborted) return;
    // The module asks only once. Without a slice, the browser draws those characters.
    if (!font && isSliced(first)) window.addEventListener('online', () => fetchSlice(first), { once: true, signal });
    module.addSlice(first, font ?? '');
    figure.refresh();
  };
  figure.listen(() => {
    for (const first of module.takeWantedSlices()) fetchSlice(first);
  });
}
