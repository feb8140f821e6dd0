// What an element's attributes ask for.

import { codeIn, decodeScene } from '../formats/scene/link';
import { ENVELOPE, isJson, LATEST_VERSION, parseScene } from '../formats/scene/scene-file';
import type { Scene, Settings, View } from '../formats/scene/types';
import { unwrap } from '../shared/answer';
import { NovikoffError } from '../shared/error';
import { type Phrase, phrase } from '../shared/phrase';
import { ADJUSTMENTS, SOURCES } from './attribute-names';
import type { Figure } from './figure';
import { fetchBytes } from './files/fetch';

const wordsOf = (list: string) => list.split(/[\s,]+/).filter(Boolean);

/** A decimal, or a fraction such as 1/3. */
function numberOf(word: string): number {
  const [, top, bottom] = /^([^/]+)\/([^/]+)$/.exec(word) ?? [];
  return top ? Number(top) / Number(bottom) : Number(word);
}

/** Rows of coordinates and then the label, parted by semicolons, line breaks or brackets. */
function inlinePoints(text: string): Scene {
  const rows = text
    .replaceAll('−', '-')
    .split(/[;\n\])]/)
    .map((row) => wordsOf(row.replace(/[[(]/g, ' ')).map(numberOf))
    .filter((row) => row.length > 0);
  const features = (rows[0]?.length ?? 3) - 1;
  const [x, y] = [rows.map((row) => row.slice(0, -1)), rows.flatMap((row) => row.slice(-1))];
  // Many classes count up from 0 or 1, so that a label that was left out is not taken for one.
  const classes = [...new Set(y)].sort((a, b) => a - b);
  const first = classes[0] === 0 ? 0 : 1;
  const isMany = classes.length > 2 && classes.every((label, c) => label === first + c);
  const isSound = (row: number[]) => features > 0 && row.length === features + 1 && row.every(Number.isFinite);
  if (!rows.every(isSound) || !(isMany || classes.every((label) => Math.abs(label) === 1))) {
    throw new NovikoffError(
      'data',
      'Write each point as its coordinates and then 1 or -1, as in points="3,3,1; 1,1,-1".',
    );
  }
  if (!isMany) return { ...ENVELOPE, data: { features, x, y } };
  const data = { features, x, y: y.map((label) => label - first), classCount: classes.length };
  return { ...ENVELOPE, version: LATEST_VERSION, data, names: { classNames: classes.map(String) } };
}

async function fetchedScene(element: HTMLElement, src: string): Promise<unknown> {
  const bytes = await fetchBytes(src);
  if (isJson(bytes)) return parseScene(bytes);
  return (await import('./files/data-attributes')).sceneOfFile(element, src, bytes);
}

/** The scene that the element names. Only a link or a file takes time. */
export function sceneFor(element: HTMLElement): Scene | Promise<unknown> {
  const [scene, src, points, preset] = SOURCES.map((name) => element.getAttribute(name));
  if (scene) return isJson(scene) ? Promise.resolve(scene).then(parseScene) : decodeScene(codeIn(scene) ?? scene);
  if (src) return fetchedScene(element, src);
  if (typeof points === 'string') return inlinePoints(points);
  return { ...ENVELOPE, preset: preset || 'li-hang-2-1' };
}

function settingsIn(json: string, attribute: string): Partial<Settings> {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw new NovikoffError('option', phrase`The ${attribute} attribute must be JSON, such as {"rate": 0.5}.`);
  }
}

/** A word such as "balanced", JSON, or "setosa=2, virginica=0.5". */
function weightsIn(text: string): unknown {
  if (text.trimStart().startsWith('{')) return settingsIn(text, 'class-weights');
  if (!/[=:]/.test(text)) return text;
  const pairs = text.split(',').map((pair) => /^(.*)[=:](.*)$/s.exec(pair)?.slice(1) ?? [pair]);
  return Object.fromEntries(pairs.map(([name = '', weight = '']) => [name.trim(), numberOf(weight)]));
}

/** The `settings` attribute, under those that name a single setting. */
function settingsOf(given: (name: string) => string | undefined, figure: Figure): Partial<Settings> {
  const settings: Record<string, unknown> = settingsIn(given('settings') ?? '{}', 'settings');
  for (const name of ['algorithm', 'scale', 'multiclass', 'loss']) if (given(name)) settings[name] = given(name);
  const [weights, gamma] = [given('class-weights'), given('gamma')];
  if (weights) settings.classWeights = weightsIn(weights);
  if (gamma) {
    const kernel = settings.kernel ?? { type: figure.settings().kernel.type };
    settings.kernel = { ...kernel, gamma: gamma === 'scale' ? gamma : numberOf(gamma) };
  }
  return settings;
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
  const given = (name: string) => (names.includes(name) ? (element.getAttribute(name) ?? undefined) : undefined);
  const [step, tab, layers, laboratory, pictures, pinned, exact, practice] = [
    'step',
    'tab',
    'layers',
    'laboratory',
    'view',
    'pinned',
    'exact',
    'practice',
  ].map(given);
  const settings = settingsOf(given, figure);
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

/** The same for all of them, except that a mistaken one is left out and named, and the others still count. */
export function adjustToAll(element: HTMLElement, figure: Figure): void {
  try {
    adjustTo(element, figure);
  } catch (error) {
    if (!(error instanceof NovikoffError)) throw error;
    const sound: string[] = [];
    const reasons: Phrase[] = [];
    for (const name of ADJUSTMENTS.filter((each) => element.hasAttribute(each))) {
      try {
        adjustTo(element, figure, [...sound, name]);
        sound.push(name);
      } catch (refusal) {
        if (!(refusal instanceof NovikoffError)) throw refusal;
        reasons.push(phrase`${refusal.phrase} The ${name} attribute is left out.`);
      }
    }
    if (reasons.length > 0)
      throw new NovikoffError(
        error.code,
        reasons.reduce((all, each) => phrase`${all} ${each}`),
      );
  }
}

export function showParts(element: HTMLElement, figure: Figure): void {
  const list = (name: string) => wordsOf(element.getAttribute(name) ?? 'all').join(' ');
  unwrap(
    figure.playground.showParts(list('panels'), list('controls'), element.hasAttribute('readonly'), list('edits')),
  );
  figure.partsRevision++;
  figure.refresh();
}
