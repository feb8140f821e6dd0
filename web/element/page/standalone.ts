// What only our own page does: it opens the link in its address, or the work that it kept.
import { decodeScene } from '../../formats/scene/link';
import { isSceneList } from '../../formats/scene/scene-list';
import type { Figure } from '../figure';
import { site } from '../lifecycle/assets';
import { readyToOpen } from '../lifecycle/readiness';
import { Autosave, warnOfStorage } from './autosave';
import { connectStorage, latestOwnWork } from './storage';
import { type Place, Tab } from './tab';

/** Storage that has not answered by then does not hold the page up, in ms. */
const LONGEST_WAIT = 5000;

/** The tab's work at this address; without a link, else the tab's own, else the latest of any tab. */
async function fetchWork(autosave: Autosave, tab: Tab): Promise<(() => Promise<void>) | undefined> {
  await connectStorage();
  const fetch = (id: string | undefined) => (id === undefined ? undefined : autosave.fetch(id));
  const shown = await fetch(tab.shown);
  if (shown || tab.link !== undefined) return shown;
  return (await fetch(tab.own)) ?? fetch(await latestOwnWork());
}

/** `isOpen` says that the work on the screen was made from that scene. */
async function returnToPlace({ scenes, engine }: Figure, { index, title }: Place, isOpen: boolean): Promise<void> {
  const entry = scenes.entries[index];
  if (entry?.title !== title) return;
  if (isOpen) return scenes.standAt(index);
  await readyToOpen(engine, entry.scene);
  scenes.show(index);
}

/** Opens the saved work or the link, if there is one that can be opened and the figure is not `resuming` a scene. */
export async function standAlone(figure: Figure, resuming: boolean): Promise<void> {
  // Another link, or Back to the user's own work, starts afresh.
  window.addEventListener('hashchange', () => location.reload(), { signal: figure.signal });
  const tab = new Tab();
  const autosave = new Autosave(figure, tab);
  figure.autosave = autosave;
  figure.playground.setPage(site !== undefined, tab.link !== undefined);
  const listLoaded = figure.scenes.load().catch(() => {}); // blocked storage is told of below
  if (resuming) return;

  const { place, shown } = tab;
  const late = new Promise<never>((_, reject) => setTimeout(reject, LONGEST_WAIT));
  const showWork = await Promise.race([fetchWork(autosave, tab), late]).catch(() => warnOfStorage(figure));
  await figure.attempt(async () => {
    const decoded =
      tab.link === undefined ? undefined : decodeScene(tab.link).then((scene) => readyToOpen(figure.engine, scene));
    const linked = await (showWork ? decoded?.catch(() => undefined) : decoded);
    if (place) await Promise.race([listLoaded, late]).catch(() => {});
    if (figure.signal.aborted) return;
    await showWork?.();
    if (isSceneList(linked)) figure.scenes.borrow(linked, { showFirst: !showWork });
    else if (linked && !showWork) autosave.begin(() => figure.open(linked));
    if (place) await returnToPlace(figure, place, Boolean(shown && showWork));
    figure.playground.forgetHistory();
  });
}
