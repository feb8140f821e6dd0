import { button, create } from '../dom';
import type { Figure } from '../figure';

/** A modal dialog in the playground's shadow root. It takes the place of any other. */
export class Dialog {
  readonly body = create('div', { className: 'stack body' });
  readonly closeButton: HTMLButtonElement;
  readonly #element: HTMLDialogElement;
  readonly #controller = new AbortController();
  readonly #problem = create('p', { className: 'problem', role: 'alert', hidden: true });

  constructor(
    private readonly figure: Figure,
    title: string,
    closeLabel: string,
    ...actions: HTMLElement[]
  ) {
    this.closeButton = button(closeLabel, () => this.close(), { name: 'close' });
    this.#element = create(
      'dialog',
      {
        className: 'sheet',
        ariaLabel: title,
        lang: figure.wording.tag,
        onclose: () => this.#controller.abort(),
        onkeydown: (event) => event.stopPropagation(),
      },
      create('h2', {}, title),
      this.body,
      create('div', { className: 'row actions' }, this.closeButton, ...actions),
    );
    figure.signal.addEventListener('abort', () => this.close(), { signal: this.signal });
    this.signal.addEventListener('abort', () => this.#element.remove());
    figure.root.querySelector('dialog')?.close();
    figure.root.append(this.#element);
    this.#element.showModal();
  }

  /** Aborted when the dialog closes. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Says above the body what went wrong. */
  tell(textContent: string): void {
    this.body.before(Object.assign(this.#problem, { textContent, hidden: false }));
  }

  /** Runs what the user asked for, and tells why if it fails. */
  async attempt(task: () => unknown): Promise<void> {
    this.#problem.hidden = true;
    try {
      await task();
    } catch (error) {
      if (!this.signal.aborted) this.tell(this.figure.explain(error));
    }
  }

  close(): void {
    this.#element.close();
    this.#controller.abort();
  }
}
