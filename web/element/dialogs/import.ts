// The preview of a data file: which column is the label, which are features, and which classes are used.

import {
  type Column,
  cellAt,
  classesOf,
  type DataSet,
  defaultLabel,
  type Input,
  kindOf,
  type ManyClassDataSet,
  type ReadError,
  selectDataInSlices,
  type Table,
} from '../../formats/data/index';
import { Notebook } from '../../formats/data/notes';
import { grouped, listed } from '../../formats/data/phrases';
import { wantsConfirming } from '../../formats/data/select/many-classes';
import { defaultFeatures } from '../../formats/data/select/roles';
import { button, type Choice, create, select, table as tableOf } from '../dom';
import type { Figure } from '../figure';
import { takeIn } from '../files/intake';
import { inSlices } from '../files/slices';
import { columnMenu } from './column-menu';
import { Dialog } from './dialog';
import { columnName, shortened, TableForm } from './table-form';

const ROWS_SHOWN = 5;
const COLUMNS_A_PAGE = 40;
/** A column with more is no label; its first classes are still offered. */
const MOST_CLASSES = 200;

export class Import {
  readonly #dialog: Dialog;
  readonly #form: TableForm;
  readonly #accept: HTMLButtonElement;
  #table: Table | undefined;
  /** Each is undefined until the user chooses. */
  #label: Column | undefined;
  #features: Set<Column> | undefined;
  #sides: { positive?: string; negative?: string } = {};
  #firstColumn = 0;
  #data: DataSet | ManyClassDataSet | undefined;

  constructor(
    private readonly figure: Figure,
    input: Input,
    private readonly source: string,
  ) {
    const { say } = figure;
    this.#accept = button(say('Import'), () => figure.attempt(() => figure.pending.add(this.#finish())), {
      className: 'primary',
      name: 'import',
    });
    this.#dialog = new Dialog(
      figure,
      source ? say('Import {}', source) : say('Import the pasted cells'),
      say('Cancel'),
      this.#accept,
    );
    this.#form = new TableForm(figure, this.#dialog, input, {
      clear: () => {
        this.#data = undefined;
        this.#accept.disabled = true;
      },
      choices: (table, pause) => this.#choices(table, pause),
      answer: (error) => this.#confirmation(error),
      use: (table, signal) => this.#summary(table, signal),
    });
  }

  async #finish(): Promise<void> {
    if (!this.#data) return;
    const { x, y, features, missing, lines, notes, ...names } = this.#data;
    // The names that the reader made up are kept as the preview showed them.
    const unnamed = this.#table?.columns.filter(({ named }) => !named);
    const madeUp = new Map(unnamed?.map((column) => [column.name, this.#nameOf(column)]));
    const shown = (name: string) => madeUp.get(name) ?? name;
    const [featureNames, labelName] = [names.featureNames.map(shown), shown(names.labelName)];
    const { progress } = this.#form;
    const { signal, body } = this.#dialog;
    [this.#accept.disabled, body.inert, progress.hidden] = [true, true, false];
    try {
      const named = { ...names, source: this.source, featureNames, labelName };
      await takeIn(this.figure, this.#data, named, { signal, report: (value) => Object.assign(progress, { value }) });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#dialog.close();
    }
    this.figure.surface.canvas.focus({ preventScroll: true });
  }

  /** The menu already shows the column that the reader doubts, so choosing it there would change nothing. */
  #confirmation(error: ReadError): Node | false {
    const label = this.#table && this.#labelOf(this.#table);
    if (!label || !wantsConfirming(error)) return false;
    const confirm = () => {
      this.#label = label;
      this.#form.choose();
    };
    const words = this.figure.say('Take “{}” as the label', this.#nameOf(label));
    return create('div', { className: 'row' }, button(words, confirm, { name: 'confirm' }));
  }

  #nameOf(column: Column): string {
    return columnName(this.figure, column);
  }

  /** The reader refuses to guess between columns that are all named like a label. */
  #labelOf(table: Table): Column | undefined {
    try {
      return this.#label ?? defaultLabel(table);
    } catch {
      return undefined;
    }
  }

  async #choices(table: Table, pause: () => Promise<void>): Promise<Node> {
    if (table !== this.#table)
      [this.#table, this.#label, this.#features, this.#sides, this.#firstColumn] = [table, undefined, undefined, {}, 0];
    const label = this.#labelOf(table);
    await pause();
    const chooseLabel = (column: Column | undefined) => {
      this.#label = column;
      this.#features = undefined;
      this.#sides = {};
      this.#form.choose();
    };
    const labelMenu = this.#form.field('label', columnMenu(this.figure, table, label, chooseLabel));
    const menus = create('div', { className: 'row' }, labelMenu, ...(label ? this.#classMenus(label) : []));
    await pause();
    return create('div', { className: 'stack' }, menus, ...this.#preview(table, label));
  }

  #classMenus(label: Column): HTMLElement[] {
    const classes = classesOf(label)
      .slice(0, MOST_CLASSES)
      .filter(({ name }) => name !== '');
    const choices = classes.map(
      ({ name, count }): Choice => [name, `${shortened(name)} (${count.toLocaleString('en-US')})`],
    );
    const { say } = this.figure;
    const neither = classes.length > 2 ? say('All classes') : say('Automatic');
    return (['positive', 'negative'] as const).map((side) => {
      const other = side === 'positive' ? 'negative' : 'positive';
      const choose = (name: string) => {
        this.#sides[side] = name || undefined;
        if (this.#sides[other] === name) this.#sides[other] = undefined;
        this.#form.choose();
      };
      const unchosen = this.#sides[other] === undefined ? neither : say('The rest');
      return this.#form.field(side, select([['', unchosen], ...choices], this.#sides[side] ?? '', choose));
    });
  }

  /** The first rows, with a tick over each column that is a feature. */
  #preview(table: Table, label: Column | undefined): Node[] {
    const { say } = this.figure;
    const features = this.#features ?? new Set(defaultFeatures(table, label, new Notebook()));
    const shown = table.columns.slice(this.#firstColumn, this.#firstColumn + COLUMNS_A_PAGE);
    const chooseFeatures = (chosen: Set<Column>) => {
      this.#features = chosen;
      this.#form.choose();
    };
    const titles = shown.map((column) => {
      if (column === label) return create('span', { className: 'label' }, this.#nameOf(column));
      const tick = create('input', {
        type: 'checkbox',
        name: `feature${column.position}`,
        checked: features.has(column),
      });
      tick.onchange = () =>
        chooseFeatures(new Set(table.columns.filter((each) => (each === column ? tick.checked : features.has(each)))));
      const remark = kindOf(table, column) === 'text' && create('span', { className: 'hint' }, ` (${say('one-hot')})`);
      return create('label', {}, tick, this.#nameOf(column), remark);
    });
    const rows = [...table.lines.subarray(0, ROWS_SHOWN)].map((line, row) => [
      String(line),
      ...shown.map((column) => shortened(String(cellAt(column, row)))),
    ]);
    const turn = (name: string, words: string, first: number) => {
      const onclick = () => {
        this.#firstColumn = first;
        this.#form.choose();
      };
      return first >= 0 && first < table.columns.length && button(words, onclick, { name });
    };
    return [
      create(
        'div',
        { className: 'row' },
        create('span', { className: 'hint' }, say('Features: tick the columns to train on.')),
        table.columns.length > 6 && button(say('Untick all'), () => chooseFeatures(new Set()), { name: 'none' }),
        turn('earlier', say('Earlier columns'), this.#firstColumn - COLUMNS_A_PAGE),
        turn('later', say('Later columns'), this.#firstColumn + COLUMNS_A_PAGE),
      ),
      create('div', { className: 'scroller' }, tableOf([say('Line'), ...titles], rows)),
    ];
  }

  async #summary(table: Table, signal: AbortSignal): Promise<Node> {
    const { say } = this.figure;
    const ticked = this.#features && [...this.#features];
    const selecting = selectDataInSlices(table, {
      // The classes and the ticks were chosen beside the label that is shown.
      label: (this.#features || this.#sides.positive || this.#sides.negative ? this.#labelOf(table) : this.#label)
        ?.position,
      features: ticked?.map(({ position }) => position),
      oneHot: ticked?.filter((column) => kindOf(table, column) === 'text').map(({ position }) => position),
      manyClasses: true,
      ...this.#sides,
      skipInvalid: this.#form.skipInvalid,
      fillMissing: this.#form.fillMissing,
    });
    const data = await inSlices(selecting, signal);
    signal.throwIfAborted();
    const firstAnswer = !this.#accept.dataset.offered;
    this.#data = data;
    this.#accept.disabled = false;
    this.#accept.dataset.offered = 'yes';
    if (firstAnswer) this.#accept.focus();
    return create(
      'div',
      { role: 'status' },
      create('p', { className: 'summary' }, say('Points: {}. Features: {}.', data.y.length, data.features)),
      ...('classNames' in data ? this.#manyClasses(data) : [this.#twoClasses(data)]),
      this.#form.notes(data.notes),
    );
  }

  #twoClasses({ y, classes, rest }: DataSet): Node {
    const { say } = this.figure;
    const positives = y.reduce((count, label) => count + Number(label > 0), 0);
    const nameOf = (side: 'positive' | 'negative') =>
      rest === side ? say('the rest') : `“${shortened(classes[side])}”`;
    const negatives = y.length - positives;
    return create(
      'p',
      {},
      say('+1 is {} ({}), and −1 is {} ({}).', nameOf('positive'), positives, nameOf('negative'), negatives),
    );
  }

  #manyClasses({ y, classNames }: ManyClassDataSet): Node[] {
    const { say, wording } = this.figure;
    const counts = classNames.map(() => 0);
    for (const index of y) counts[index] = (counts[index] ?? 0) + 1;
    const classes = listed(classNames.map((name, c) => `“${shortened(name)}” (${grouped(counts[c] ?? 0)})`));
    return [
      create('p', {}, say('There are {} classes: {}.', classNames.length, classes.in(wording.translate))),
      create(
        'p',
        { className: 'hint' },
        say('Choose “Class +1” for one class against the rest, and “Class −1” too for a pair.'),
      ),
    ];
  }
}
