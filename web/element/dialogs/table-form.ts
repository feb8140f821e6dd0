// The part of a dialog that reads a file as a table: its progress, how it is laid out, and what went wrong.
import {
  type Column,
  checkBytes,
  type Input,
  type Layout,
  type Note,
  parseTableInSlices,
  ReadError,
  type Remedy,
  type Table,
  type TableOptions,
  wordingOf,
} from '../../formats/data/index';
import { filledSheets, isWorkbook } from '../../formats/data/parse/workbook';
import { nextTurn } from '../../shared/turns';
import { type Choice, create, labelled, rebuild, select } from '../dom';
import type { Figure } from '../figure';
import { inSlices } from '../files/slices';
import type { Dialog } from './dialog';

const ENCODINGS: Choice[] = [
  ['utf-8', 'UTF-8'],
  ['gb18030', 'GB18030 / GBK'],
  ['big5', 'Big5'],
  ['shift_jis', 'Shift JIS'],
  ['euc-kr', 'EUC-KR'],
  ['windows-1252', 'Windows-1252'],
  ['windows-1251', 'Windows-1251'],
  ['utf-16', 'UTF-16'],
];

const MOST_CELLS_AT_ONCE = 100_000;

export async function bytesOf(file: File): Promise<Uint8Array> {
  checkBytes(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export const shortened = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export const columnName = ({ say }: Figure, { named, name, position }: Column): string =>
  named ? shortened(name) : say('column {}', position);

export class TableForm {
  readonly options: TableOptions = {};
  skipInvalid = false;
  fillMissing = false;
  readonly progress = create('progress', { max: 1 });

  readonly #choices = create('div', { className: 'stack' });
  readonly #problem = create('p', { className: 'problem', role: 'alert', hidden: true });
  readonly #outcome = create('div', { className: 'stack' });
  /** Each is hidden until a refusal names it. */
  readonly #ticks = new Map<Remedy['option'], HTMLElement>();
  #reading = new AbortController();
  #table: Table | undefined;

  /** `use` makes what follows from the table, or throws. `clear` is called whenever that stops being true. */
  constructor(
    private readonly figure: Figure,
    private readonly dialog: Dialog,
    private readonly input: Input,
    private readonly owner: {
      /** The training file's, if this is a test file. */
      layout?: Layout;
      /** The next outcome is scrolled to, since it is what the user came for. */
      revealsOutcome?: boolean;
      clear(): void;
      /** It may `pause`, which throws if its choices are no longer wanted. */
      choices?(table: Table, pause: () => Promise<void>): Node | Promise<Node>;
      /** A control that answers this refusal. */
      answer?(error: ReadError): Node | false;
      use(table: Table, signal: AbortSignal): Node | Promise<Node>;
    },
  ) {
    const { say } = figure;
    for (const name of ['skipInvalid', 'fillMissing'] as const) {
      const tick = create('input', { type: 'checkbox', name });
      tick.onchange = () => {
        this[name] = tick.checked;
        this.choose();
      };
      this.#ticks.set(name, create('label', { hidden: true }, tick, this.#titleOf(name)));
    }
    this.progress.ariaLabel = say('Reading the file');
    dialog.body.append(
      this.#layoutMenus(),
      this.progress,
      this.#choices,
      this.#problem,
      ...this.#ticks.values(),
      this.#outcome,
    );
    dialog.signal.addEventListener('abort', () => this.#reading.abort());
    this.#run(true);
  }

  /** Goes through the same table again, after a choice of columns or classes. */
  choose(): void {
    this.#run(false);
  }

  #titleOf(option: Remedy['option']): string {
    const { say } = this.figure;
    return {
      sheet: say('Sheet'),
      encoding: say('Encoding'),
      separator: say('Separator'),
      decimal: say('Decimal mark'),
      header: say('First row'),
      label: say('Label column'),
      features: say('Features'),
      positive: say('Class +1'),
      negative: say('Class −1'),
      manyClasses: say('All classes'),
      oneHot: say('one-hot'),
      fillMissing: say('Fill missing values'),
      skipInvalid: say('Skip the rows that cannot be used'),
    }[option];
  }

  readonly #spell = ({ option }: Remedy) => `“${this.#titleOf(option)}”`;

  /** A control under the title that messages know it by. */
  field(option: Remedy['option'], control: HTMLSelectElement | HTMLInputElement): HTMLElement {
    return labelled(option, this.#titleOf(option), control);
  }

  notes(notes: readonly Note[]): HTMLElement | false {
    const items = notes.map((note) => create('li', {}, wordingOf(note, this.figure.wording.translate, this.#spell)));
    return items.length > 0 && create('ul', { className: 'notes' }, ...items);
  }

  #layoutMenus(): HTMLElement {
    const { say } = this.figure;
    const automatic: Choice = ['', say('Automatic')];
    const menu = (option: keyof TableOptions, choices: Choice[]) => {
      const change = (value: string) => {
        Object.assign(this.options, {
          [option]: option === 'header' && value ? value === 'names' : value || undefined,
        });
        this.#run(true);
      };
      return this.field(option, select(choices, choices[0]?.[0] ?? '', change));
    };
    const sheets = isWorkbook(this.input) && filledSheets(this.input).map(({ name }): Choice => [name, name]);
    return create(
      'div',
      { className: 'row' },
      sheets && menu('sheet', sheets),
      this.input instanceof Uint8Array && menu('encoding', ENCODINGS),
      !sheets &&
        menu('separator', [
          automatic,
          ['comma', say('Comma')],
          ['semicolon', say('Semicolon')],
          ['tab', say('Tab characters')],
          ['space', say('Spaces')],
          ['bar', '|'],
        ]),
      menu('decimal', [automatic, ['point', '1.5'], ['comma', '1,5']]),
      menu('header', [automatic, ['names', say('Names of columns')], ['data', say('Data')]]),
    );
  }

  async #run(parse: boolean): Promise<void> {
    this.#reading.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    this.owner.clear();
    this.progress.hidden = false;
    try {
      if (parse || !this.#table) {
        this.#table = undefined;
        this.#choices.replaceChildren();
        this.progress.value = 0;
        await nextTurn();
        this.#table = await inSlices(
          parseTableInSlices(this.input, this.options, this.owner.layout),
          signal,
          (share) => {
            this.progress.value = share;
          },
        );
      }
      const table = this.#table;
      // On a large table each of these steps is work enough for a task.
      const pause = async () => {
        if (table.lines.length * table.columns.length > MOST_CELLS_AT_ONCE) await nextTurn();
        signal.throwIfAborted();
      };
      await pause();
      const choices = await this.owner.choices?.(table, pause);
      signal.throwIfAborted();
      rebuild(this.#choices, choices);
      await pause();
      const outcome = await this.owner.use(table, signal);
      signal.throwIfAborted();
      rebuild(this.#outcome, outcome);
      this.#problem.hidden = true;
      if (this.owner.revealsOutcome) this.#outcome.scrollIntoView({ block: 'nearest' });
      this.owner.revealsOutcome = false;
    } catch (error) {
      if (signal.aborted || this.dialog.signal.aborted) return;
      this.#refuse(error);
    }
    this.progress.hidden = true;
  }

  #refuse(error: unknown): void {
    const isReaders = error instanceof ReadError;
    this.#problem.textContent = isReaders
      ? error.explain(this.#spell, this.figure.wording.translate)
      : this.figure.explain(error);
    const isNew = this.#problem.hidden;
    this.#problem.hidden = false;
    for (const { option } of isReaders ? error.remedies : []) this.#ticks.get(option)?.removeAttribute('hidden');
    rebuild(this.#outcome, isReaders && this.owner.answer?.(error));
    // On a small screen the reason and its remedies lie below the table.
    const parts = isNew ? [...this.#ticks.values(), this.#outcome, this.#problem] : [];
    for (const part of parts) part.scrollIntoView({ block: 'nearest' });
  }
}
