// What only our own page does: it opens the link in its address, and keeps the work across a reload.
import { codeIn, decodeScene } from '../../scene/link';
import type { Figure, News } from '../figure';
import { dropOldSlots, newSlot, ownSlot, readSlot, writeSlot } from './storage';

/** The least time between two saves, in ms, while the user drags or a run plays. */
const BUSY_INTERVAL = 1000;
/** Storage that has not answered by then does not hold the page up, in ms. */
const LONGEST_WAIT = 5000;

/** A reload keeps `history.state`, and following a link does not. */
const slotOfTab = (): string | undefined => history.state?.novikoffSlot;

function warnOfStorage(figure: Figure): void {
  figure.notify(
    figure.say(
      "The browser's storage is full or blocked, so this work will not outlast the page. File, Save the scene keeps it.",
    ),
  );
}

async function savedScene(figure: Figure, visiting: boolean): Promise<unknown> {
  const read = async () => {
    const [tabs, own] = [slotOfTab(), await ownSlot()]; // this also opens the database, for a save just before closing
    return (tabs && (await readSlot(tabs))) || (!visiting && own && readSlot(own));
  };
  try {
    return await Promise.race([read(), new Promise((_, reject) => setTimeout(reject, LONGEST_WAIT))]);
  } catch {
    warnOfStorage(figure);
    return undefined;
  }
}

/** Saves from the first change on: a scene that was only opened is nobody's work. */
function autosave(figure: Figure, own: boolean): void {
  let latest: News | undefined;
  let saved: News | undefined;
  let savedPoints: number | undefined;
  let savedAt = 0;
  let warned = false;

  const save = async () => {
    if (!latest || (latest.sceneRevision === saved?.sceneRevision && latest.stanceRevision === saved.stanceRevision))
      return;
    const slot = slotOfTab() ?? newSlot();
    const isNew = slot !== slotOfTab();
    const points = isNew || savedPoints !== latest.pointsRevision ? figure.points() : undefined;
    [saved, savedPoints, savedAt] = [latest, latest.pointsRevision, performance.now()];
    try {
      if (isNew) history.replaceState({ novikoffSlot: slot }, '');
      await writeSlot(slot, own, figure.sceneWithoutPoints(), points);
      warned = false;
      if (isNew) await dropOldSlots();
    } catch {
      savedPoints = undefined;
      if (!warned) warnOfStorage(figure);
      warned = true;
    }
  };

  figure.listen((news) => {
    if (!saved && news.step === null && news.busy) return;
    latest = news;
    saved ??= news;
    const waits =
      news.pressed ||
      ((news.playing || news.step === null) &&
        performance.now() - savedAt < BUSY_INTERVAL &&
        savedPoints === news.pointsRevision);
    if (!waits) save();
  });
  document.addEventListener('visibilitychange', save, { signal: figure.signal });
}

/** Opens the saved work or the link, if there is one that can be opened and the figure is not `resuming` a scene. */
export async function standAlone(figure: Figure, resuming: boolean): Promise<void> {
  // Another link, or Back to the user's own work, starts afresh.
  window.addEventListener('hashchange', () => location.reload(), { signal: figure.signal });
  const code = codeIn(location.hash);
  const visiting = code !== undefined;
  figure.playground.setPage(true, visiting);
  const saved = await savedScene(figure, visiting);
  await figure.attempt(async () => {
    const scene = !resuming && (saved || (visiting && (await decodeScene(code))));
    if (scene && !figure.signal.aborted) figure.open(scene);
  });
  if (figure.signal.aborted) return;
  figure.playground.forgetHistory();
  autosave(figure, !visiting);
}
