// A saved page stores nothing, so it has the browser ask before edited points are lost.
import type { Figure } from '../figure';

export function connectLeaving(figure: Figure): void {
  const { root, signal } = figure;
  if (root.host.getAttribute('site') !== '') return;
  const edited = new Set<number>();
  let shown: number | undefined;
  let revision = 0;
  figure.listen(({ dataId, pointsRevision, hostRequests }) => {
    if (dataId === shown && pointsRevision !== revision) edited.add(dataId);
    [shown, revision] = [dataId, pointsRevision];
    if (hostRequests.some((name) => /^(?:save|page|data\..*)$/.test(name))) edited.delete(dataId);
  });
  addEventListener('beforeunload', (event) => edited.has(shown ?? -1) && event.preventDefault(), { signal });
}
