// What the playground asks of the page: its menus' items, and files and text that are dropped or pasted on it.

import { create } from '../dom';
import type { Figure } from '../figure';
import { site, siteUrl } from '../lifecycle/assets';
import { fetchLargePreset, LARGE_PRESET } from '../lifecycle/readiness';
import { fillScreen, leaveScreen } from '../presenting/presenting';

// The reader, the writers and the dialogs are fetched when they are first needed.
const opening = () => import('../dialogs/open');
const savingPage = () => import('../dialogs/web-page');
const exporting = () => import('./exports');

/** It must be called inside the user's click. */
function pickFile(figure: Figure, use: (file: File) => Promise<void>): void {
  const picker = create('input', { type: 'file', hidden: true, oncancel: () => picker.remove() });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.remove();
    if (file) figure.attempt(() => use(file));
  };
  figure.root.append(picker);
  picker.click();
}

const open = (figure: Figure, input: File | string): Promise<void> =>
  figure.pending.add(opening().then(({ openInput }) => openInput(figure, input)));

/** The choice lapses if the user changes the scene while it is on its way. */
async function loadLargePreset(figure: Figure): Promise<void> {
  let revision: number | undefined;
  let changed = false;
  const stop = figure.listen(({ sceneRevision }) => {
    revision ??= sceneRevision;
    changed = sceneRevision !== revision;
  });
  figure.notify(figure.say('Fetching the data…'));
  await fetchLargePreset(figure.engine).finally(stop);
  if (changed) figure.notify('');
  else if (!figure.signal.aborted) figure.carryOut(figure.playground.loadPreset(LARGE_PRESET, false));
}

const HOST_REQUESTS: Record<string, (figure: Figure) => unknown> = {
  open: (figure) => pickFile(figure, (file) => open(figure, file)),
  paste: async (figure) => (await opening()).askForText(figure),
  recent: async (figure) => (await import('../dialogs/recent')).showRecentWork(figure),
  predict: (figure) => pickFile(figure, async (file) => (await import('../dialogs/predict')).predictOn(figure, file)),
  'test-file': (figure) =>
    pickFile(figure, async (file) => (await import('../dialogs/test-file')).chooseTestFile(figure, file)),
  share: async (figure) =>
    site ? (await import('../dialogs/share')).share(figure) : (await savingPage()).shareWithoutSite(figure),
  page: async (figure) => (await savingPage()).saveWebPage(figure),
  'scikit-learn': async (figure) => (await import('../dialogs/scikit-learn')).copyAsScikitLearn(figure),
  animation: async (figure) => (await import('../dialogs/animation')).showAnimation(figure),
  scenes: async (figure) => (await import('../dialogs/scene-list')).showSceneList(figure),
  'homework.working': async (figure) => (await import('../homework/working')).showWorking(figure),
  'homework.exercises': async (figure) => (await import('../homework/exercises')).showExercises(figure),
  'preset.fetch': loadLargePreset,
  'scenes.next': (figure) => figure.scenes.turn(1),
  'scenes.previous': (figure) => figure.scenes.turn(-1),
  'screen.fill': fillScreen,
  'screen.leave': leaveScreen,
  lessons: (figure) => location.assign(siteUrl(`lessons/index.html?lang=${figure.language}`)),
  own: () => location.assign(location.pathname + location.search),
  language: (figure) => figure.root.host.setAttribute('lang', figure.language === 'en' ? 'zh' : 'en'),
};

export function runHostRequest(figure: Figure, name: string): Promise<void> {
  const other = name.startsWith('practice.')
    ? async () => (await import('../homework/practice')).answer(figure, name)
    : async () => (await exporting()).exportFile(figure, name);
  const request = HOST_REQUESTS[name] ?? other;
  return figure.attempt(() => request(figure));
}

export function connectHostRequests(figure: Figure): void {
  const { playground, root, signal } = figure;
  const { canvas } = figure.surface;
  const takesFiles = () => playground.showsControl('open');
  const take = (input: File | string) => figure.attempt(() => open(figure, input));
  figure.listen(({ hostRequests }) => {
    // After the other listeners have heard this status, since a request may change the scene.
    for (const name of hostRequests) queueMicrotask(() => signal.aborted || runHostRequest(figure, name));
  });

  const onDrag = (event: Event) => {
    const files = (event as DragEvent).dataTransfer;
    if (!files?.types.includes('Files') || !takesFiles()) return;
    event.preventDefault(); // or the browser would leave the page for the file
    canvas.classList.toggle('dropping', event.type === 'dragover');
    if (event.type !== 'drop') return;
    const [file, another] = files.files;
    if (another) figure.notify(figure.say('Drop one file at a time.'));
    else if (file) take(file);
  };
  for (const type of ['dragover', 'dragleave', 'drop']) root.host.addEventListener(type, onDrag, { signal });

  // Firefox sends a paste to the body when the focus is on a canvas.
  const onPaste = (event: ClipboardEvent) => {
    const unfocusedPage = root.host.hasAttribute('standalone') && document.activeElement === document.body;
    if (root.activeElement !== canvas && !event.composedPath().includes(canvas) && !unfocusedPage) return;
    // A spreadsheet offers a picture of the cells beside their text.
    const input = event.clipboardData?.getData('text') || event.clipboardData?.files[0];
    if (typeof input === 'string' && playground.paste(input)) figure.refresh();
    else if (input && takesFiles()) take(input);
  };
  document.addEventListener('paste', onPaste, { signal });
}
