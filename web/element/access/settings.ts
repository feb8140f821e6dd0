// The preset, the learner and the settings that its panel shows, as a form.
import type { Answer } from '../../shared/answer';
import { button, type Choice, create, labelled, select } from '../dom';
import type { Figure } from '../figure';

interface Choices {
  presets: { id: string; label: string }[];
  algorithms: { id: string; label: string; group: string }[];
}

/** A row of the table of settings, with its value now. */
interface SettingField {
  key: string;
  name: string;
  label: string;
  type: 'number' | 'whole' | 'flag' | 'choice' | 'text';
  orInfinite: boolean;
  /** Of the switch between a number and infinity. Empty if the learner needs a number. */
  finiteLabel: string;
  /** What may be typed in place of a number, as 'scale' for the kernel's gamma. */
  word: string;
  value: number | string | boolean | undefined;
  choices: { id: string; label: string; offered: boolean }[];
}

const asChoices = (rows: { id: string; label: string }[]) => rows.map(({ id, label }): Choice => [id, label]);

/** Under the same headings as on the screen. */
function learnerMenu(learners: Choices['algorithms'], value: string, choose: (id: string) => void): HTMLSelectElement {
  const menu = select([], value, choose);
  for (const label of new Set(learners.map(({ group }) => group))) {
    const rows = learners.filter(({ group }) => group === label);
    menu.append(create('optgroup', { label }, ...rows.map((row) => create('option', { value: row.id }, row.label))));
  }
  return Object.assign(menu, { value });
}

function textField(name: string, label: string, value: string, take: (typed: string) => void): HTMLElement {
  const input = create('input', { defaultValue: value, autocomplete: 'off', onchange: () => take(input.value) });
  return labelled(name, label, input);
}

const checkbox = (name: string, label: string, checked: boolean, onchange: () => void) =>
  create('label', {}, create('input', { type: 'checkbox', name, checked, onchange }), label);

const send = (figure: Figure, command: () => Answer) => figure.attempt(() => figure.carryOut(command()));

function fieldsOf(
  figure: Figure,
  { key, name, label, type, orInfinite, finiteLabel, word, value, choices }: SettingField,
): HTMLElement[] {
  const { playground } = figure;
  const set = (typed: string | number) => send(figure, () => playground.setSetting(key, String(typed)));
  if (type === 'flag') return [checkbox(name, label, value === true, () => set(value ? 0 : 1))];
  if (type === 'choice') {
    const offered = asChoices(choices.filter((each) => each.offered));
    const choose = (chosen: string) => set(choices.findIndex(({ id }) => id === chosen));
    return [labelled(name, label, select(offered, String(value), choose))];
  }
  const typed = textField(name, label, String(value ?? ''), (text) =>
    word && text.trim() === word
      ? figure.attempt(() => figure.adjust({ settings: { kernel: { ...figure.settings().kernel, gamma: 'scale' } } }))
      : set(text),
  );
  if (!orInfinite || !finiteLabel) return [typed];
  const soft = value !== 'Infinity';
  const toggle = checkbox('soft', finiteLabel, soft, () => send(figure, () => playground.setSoftMargin(!soft)));
  return soft ? [toggle, typed] : [toggle];
}

export class SettingsForm {
  /** A key is moving through the presets. */
  #browsing = false;
  /** The preset that it has come to, whose points are shown but whose algorithm is not yet chosen. */
  #passing: string | undefined;

  constructor(private readonly figure: Figure) {}

  build(): HTMLElement {
    const { figure } = this;
    const { say, state, playground } = figure;
    const scene = figure.sceneWithoutPoints();
    const { presets, algorithms }: Choices = figure.engine.module.choices();
    const settings: SettingField[] = playground.settingFields();

    const ownPoints: Choice[] = state.preset ? [] : [['', say('Your own points')]];
    const chooseLearner = (chosen: string) =>
      send(figure, () => playground.chooseLearner(algorithms.findIndex(({ id }) => id === chosen)));
    const heldOut = `${Number((100 * (scene.split?.testShare ?? 0)).toPrecision(12))}%`;

    /** By the name of the control, as the `controls` attribute has it. */
    const fields = {
      preset: labelled('preset', say('Preset'), this.#presetMenu([...ownPoints, ...asChoices(presets)])),
      edit:
        Boolean(scene.names?.rescalings?.length) &&
        button(say('Original units'), () => send(figure, () => playground.restoreUnits()), { name: 'restore' }),
      holdout: textField('holdout', say('Hold out'), heldOut, (typed) => send(figure, () => playground.holdOut(typed))),
      algorithm: labelled('algorithm', say('Algorithm'), learnerMenu(algorithms, state.algorithm, chooseLearner)),
    };
    const shown = Object.entries(fields).flatMap(([control, node]) => (playground.showsControl(control) ? [node] : []));
    return create('div', { className: 'row' }, ...shown, ...settings.flatMap((setting) => fieldsOf(figure, setting)));
  }

  /** An example brings its algorithm only once it is chosen for good, with Enter or Tab, and not on the way to another. */
  #presetMenu(choices: Choice[]): HTMLSelectElement {
    const { figure } = this;
    const load = (id: string, inPassing: boolean) => {
      this.#passing = inPassing ? id : undefined;
      send(figure, () => figure.playground.loadPreset(id, inPassing));
    };
    const menu = select(choices, figure.state.preset ?? '', (id) => load(id, this.#browsing));
    menu.onkeydown = ({ key }) => {
      const chooses = key === 'Enter' || key === 'Tab';
      if (chooses && this.#passing === menu.value) load(menu.value, false);
      // A closed menu changes with the key itself. An open one changes later, when the choice is made.
      this.#browsing = !chooses;
      setTimeout(() => {
        this.#browsing = false;
      });
    };
    return menu;
  }
}
