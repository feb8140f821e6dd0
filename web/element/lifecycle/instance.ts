// One run of an element in a page. It starts a figure, keeps it true to the attributes, and frees it on removal.

import { isTooOld } from '../../site/old-browser';
import { type Preferences, pagePreferences, takeLanguageFromAddress } from '../../site/preferences';
import { connectAccess } from '../access/index';
import { ADJUSTMENTS, PARTS, SOURCES } from '../attribute-names';
import { adjustTo, adjustToAll, sceneFor, showParts } from '../attributes';
import { connectGlyphs } from '../canvas/glyphs';
import { connectInput } from '../canvas/input';
import { connectMedia } from '../canvas/media';
import { followPageTheme, isPageDark } from '../canvas/page-theme';
import { connectPrinting } from '../canvas/print';
import { connectTouch } from '../canvas/touch';
import { create } from '../dom';
import { sendEvents } from '../events';
import { Figure } from '../figure';
import { download } from '../files/download';
import { connectHostRequests } from '../files/host-requests';
import { connectHomework } from '../homework/connect';
import { type Language, languageOf } from '../language/language';
import { ENGLISH, fetchWording } from '../language/wording';
import { connectLeaving } from '../page/leaving';
import { standAlone } from '../page/standalone';
import { connectPool } from '../pool/connect';
import { connectPresenting, followPresentAttribute } from '../presenting/presenting';
import { fetchDeferred, takesBothParts } from './deferred';
import { startEngine } from './engine';
import { failureNotice, Unsupported } from './failure';
import { needsFetching, readyToOpen, showsDeferred } from './readiness';

const CONNECTIONS = [
  connectInput,
  connectTouch,
  connectMedia,
  connectPrinting,
  connectPresenting,
  connectHostRequests,
  connectAccess,
  connectGlyphs,
  connectHomework,
  connectPool,
  connectLeaving,
];

const NO_CHINESE = 'The Chinese text could not be fetched. Check the connection, and try again.';

function keepPreference(figure: Figure, ...choice: Parameters<Preferences['set']>): void {
  if (pagePreferences().set(...choice)) return;
  figure.notify(figure.say("The browser's storage is full or blocked, so this choice will not outlast the page."));
}

export class Instance {
  /** Resolves after the first frame. */
  readonly started: Promise<Figure>;
  /** From the first frame until the end. */
  figure: Figure | undefined;

  readonly #wholePage: boolean;
  readonly #prefersDark = matchMedia('(prefers-color-scheme: dark)');
  readonly #missed = new Set<string>();
  #ended = false;
  #failure: Error | undefined;
  #loads = 0;
  /** The theme as it was last set or seen. Any other is the user's choice. */
  #dark = false;
  #wording = ENGLISH;

  /** `kept` is the scene that the element had when it was last removed. */
  constructor(
    private readonly element: HTMLElement,
    private readonly root: ShadowRoot,
    private readonly retry: () => void,
    kept?: unknown,
  ) {
    root.replaceChildren(create('slot')); // the element's children stand in for it until it has started
    this.#wholePage = element.hasAttribute('standalone');
    this.started = this.#start(kept).catch((error) => {
      if (!this.#ended) this.fail(error);
      throw error;
    });
  }

  end(): void {
    this.#ended = true;
    this.figure?.end();
    this.figure = undefined;
    this.root.replaceChildren();
  }

  attributeChanged(name: string): void {
    const { figure, element } = this;
    if (!figure) this.#missed.add(name);
    else if (SOURCES.includes(name)) this.load(figure);
    else if (ADJUSTMENTS.includes(name)) this.#forAuthor(figure, () => adjustTo(element, figure, [name]));
    else if (PARTS.includes(name)) this.#forAuthor(figure, () => showParts(element, figure));
    else if (name === 'present') followPresentAttribute(figure);
    else if (name === 'theme') this.#applyTheme(figure);
    else this.#switchLanguage(figure);
  }

  /** Opens what the attributes name, with nothing to undo. */
  load(figure: Figure): Promise<void> {
    const load = ++this.#loads;
    let pending = false;
    figure.pending.forget();
    const loaded = this.#forAuthor(figure, async () => {
      const named = sceneFor(this.element);
      pending = named instanceof Promise || needsFetching(named);
      const scene = pending ? await readyToOpen(figure.engine, await named) : named;
      if (load !== this.#loads || this.#ended) return;
      figure.scenes.giveBack();
      figure.open(scene);
      try {
        adjustToAll(this.element, figure);
      } finally {
        figure.playground.forgetHistory();
      }
    });
    return pending ? figure.pending.add(loaded) : loaded;
  }

  async #start(kept: unknown): Promise<Figure> {
    const { element, root } = this;
    if (isTooOld()) throw new Unsupported('old');
    const adjustments = ADJUSTMENTS.map((name) => [name, element.getAttribute(name) ?? undefined]);
    const deferred = (takesBothParts() || showsDeferred(Object.fromEntries(adjustments))) && fetchDeferred();
    const save = (name: string, text: string): void => download(figure, name, [text]);
    const [engine, spoken] = await Promise.all([startEngine(save), this.#fetchWording(), deferred]);
    const figure = new Figure(engine, root, () => this.fail(new Unsupported('webGl')));
    this.#missed.clear();
    this.#applyTheme(figure);
    if (this.#wholePage) this.#keepAppearance(figure);
    this.#applyLanguage(figure);
    if (kept) figure.open(kept);
    else await this.load(figure);
    await this.#forAuthor(figure, () => showParts(element, figure));
    if (this.#wholePage && !this.#ended) await standAlone(figure, Boolean(kept));
    if (!spoken) figure.notify(NO_CHINESE);
    if (this.#ended) {
      figure.end();
      throw new DOMException('The playground was removed before it started.', 'AbortError');
    }

    this.figure = figure;
    const { canvas } = figure.surface;
    root.replaceChildren(canvas);
    this.#prefersDark.addEventListener('change', () => this.#applyTheme(figure), { signal: figure.signal });
    followPageTheme(figure, () => this.#applyTheme(figure));
    figure.listen(({ dark }) => canvas.classList.toggle('dark', dark));
    for (const connect of CONNECTIONS) connect(figure);
    for (const name of this.#missed) this.attributeChanged(name);
    figure.surface.start();
    if (this.#failure) throw this.#failure;
    sendEvents(figure, element);
    figure.refresh();
    queueMicrotask(() => element.dispatchEvent(new CustomEvent('start', { detail: figure.state })));
    if (element.autofocus) canvas.focus({ preventScroll: true });
    return figure;
  }

  /** Shows why in place of the canvas, with a way to try again. */
  fail(error: unknown): void {
    this.#failure = error instanceof Error ? error : new Error(String(error));
    this.root.replaceChildren(create('slot'), failureNotice(this.#failure, this.#wantedLanguage, this.retry));
    this.element.querySelector(':scope > progress')?.remove();
  }

  /** A mistake in an attribute is shown in the figure and in the console, and the figure stays as it was. */
  #forAuthor(figure: Figure, task: () => unknown): Promise<void> {
    return figure.attempt(async () => {
      try {
        await task();
      } catch (error) {
        console.error('Novikoff:', error instanceof Error ? error.message : error);
        throw error;
      }
    });
  }

  #applyTheme(figure: Figure): void {
    const theme = this.element.getAttribute('theme') ?? (this.#wholePage && pagePreferences().get('theme'));
    const isAroundDark = theme === 'page' ? isPageDark(this.element) : this.#prefersDark.matches;
    this.#dark = theme === 'dark' || (theme !== 'light' && isAroundDark);
    figure.playground.setDark(this.#dark);
    figure.refresh();
  }

  #keepAppearance(figure: Figure): void {
    let scale = Number(pagePreferences().get('textScale')) || 1;
    figure.playground.setTextScale(scale);
    figure.playground.setArrangement(pagePreferences().get('layout') ?? '');
    let layout: string | undefined;
    figure.listen(({ dark, textScale, arrangement, pressed }) => {
      layout ??= arrangement;
      if (arrangement !== layout && !pressed) {
        layout = arrangement;
        keepPreference(figure, 'layout', arrangement);
      }
      const [resized, switched] = [textScale !== scale, dark !== this.#dark];
      [scale, this.#dark] = [textScale, dark];
      if (resized) keepPreference(figure, 'textScale', String(textScale));
      // Going back to the system's theme is following the system again.
      const theme = dark === this.#prefersDark.matches ? 'auto' : dark ? 'dark' : 'light';
      if (switched) keepPreference(figure, 'theme', theme);
    });
  }

  get #wantedLanguage(): Language {
    return languageOf(this.element, this.#wholePage ? pagePreferences() : undefined);
  }

  /** False if the language cannot be fetched, and the one in use has to stay. */
  async #fetchWording(): Promise<boolean> {
    const language = this.#wantedLanguage;
    const wording = await fetchWording(language).catch(() => undefined);
    if (language !== this.#wantedLanguage) return this.#fetchWording();
    this.#wording = wording ?? this.#wording;
    return wording !== undefined;
  }

  async #switchLanguage(figure: Figure): Promise<void> {
    if (!(await this.#fetchWording())) figure.notify(NO_CHINESE);
    else if (!this.#ended && figure.language !== this.#wording.language) this.#applyLanguage(figure);
  }

  #applyLanguage(figure: Figure): void {
    figure.speak(this.#wording);
    if (!this.#wholePage) return;
    document.documentElement.lang = this.#wording.tag;
    document.title = figure.say('Novikoff: the perceptron and the SVM');
    const wasNamed = takeLanguageFromAddress() !== undefined; // by a lesson's link
    if (this.element.lang || wasNamed) keepPreference(figure, 'language', figure.language);
    if (wasNamed) this.element.lang = figure.language;
  }
}
