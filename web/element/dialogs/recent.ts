// The list of the work that this browser has kept, to open again or to remove.
import { NovikoffError } from '../../shared/error';
import { button, create, rebuild } from '../dom';
import type { Figure } from '../figure';
import type { Autosave } from '../page/autosave';
import { isSlot } from '../page/slots';
import { listWork } from '../page/storage';
import { MOST_WORKS, type Work } from '../page/work';
import { Dialog } from './dialog';
import { labelOf, nameOf } from './scene-names';

function factsOf(figure: Figure, { id, points, features, savedAt, fromLink, scene }: Work): string {
  const { say, wording } = figure;
  return [
    points === 1 ? say('1 point') : say('{} points', points),
    features === 1 ? say('1 feature') : say('{} features', features),
    labelOf(figure, 'algorithms', scene.settings?.algorithm),
    new Date(savedAt).toLocaleString(wording.tag, { dateStyle: 'medium', timeStyle: 'short' }),
    fromLink && say('From a link'),
    isSlot(id) && say('From an earlier version'),
  ]
    .filter(Boolean)
    .join(' · ');
}

class RecentWork {
  readonly #dialog: Dialog;
  readonly #list = create('ul', { className: 'works' });
  #works: Work[] = [];
  /** The id of the work whose removal waits to be confirmed. */
  #doubted: string | undefined;

  constructor(
    private readonly figure: Figure,
    private readonly autosave: Autosave,
  ) {
    const { say } = figure;
    this.#dialog = new Dialog(figure, say('Recent work'), say('Close'));
    const limit = say(
      'This browser keeps your latest {} pieces of work, and any that a tab has open, unless its storage is cleared. To keep one for good, save its scene.',
      MOST_WORKS,
    );
    this.#dialog.body.append(create('p', { className: 'hint' }, limit), this.#list);
    this.#list.onkeydown = (event) => this.#moveFocus(event);
  }

  /** Lists what is stored, and puts the focus on the row with this index, or the nearest that has a button. */
  load(row = 0): Promise<void> {
    return this.#dialog.attempt(async () => {
      this.#works = await listWork().catch(() => {
        throw new NovikoffError('data', "The browser's storage is blocked, so no work is kept.");
      });
      this.#draw();
      const buttons = [...this.#list.children].map((item) => item.querySelector('button'));
      (buttons.slice(row).find(Boolean) ?? buttons.findLast(Boolean) ?? this.#dialog.closeButton).focus();
    });
  }

  /** The arrow keys go from row to row. */
  #moveFocus(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const rows = [...this.#list.querySelectorAll('li:has(button)')];
    rows[rows.findIndex((row) => row.matches(':focus-within')) + by]
      ?.querySelector<HTMLElement>('[name^=open], [name^=remove]')
      ?.focus();
  }

  #draw(): void {
    const rows = this.#works.map((work) => this.#row(work));
    rebuild(this.#list, ...rows, rows.length === 0 && create('li', {}, this.figure.say('Nothing has been kept yet.')));
  }

  #row(work: Work): HTMLElement {
    const { figure } = this;
    const name = nameOf(figure, work);
    const facts =
      work.id === this.#doubted ? figure.say('Remove it for good? This cannot be undone.') : factsOf(figure, work);
    const about = create(
      'div',
      {},
      create('p', { className: 'summary' }, name),
      create('p', { className: 'hint' }, facts),
    );
    const actions = create(
      'div',
      { className: 'row', role: 'group', ariaLabel: `${name}, ${facts}` },
      ...this.#actions(work),
    );
    return create('li', { className: 'row' }, about, actions);
  }

  /** The second button keeps its name and its place, so that neither a double click nor a held key removes anything. */
  #actions(work: Work): HTMLElement[] {
    const { say } = this.figure;
    if (work.id === this.autosave.currentId) return [create('span', {}, say('On the screen'))];
    const doubt = (id?: string) => () => {
      this.#doubted = id;
      this.#draw();
    };
    const second = { name: `remove-${work.id}` };
    if (work.id === this.#doubted) {
      return [button(say('Yes, remove'), () => this.#remove(work)), button(say('Cancel'), doubt(), second)];
    }
    return [
      button(say('Open'), () => this.figure.pending.add(this.#open(work)), { name: `open-${work.id}` }),
      button(say('Remove'), doubt(work.id), second),
    ];
  }

  #open({ id }: Work): Promise<void> {
    return this.#dialog.attempt(async () => {
      const show = await this.autosave.fetch(id);
      if (this.#dialog.signal.aborted) return;
      if (!show) {
        await this.load();
        throw new NovikoffError('data', 'That work has been removed in another tab.');
      }
      await show(this.#dialog.signal);
      this.#dialog.close();
    });
  }

  #remove(work: Work): Promise<void> {
    return this.#dialog.attempt(async () => {
      if (!(await this.autosave.remove(work.id)))
        throw new NovikoffError('data', 'Another tab has that work open. Close that tab first.');
      await this.load(this.#works.indexOf(work));
    });
  }
}

export async function showRecentWork(figure: Figure): Promise<void> {
  if (!figure.autosave) return;
  figure.autosave.flush();
  await new RecentWork(figure, figure.autosave).load();
}
