// Fetches the pool of workers once some work that has parts to spare has gone on for a while.
import type { Figure } from '../figure';

/** In ms. */
const PATIENCE = 100;

export function connectPool(figure: Figure): void {
  let since: number | undefined;
  const stop = figure.listen(({ hasPartsToSpare, pressed }) => {
    since = hasPartsToSpare && !pressed ? (since ?? performance.now()) : undefined;
    if (since === undefined || performance.now() < since + PATIENCE) return;
    stop();
    // Without it, the work goes on in slices.
    import('./lend').then(({ lendWork }) => lendWork(figure)).catch(() => {});
  });
}
