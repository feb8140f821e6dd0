// The playground for a keyboard and a screen reader: a live region, and plain controls that appear on Tab.
import { NovikoffError } from '../library/error';
import { unwrap } from '../library/solvers';
import { rowsOf } from '../scene/scene-file';
import type { Settings } from '../scene/types';
import { button, type Choice, create, labelled, rebuild, select, table } from './dom';
import { runErrand } from './errands';
import type { Figure } from './figure';

const ROWS_A_PAGE = 10;
const LABELS: Choice[] = [
  ['1', '+1'],
  ['-1', '−1'],
];

type Choices = Record<'presets' | 'algorithms', { id: string; label: string }[]>;

function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

class Controls {
  readonly #title = create('summary');
  readonly #bound = create('p');
  readonly #step = create('p');
  readonly #body = create('div', { className: 'stack' });
  /** Apart from the rest, which is rebuilt on each change, so that what is being typed here stays. */
  readonly #adding = create('div');
  readonly element = create(
    'details',
    { className: 'access sheet', ontoggle: () => this.update() },
    this.#title,
    this.#bound,
    this.#step,
    this.#body,
    this.#adding,
  );
  #first = 0;
  #builtFor = '';
  #addingBuiltFor = '';

  constructor(private readonly figure: Figure) {
    this.element.onkeydown = (event) => {
      if (event.key === 'Escape') figure.surface.canvas.focus();
    };
  }

  tell({ step, bound }: { step: string; bound: string }): void {
    setText(this.#step, step);
    setText(this.#bound, bound);
  }

  /** `revision` names everything that the controls show. */
  update(revision?: string): void {
    const { say, surface, signal } = this.figure;
    setText(this.#title, say('Keyboard controls'));
    surface.canvas.ariaLabel = say(
      'Novikoff playground. The arrow keys step, Space plays, Home rewinds, End runs to the end. Tab leads to the other controls.',
    );
    if (signal.aborted || !this.element.open || revision === this.#builtFor) return;
    this.#builtFor = revision ?? '';
    // After the event in hand, so that Tab has moved the focus on before its target is replaced.
    setTimeout(() => signal.aborted || rebuild(this.#body, this.#menus(), this.#buttons(), this.#points()));
    const adding = `${this.figure.language} ${this.#editable}`;
    if (adding !== this.#addingBuiltFor) rebuild(this.#adding, this.#newPoint());
    this.#addingBuiltFor = adding;
  }

  #shows(control: string): boolean {
    return this.figure.playground.showsControl(control);
  }

  get #editable(): boolean {
    return !this.figure.root.host.hasAttribute('readonly');
  }

  #menus(): HTMLElement {
    const { figure } = this;
    const { say, state, playground } = figure;
    const choices: Choices = figure.engine.module.choices();
    const listed = (kind: keyof Choices) => choices[kind].map(({ id, label }): Choice => [id, label]);
    const presets = state.preset ? listed('presets') : [['', say('Your own points')] as const, ...listed('presets')];
    const load = (id: string) => figure.attempt(() => figure.carryOut(playground.loadPreset(id)));
    const choose = (algorithm: string) =>
      figure.attempt(() => figure.adjust({ settings: { algorithm } as Partial<Settings> }));
    return create(
      'div',
      { className: 'row' },
      this.#shows('preset') && labelled('preset', say('Preset'), select(presets, state.preset ?? '', load)),
      this.#shows('algorithm') &&
        labelled('algorithm', say('Algorithm'), select(listed('algorithms'), state.algorithm, choose)),
    );
  }

  #buttons(): HTMLElement {
    const { figure } = this;
    const { say } = figure;
    const actions = [
      ['step', say('Step')],
      ['back', say('Step back')],
      ['rewind', say('Rewind')],
      ['play', say('Play or pause')],
      ['end', say('Run to the end')],
      ['undo', say('Undo')],
    ] as const;
    const errands = [
      ['open', say('Open a file')],
      ['save', say('Save the scene')],
      ['share', say('Share')],
    ] as const;
    const usable = errands.filter(([name]) => this.#shows('file') && (name !== 'open' || this.#editable));
    return create(
      'div',
      { className: 'row' },
      ...actions
        .filter(([name]) => this.#shows(name))
        .map(([name, label]) => button(label, () => figure.act(name), { name })),
      ...usable.map(([name, label]) => button(label, () => runErrand(figure, name), { name })),
      figure.root.host.hasAttribute('standalone') &&
        button(say('Lessons'), () => runErrand(figure, 'lessons'), { name: 'lessons' }),
      this.#shows('appearance') && button('English / 中文', () => runErrand(figure, 'language'), { name: 'language' }),
    );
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

  #points(): HTMLElement {
    const { say, state } = this.figure;
    if (this.#first >= state.points) this.#first = 0;
    const first = this.#first;
    const { x, y } = rowsOf(this.figure.points(first, ROWS_A_PAGE));
    const rows = x.map((point, row) => {
      const index = first + row;
      const number = String(index + 1);
      if (!this.#editable) return [number, point.join(', '), y[row] === 1 ? '+1' : '−1'];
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
        this.#adding.querySelector('input')?.focus();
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
      this.update();
    };
    return create(
      'div',
      {},
      state.points > ROWS_A_PAGE && labelled('first', say('List from point'), from),
      table([say('Point'), say('Coordinates'), say('Class')], rows),
    );
  }

  #newPoint(): HTMLElement | undefined {
    if (!this.#editable) return undefined;
    const { say } = this.figure;
    const place = create('input', { required: true, autocomplete: 'off' });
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

export function connectAccess(figure: Figure): void {
  const controls = new Controls(figure);
  const status = create('div', { className: 'unseen', role: 'status', ariaLive: 'polite', ariaAtomic: 'true' });
  const alert = create('div', { className: 'unseen', role: 'alert' });
  figure.root.append(controls.element, status, alert);

  let toldScene: number | undefined;
  let toldAt = '';
  figure.listen(({ sceneRevision, stanceRevision, step, ended, busy, playing, pressed, notice }) => {
    setText(alert, notice && figure.explain(notice));
    const { tag } = figure.wording;
    if (status.lang !== tag)
      for (const part of [figure.surface.canvas, controls.element, status, alert]) part.lang = tag;
    const revision = `${sceneRevision} ${figure.language}`;
    if (!pressed) controls.update(revision);
    // A drag, or play faster than speech, is told where it ends.
    const now = `${revision} ${stanceRevision}`;
    if (now === toldAt || pressed || playing || (busy && step === null)) return;
    toldAt = now;
    const narration: { step: string; bound: string } = figure.playground.narration();
    controls.tell(narration);
    const withBound = ended || sceneRevision !== toldScene;
    if (toldScene !== undefined)
      setText(status, withBound ? `${narration.step} ${narration.bound}`.trim() : narration.step);
    toldScene = sceneRevision;
  });
}
