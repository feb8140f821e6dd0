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

  get editable(): boolean {
    return this.figure.playground.showsControl('edit');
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

  list(): HTMLElement {
    const { say, state } = this.figure;
    if (this.#first >= state.points) this.#first = 0;
    const first = this.#first;
    const { x, y } = rowsOf(this.figure.points(first, ROWS_A_PAGE));
    const rows = x.map((point, row) => {
      const index = first + row;
      const number = String(index + 1);
      if (!this.editable) return [number, point.join(', '), y[row] === 1 ? '+1' : '−1'];
      const edit = () => this.#edit(index, place.value, label.value);
      const place = create('input', {
        name: `x${index}`,
        value: point.join(', '),
        onchange: edit,
        ariaLabel: say('Coordinates of point {}', index + 1),
      });
      const label: HTMLSelectElement = Object.assign(select(LABELS, String(y[row]), edit), {
        name: `y${index}`,
        ariaLabel: say('Class of point {}', index + 1),
      });
      const remove = () => {
        this.#newPlace?.focus();
        this.#edit(index, undefined, '1');
      };
      return [
        number,
        place,
        create(
          'div',
          { className: 'row' },
          label,
          button(say('Delete'), remove, { name: `delete${index}`, ariaLabel: say('Delete point {}', index + 1) }),
        ),
      ];
    });
    const from = create('input', { type: 'number', min: '1', max: String(state.points), value: String(first + 1) });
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
    if (!this.editable) return undefined;
    const { say } = this.figure;
    const place = create('input', { required: true, autocomplete: 'off' });
    this.#newPlace = place;
    const label = select(LABELS, '1', () => {});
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
