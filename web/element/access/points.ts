// The points as a form, ten at a time.

import { rowsOf } from '../../formats/scene/scene-file';
import { unwrap } from '../../shared/answer';
import { NovikoffError } from '../../shared/error';
import { button, type Choice, create, labelled, select, table } from '../dom';
import type { Figure } from '../figure';

const ROWS_A_PAGE = 10;
const LABELS: Choice[] = [
  ['1', '+1'],
  ['-1', '−1'],
];

export class PointsForm {
  #first = 0;
  #newPlace: HTMLInputElement | undefined;

  constructor(
    private readonly figure: Figure,
    private readonly pageTurned: () => void,
  ) {}

  #allows(edit: 'add' | 'move' | 'flip' | 'delete' | 'pick'): boolean {
    return this.figure.playground.showsControl(edit);
  }

  /** Two classes go by their labels, and more by their places among the names. */
  classes(): Choice[] {
    const names: string[] = this.figure.playground.classNames();
    return names.length > 0 ? names.map((name, place) => [String(place), name]) : LABELS;
  }

  /** "3, 4" and "3,4" are two numbers, and so is "1,5 2,5". */
  #coordinates(typed: string): number[] {
    const { features } = this.figure.state;
    const bare = typed.replace(/[()（）]/g, '').trim();
    const cells = [/[,;，；]?\s+|[;，；]/, /\s*,\s*/]
      .map((gap) => bare.split(gap))
      .find(({ length }) => length === features);
    if (!cells) throw new NovikoffError('data', this.figure.say('A point needs one value a feature.'));
    return cells.map((cell) => unwrap<number>(this.figure.engine.module.numberTyped(cell)));
  }

  #edit(index: number, typed: string | undefined, label: string): void {
    const { figure } = this;
    figure.attempt(() =>
      figure.carryOut(
        figure.playground.editPoint(index, typed === undefined ? undefined : this.#coordinates(typed), Number(label)),
      ),
    );
  }

  #row(index: number, coordinates: string, y: string): (Node | string)[] {
    const { figure } = this;
    const { say } = figure;
    const number = index + 1;
    const edit = () => this.#edit(index, place.value, label.value);
    const place = create('input', {
      name: `x${index}`,
      defaultValue: coordinates,
      onchange: edit,
      ariaLabel: say('Coordinates of point {}', number),
    });
    const label: HTMLSelectElement = Object.assign(select(this.classes(), y, edit), {
      name: `y${index}`,
      ariaLabel: say('Class of point {}', number),
    });
    const choose = button(
      this.#allows('pick') ? say('Visit') : say('Select'),
      () => figure.attempt(() => figure.carryOut(figure.playground.choosePoint(index))),
      {
        name: `choose${index}`,
        ariaLabel: this.#allows('pick') ? say('Visit point {}', number) : say('Select point {}', number),
      },
    );
    const remove = () => {
      (this.#newPlace ?? figure.root.querySelector('summary'))?.focus();
      this.#edit(index, undefined, '1');
    };
    const actions = create(
      'div',
      { className: 'row' },
      this.#allows('flip') ? label : label.selectedOptions[0]?.text,
      this.#allows('delete') &&
        button(say('Delete'), remove, { name: `delete${index}`, ariaLabel: say('Delete point {}', number) }),
      choose,
      figure.playground.pointNote(index),
    );
    return [String(number), this.#allows('move') ? place : coordinates, actions];
  }

  list(): HTMLElement {
    const { say, state } = this.figure;
    if (this.#first >= state.points) this.#first = 0;
    const first = this.#first;
    const { x, y } = rowsOf(this.figure.points(first, ROWS_A_PAGE));
    const typed = (value: number) => this.figure.engine.module.typedText(value);
    const rows = x.map((point, row) => this.#row(first + row, point.map(typed).join(', '), String(y[row])));
    const from = create('input', {
      type: 'number',
      min: '1',
      max: String(state.points),
      defaultValue: String(first + 1),
    });
    from.onchange = () => {
      this.#first = Math.max(0, Math.trunc(from.valueAsNumber || 1) - 1);
      this.pageTurned();
    };
    return create(
      'div',
      {},
      state.points > ROWS_A_PAGE && labelled('first', say('List from point'), from),
      table([say('Point'), say('Coordinates'), say('Class')], rows),
    );
  }

  newPoint(): HTMLElement | undefined {
    if (!this.#allows('add')) return undefined;
    const { say } = this.figure;
    const place = create('input', { required: true, autocomplete: 'off' });
    this.#newPlace = place;
    const label = select(this.classes(), '1', () => {});
    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.#edit(this.figure.state.points, place.value, label.value);
      place.select();
    };
    return create(
      'form',
      { className: 'row', onsubmit },
      labelled('new', say('Coordinates of a new point'), place),
      labelled('class', say('Its class'), label),
      create('button', { name: 'add' }, say('Add the point')),
    );
  }
}
