// What an element's attributes ask for.

import { codeIn, decodeScene } from '../formats/scene/link';
import { ENVELOPE, isJson, LAYOUT_VERSION, parseScene } from '../formats/scene/scene-file';
import type { Scene, Settings, View } from '../formats/scene/types';
import { unwrap } from '../shared/answer';
import { NovikoffError } from '../shared/error';
import { phrase } from '../shared/phrase';
import { ADJUSTMENTS, SOURCES } from './attribute-names';
import type { Figure } from './figure';
import { fetchBytes } from './lifecycle/assets';

const wordsOf = (list: string) => list.split(/[\s,]+/).filter(Boolean);

/** A decimal, or a fraction such as 1/3. */
function numberOf(word: string): number {
  const [, top, bottom] = /^([^/]+)\/([^/]+)$/.exec(word) ?? [];
  return top ? Number(top) / Number(bottom) : Number(word);
}

/** Rows of coordinates and then the label, parted by semicolons, line breaks or brackets. */
function inlinePoints(text: string): Scene['data'] {
  const rows = text
    .replaceAll('−', '-')
    .split(/[;\n\])]/)
    .map((row) => wordsOf(row.replace(/[[(]/g, ' ')).map(numberOf))
    .filter((row) => row.length > 0);
  const features = (rows[0]?.length ?? 3) - 1;
  const isSound = (row: number[]) =>
    features > 0 && row.length === features + 1 && row.every(Number.isFinite) && Math.abs(row[features] ?? 0) === 1;
  if (!rows.every(isSound)) {
    throw new NovikoffError(
      'data',
      'Write each point as its coordinates and then 1 or -1, as in points="3,3,1; 1,1,-1".',
    );
  }
  return { features, x: rows.map((row) => row.slice(0, -1)), y: rows.flatMap((row) => row.slice(-1)) };
}

async function fetchedScene(element: HTMLElement, src: string): Promise<unknown> {
  const bytes = await fetchBytes(src);
  if (isJson(bytes)) return parseScene(bytes);
  const { opened, readData } = await import('../formats/data/index');
  const [label, positive, negative, encoding] = ['label', 'positive', 'negative', 'encoding'].map(
    (name) => element.getAttribute(name) ?? undefined,
  );
  const { featureNames, labelName, classes, rest, layout, notes, ...data } = readData(await opened(bytes), {
    label,
    positive,
    negative,
    encoding,
  });
  for (const note of notes) console.info(`Novikoff, reading ${src}: ${note.message}`);
  const source = new URL(src, document.baseURI).pathname.split('/').at(-1);
  return {
    ...ENVELOPE,
    version: LAYOUT_VERSION,
    data,
    names: { source, featureNames, labelName, classes, rest, layout },
  };
}

/** The scene that the element names. Only a link or a file takes time. */
export function sceneFor(element: HTMLElement): Scene | Promise<unknown> {
  const [scene, src, points, preset] = SOURCES.map((name) => element.getAttribute(name));
  if (scene) return isJson(scene) ? Promise.resolve(scene).then(parseScene) : decodeScene(codeIn(scene) ?? scene);
  if (src) return fetchedScene(element, src);
  if (typeof points === 'string') return { ...ENVELOPE, data: inlinePoints(points) };
  return { ...ENVELOPE, preset: preset || 'li-hang-2-1' };
}

function settingsIn(json: string, attribute: string): Partial<Settings> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw new NovikoffError('option', phrase`The ${attribute} attribute must be JSON, such as {"rate": 0.5}.`);
  }
}

/** `view` names the pictures to show: "lifted" alone, or "plot lifted" side by side. "pinned" is that run's own plot. */
function picturesIn(list: string): View {
  const names = wordsOf(list);
  const [kind, another] = names.filter((name) => name !== 'plot' && name !== 'pinned');
  if (another) throw new NovikoffError('option', 'The view attribute takes one picture besides “plot” and “pinned”.');
  const space = kind ? ({ kind, alone: !names.includes('plot') } as View['space']) : null;
  return { space, sideBySide: names.includes('pinned') };
}

/** Applies those of the named attributes that the element has. The playground checks their values. */
export function adjustTo(element: HTMLElement, figure: Figure, names: readonly string[] = ADJUSTMENTS): void {
  const [algorithm, json, step, tab, layers, laboratory, pictures, pinned, exact, practice] = ADJUSTMENTS.map((name) =>
    names.includes(name) ? (element.getAttribute(name) ?? undefined) : undefined,
  );
  const settings = { ...settingsIn(json ?? '{}', 'settings'), ...(algorithm && { algorithm }) } as Partial<Settings>;
  // Taking either of these away turns it off. Without it from the start, the scene has its say.
  const removed = (name: string) => names.length === 1 && names[0] === name;
  const view = {
    exact: exact === undefined && !removed('exact') ? undefined : exact !== undefined && exact !== 'false',
    practice:
      practice === 'none' || (practice === undefined && removed('practice'))
        ? null
        : practice === ''
          ? 'steps'
          : practice,
    tab,
    laboratory,
    layers: layers === undefined ? undefined : wordsOf(layers).filter((name) => name !== 'none'),
    ...(pictures !== undefined && picturesIn(pictures)),
  } as View;
  figure.adjust({
    settings,
    pinned: pinned === 'none' ? null : pinned === undefined ? undefined : settingsIn(pinned, 'pinned'),
    view: Object.values(view).some((value) => value !== undefined) ? view : undefined,
    position: step === undefined || step === 'end' ? step : { steps: Number(step) },
  });
}

export function showParts(element: HTMLElement, figure: Figure): void {
  const list = (name: string) => wordsOf(element.getAttribute(name) ?? 'all').join(' ');
  unwrap(
    figure.playground.showParts(list('panels'), list('controls'), element.hasAttribute('readonly'), list('edits')),
  );
  figure.partsRevision++;
  figure.refresh();
}
