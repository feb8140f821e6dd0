// Shows which of a test file's columns is the label and each of the model's features, and lets the user change that.

import { type Column, cellAt, ReadError, type Schema, type Table } from '../../formats/data/index';
import { Notebook } from '../../formats/data/notes';
import { listed, quote } from '../../formats/data/phrases';
import { columnsByName, type Matching, matchColumns } from '../../formats/data/select/matching';
import { byColumns } from '../../formats/data/select/one-hot';
import { CHOOSE_FEATURES, rangesOf } from '../../formats/data/select/roles';
import { fold } from '../../formats/data/text/vocabulary';
import { phrase } from '../../shared/phrase';
import { button, create, table as tableOf } from '../dom';
import type { Figure } from '../figure';
import { columnMenu } from './column-menu';
import { shortened, type TableForm } from './table-form';

const FEATURES_A_PAGE = 5;
const VALUES_SHOWN = 3;

export class MatchingForm {
  /** With one feature for each column, however many one-hot features that gives. */
  private readonly schema: Schema;
  #matching: Matching = { features: [] };
  #notebook: Notebook;
  /** The reader's refusal, until the user answers it. */
  #doubt: unknown;
  /** What was typed for the features, while it is refused. */
  #typed: string | undefined;
  #first = 0;

  constructor(
    private readonly figure: Figure,
    private readonly form: TableForm,
    names: Schema,
    readonly table: Table,
  ) {
    const { schema } = byColumns(table, names);
    this.schema = schema;
    this.#notebook = new Notebook(table.notes);
    try {
      this.#matching = matchColumns(table, schema, {}, this.#notebook);
    } catch (error) {
      this.#doubt = error;
      // The names that do match are a start.
      const features = columnsByName(table, schema);
      const used = new Set(features);
      const spare = table.columns.filter((column) => column.named && !used.has(column));
      this.#matching = { features, label: spare.find(({ name }) => fold(name) === fold(schema.labelName ?? '')) };
    }
  }

  /** Throws while the matching is in doubt. */
  settled(): { matching: Matching; notebook: Notebook } {
    if (this.#doubt) throw this.#doubt;
    const { features } = this.#matching;
    const missing = this.schema.featureNames.filter((_, j) => !features[j]);
    if (missing.length > 0 && this.table.format !== 'libsvm') {
      throw new ReadError(phrase`No column is chosen for ${listed(missing.map(quote))}.`, {
        remedies: [CHOOSE_FEATURES],
      });
    }
    return { matching: this.#matching, notebook: new Notebook(this.#notebook.notes) };
  }

  #change(matching: Matching): void {
    const unseen = this.#matching.unseen?.filter((column) => !matching.features.includes(column));
    this.#matching = { unseen, ...matching };
    this.#notebook = new Notebook(this.table.notes);
    [this.#doubt, this.#typed] = [undefined, undefined];
    this.form.choose();
  }

  /** A column has one use, so it leaves any that it had. */
  #assign(column: Column | undefined, feature?: number): void {
    const freed = (each?: Column) => (each === column ? undefined : each);
    const { features, label } = this.#matching;
    this.#change({
      features: features.map((each, j) => (j === feature ? column : freed(each))),
      label: feature === undefined ? column : freed(label),
    });
  }

  #type(list: string): void {
    // A number is a position here, as the field shows them, even if a column has it for a name.
    const keys = list.split(/[,，]/).map((key) => (/^\s*\d+\s*$/.test(key) ? Number(key) : key.trim()));
    try {
      const { features, label } = matchColumns(this.table, this.schema, { features: keys }, new Notebook());
      const kept = this.#matching.label;
      this.#change({ features, label: kept && !features.includes(kept) ? kept : label });
    } catch (error) {
      [this.#doubt, this.#typed] = [error, list];
      this.form.choose();
    }
  }

  #menu(none: string, chosen: Column | undefined, feature?: number): HTMLSelectElement | HTMLInputElement {
    return columnMenu(this.figure, this.table, chosen, (column) => this.#assign(column, feature), none);
  }

  view(): Node {
    const { say } = this.figure;
    const { features, label } = this.#matching;
    const positions = features.flatMap((column) => column?.position ?? []);
    const list = create('input', {
      value: this.#typed ?? (positions.length === features.length ? rangesOf(positions) : ''),
      placeholder: say('such as 1,3-5'),
      spellcheck: false,
      onchange: () => this.#type(list.value),
    });
    const rows = this.schema.featureNames.slice(this.#first, this.#first + FEATURES_A_PAGE).map((name, k) => {
      const j = this.#first + k;
      const column = features[j];
      const menu = this.#menu(this.table.format === 'libsvm' ? say('Always 0') : say('Choose a column'), column, j);
      Object.assign(menu, { name: `feature${j}`, ariaLabel: say('Column for {}', name) });
      const shown = column
        ? [...this.table.lines.subarray(0, VALUES_SHOWN).keys()].map(
            (row) => String(cellAt(column, row)) || say('(empty)'),
          )
        : [];
      return [shortened(name), menu, shortened(shown.join(', '))];
    });
    const turn = (name: string, words: string, first: number) => {
      const onclick = () => {
        this.#first = first;
        this.form.choose();
      };
      return first >= 0 && first < features.length && button(words, onclick, { name });
    };
    return create(
      'div',
      { className: 'stack' },
      create(
        'div',
        { className: 'row' },
        this.form.field('label', this.#menu(say('No labels'), label)),
        this.form.field('features', list),
        turn('earlier', say('Earlier features'), this.#first - FEATURES_A_PAGE),
        turn('later', say('Later features'), this.#first + FEATURES_A_PAGE),
      ),
      create(
        'div',
        { className: 'scroller' },
        tableOf([say("Model's feature"), say('Column in the file'), say('First values')], rows),
      ),
    );
  }
}
