// <novikoff-playground>: a canvas that is drawn only when something has changed.
import { type Engine, startEngine } from './engine';
import { connectInput } from './input';
import { LOADING, type PlaygroundState, type Widget } from './types';

const STYLE = `
  :host { display: block; position: relative; height: 640px; }
  :host([hidden]) { display: none; }
  canvas { position: absolute; inset: 0; width: 100%; height: 100%; outline: none; touch-action: none; }
  p { margin: 0; padding: 2em; font-family: system-ui, sans-serif; }`;

export class NovikoffPlayground extends HTMLElement {
  static readonly observedAttributes = ['preset', 'theme'];

  /** Resolves after the first frame. */
  readonly ready: Promise<void>;

  readonly #canvas = document.createElement('canvas');
  readonly #prefersDark = matchMedia('(prefers-color-scheme: dark)');
  readonly #sizeWatcher = new ResizeObserver(() => this.#redraw());
  #engine: Engine | undefined;
  #onConnected = () => {};
  #frameRequest = 0;
  #lastFrame = 0;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#canvas);
    this.#canvas.tabIndex = 0;
    this.#canvas.role = 'application';
    this.#canvas.ariaLabel =
      'Novikoff playground. The arrow keys step, Space plays, Home rewinds, End runs to the end.';
    this.ready = this.#start();
  }

  get state(): Readonly<PlaygroundState> {
    return Object.freeze(this.#engine?.playground.state() ?? LOADING);
  }

  get widgets(): readonly Widget[] {
    const { left, top } = this.#canvas.getBoundingClientRect();
    const widgets: Widget[] = this.#playground.widgets();
    return widgets.map((widget) => ({ ...widget, x: widget.x + left, y: widget.y + top }));
  }

  /** Where a point of the data's plane lies in the viewport. */
  toClient(x: number, y: number): { x: number; y: number } {
    const { left, top } = this.#canvas.getBoundingClientRect();
    const [across, down]: [number, number] = this.#playground.toCanvas(x, y);
    return { x: left + across, y: top + down };
  }

  connectedCallback(): void {
    this.#onConnected();
    this.#sizeWatcher.observe(this.#canvas);
    this.#prefersDark.addEventListener('change', this.#applyTheme);
    window.addEventListener('resize', this.#redraw); // the pixel ratio can change while the size does not
  }

  disconnectedCallback(): void {
    this.#sizeWatcher.disconnect();
    this.#prefersDark.removeEventListener('change', this.#applyTheme);
    window.removeEventListener('resize', this.#redraw);
  }

  attributeChangedCallback(name: string): void {
    if (name === 'theme') this.#applyTheme();
    else this.#applyPreset();
  }

  get #playground() {
    if (!this.#engine) throw new Error('The playground has not started: await its `ready` first.');
    return this.#engine.playground;
  }

  async #start(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#onConnected = resolve;
    });
    try {
      this.#engine = await startEngine(this.#canvas);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const message = Object.assign(document.createElement('p'), { role: 'alert' });
      message.textContent = `Novikoff could not start. ${reason}`;
      this.#canvas.replaceWith(message);
      throw error;
    }
    this.#canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    this.#canvas.addEventListener('webglcontextrestored', () => {
      this.#playground.contextRestored();
      this.#redraw();
    });
    this.#applyTheme();
    this.#applyPreset();
    // Panels that fit their content need a few frames to find their places.
    for (let frame = 0; frame < 4; frame++) this.#draw(0);
    connectInput(this.#canvas, this.#playground, this.#redraw);
    if (this.autofocus) this.#canvas.focus({ preventScroll: true });
  }

  #applyPreset(): void {
    const preset = this.getAttribute('preset');
    const refusal = preset && this.#engine?.playground.openPreset(preset);
    if (refusal) console.error(`Novikoff: ${refusal}`);
    this.#redraw();
  }

  readonly #applyTheme = (): void => {
    const theme = this.getAttribute('theme');
    this.#engine?.playground.setDark(theme === 'dark' || (theme !== 'light' && this.#prefersDark.matches));
    this.#redraw();
  };

  readonly #redraw = (): void => {
    if (this.#frameRequest || !this.#engine || !this.isConnected) return;
    this.#frameRequest = requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      const again = this.#draw(this.#lastFrame ? Math.min((now - this.#lastFrame) / 1000, 0.5) : 0);
      this.#lastFrame = again ? now : 0;
      if (again) this.#redraw();
    });
  };

  /** True if another frame is wanted. */
  #draw(seconds: number): boolean {
    const canvas = this.#canvas;
    const ratio = window.devicePixelRatio;
    const width = Math.max(1, Math.round(canvas.clientWidth * ratio));
    const height = Math.max(1, Math.round(canvas.clientHeight * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    // A hundredth of a pixel more, since the renderer rounds the size down.
    const again = this.#playground.frame((width + 0.01) / ratio, (height + 0.01) / ratio, ratio, seconds);
    canvas.style.cursor = this.#engine?.cursor() ?? '';
    return again;
  }
}

if (!customElements.get('novikoff-playground')) customElements.define('novikoff-playground', NovikoffPlayground);

declare global {
  interface HTMLElementTagNameMap {
    'novikoff-playground': NovikoffPlayground;
  }
}
