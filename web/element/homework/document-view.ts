// A typeset document in a dialog, with the buttons that print and save it.
import { EXTENSIONS } from '../../homework/documents';
import { Dialog } from '../dialogs/dialog';
import { button, create } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { showIn } from './frame';

type Format = keyof typeof EXTENSIONS;

export interface Source {
  /** The file's name, without its extension. */
  name(): string;
  /** `signal` is aborted when the result is no longer wanted. */
  write(format: Format, signal: AbortSignal): Promise<string> | string;
}

const LABELS: Record<Format, string> = { markdown: 'Markdown', html: 'HTML', latex: 'LaTeX' };

export class DocumentView {
  readonly dialog: Dialog;
  /** A frame keeps the page's styles out, and prints by itself. Nothing in it can run. */
  readonly frame: HTMLIFrameElement;
  readonly #buttons: HTMLButtonElement[];
  #showing = new AbortController();

  constructor(
    figure: Figure,
    title: string,
    private readonly source: Source,
    ...actions: HTMLButtonElement[]
  ) {
    this.frame = create('iframe', { title, className: 'paper' });
    this.frame.sandbox.add('allow-same-origin', 'allow-modals', 'allow-popups', 'allow-popups-to-escape-sandbox');
    const save = async (format: Format) =>
      download(figure, `${source.name()}.${EXTENSIONS[format]}`, [await source.write(format, this.dialog.signal)]);
    this.#buttons = [
      ...(Object.keys(LABELS) as Format[]).map((format) =>
        button(LABELS[format], () => this.dialog.attempt(() => save(format)), { name: format }),
      ),
      button(figure.say('Print'), () => this.frame.contentWindow?.print(), { name: 'print' }),
      ...actions,
    ];
    this.dialog = new Dialog(figure, title, figure.say('Close'), ...this.#buttons);
    this.dialog.body.classList.add('document');
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape') this.dialog.close();
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault(); // the browser would print the page round the frame
      this.frame.contentWindow?.print();
    };
    this.dialog.body.parentElement?.addEventListener('keydown', onKey);
    this.frame.addEventListener('load', () => this.frame.contentWindow?.addEventListener('keydown', onKey));
    this.dialog.signal.addEventListener('abort', () => this.#showing.abort());
  }

  /** Writes the document again. Until it is there, and if it is refused, nothing can be printed or saved. */
  show(): Promise<void> {
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    const offer = (ready: boolean) => {
      for (const each of this.#buttons) each.disabled = !ready;
      this.frame.style.visibility = ready ? '' : 'hidden';
    };
    offer(false);
    return this.dialog.attempt(async () => {
      try {
        const page = await this.source.write('html', signal);
        signal.throwIfAborted();
        showIn(this.frame, page);
        offer(true);
      } catch (error) {
        if (!signal.aborted) throw error;
      }
    });
  }
}
