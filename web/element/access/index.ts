// The playground for a keyboard and a screen reader: a live region, and plain controls that appear on Tab.
import { button, create, rebuild, setText } from '../dom';
import type { Figure } from '../figure';
import { runHostRequest } from '../files/host-requests';
import { site } from '../lifecycle/assets';
import { PointsForm } from './points';
import { ScreenForm } from './screen';
import { SettingsForm } from './settings';

class Controls {
  readonly #title = create('summary');
  readonly #bound = create('p');
  readonly #step = create('p');
  readonly #body = create('div', { className: 'stack' });
  /** Apart from the rest, which is rebuilt on each change, so that what is being typed here stays. */
  readonly #adding = create('div');
  readonly element = create(
    'details',
    { className: 'access sheet', ontoggle: () => this.#toggled() },
    this.#title,
    this.#bound,
    this.#step,
    this.#body,
    this.#adding,
  );
  readonly #settings: SettingsForm;
  readonly #points: PointsForm;
  readonly #screen: ScreenForm;
  #revision = '';
  /** Undefined while the form has to be built afresh. */
  #builtFor: string | undefined;
  #addingBuiltFor = '';

  constructor(private readonly figure: Figure) {
    this.#points = new PointsForm(figure, () => {
      this.#builtFor = undefined;
      this.update();
    });
    this.#settings = new SettingsForm(figure);
    this.#screen = new ScreenForm(figure);
    this.element.append(this.#screen.element);
    this.element.onkeydown = (event) => this.#key(event);
  }

  #toggled(): void {
    if (this.figure.signal.aborted) return;
    this.figure.playground.listControls(this.element.open);
    this.figure.playground.operate('', ''); // lays out a frame, which lists them
    if (!this.element.open) this.#builtFor = undefined;
    this.update(); // a frame since the opening may have built the form already
  }

  /** Esc takes back what is being typed, or else leaves the form. */
  #key({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    if (target instanceof HTMLInputElement && target.type !== 'checkbox' && target.value !== target.defaultValue)
      target.value = target.defaultValue;
    else this.figure.surface.canvas.focus();
  }

  /** In practice, its fields come before the settings and the points. */
  putScreenFirst(first: boolean): void {
    const screen = this.#screen.element;
    if (first === (screen.nextSibling !== null)) return;
    screen[first ? 'after' : 'before'](this.#body, this.#adding);
  }

  tell({ step, bound }: { step: string; bound: string }): void {
    setText(this.#step, step);
    setText(this.#bound, bound);
  }

  /** `revision` names everything that the controls show. */
  update(revision = this.#revision): void {
    const { say, surface, signal } = this.figure;
    setText(this.#title, say('Keyboard controls'));
    surface.canvas.ariaLabel = say(
      'Novikoff playground. The arrow keys step, Space plays, Home rewinds, End runs to the end. Tab leads to the other controls.',
    );
    this.#revision = revision;
    if (signal.aborted || !this.element.open) return;
    this.#screen.update();
    if (revision === this.#builtFor) return;
    this.#builtFor = revision;
    // After the event in hand, so that Tab has moved the focus on before its target is replaced.
    setTimeout(
      () => signal.aborted || rebuild(this.#body, this.#settings.build(), this.#buttons(), this.#points.list()),
    );
    const adding = `${this.figure.language} ${this.#shows('add')} ${JSON.stringify(this.#points.classes())}`;
    if (adding !== this.#addingBuiltFor) rebuild(this.#adding, this.#points.newPoint());
    this.#addingBuiltFor = adding;
  }

  #shows(control: string): boolean {
    return this.figure.playground.showsControl(control);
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
    const requests = [
      ['open', say('Open a file')],
      ['recent', say('Recent work…')],
      ['save', say('Save the scene')],
      ['share', say('Share')],
      ['predict', say('Predict on a test file…')],
      ['test-file', say('Choose a test file…')],
      ['data.csv', say('Export the data')],
      ['table.csv', say("Export the run's iteration table")],
      ['model.json', say('Export the model at this step')],
    ] as const;
    const opens = this.#shows('open');
    const needs: Record<string, boolean> = {
      open: opens,
      'test-file': this.#shows('holdout'),
      recent: opens && figure.autosave !== undefined,
    };
    const usable = requests.filter(([name]) => needs[name] ?? this.#shows('file'));
    return create(
      'div',
      { className: 'row' },
      ...actions
        .filter(([name]) => this.#shows(name))
        .map(([name, label]) =>
          button(label, () => figure.attempt(() => figure.carryOut(figure.playground.press(name))), { name }),
        ),
      ...usable.map(([name, label]) => button(label, () => runHostRequest(figure, name), { name })),
      site !== undefined &&
        figure.root.host.hasAttribute('standalone') &&
        button(say('Lessons'), () => runHostRequest(figure, 'lessons'), { name: 'lessons' }),
      this.#shows('appearance') &&
        button('English / 中文', () => runHostRequest(figure, 'language'), { name: 'language' }),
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
  figure.listen(({ sceneRevision, viewStateRevision, step, ended, busy, playing, pressed, notice, practice }) => {
    controls.putScreenFirst(practice !== '');
    setText(alert, notice);
    const { tag } = figure.wording;
    if (status.lang !== tag)
      for (const part of [figure.surface.canvas, controls.element, status, alert]) part.lang = tag;
    const revision = `${sceneRevision} ${figure.language}`;
    if (!pressed) controls.update(`${revision} ${figure.partsRevision}`);
    // A drag, or play faster than speech, is told where it ends.
    const now = `${revision} ${viewStateRevision}`;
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
