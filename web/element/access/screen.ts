// Every control on the canvas that the rest of the form lacks, as a real one. See src/ui/kit/keyboard.hpp.
import { button, create, labelled, select } from '../dom';
import type { Figure } from '../figure';

interface Control {
  kind: 'button' | 'flag' | 'number' | 'choice';
  name: string;
  label: string;
  value: string;
  choices: string[];
  group: string;
  enabled: boolean;
}

type Input = HTMLButtonElement | HTMLInputElement | HTMLSelectElement;

/** A control's element is made again only if one of these changes. */
const shapeOf = ({ kind, name, label, choices, group }: Control) => JSON.stringify([kind, name, label, choices, group]);

export class ScreenForm {
  readonly element = create('div');
  #inputs = new Map<string, Input>();
  #shape = '';
  /** The controls that were last used, oldest first: the focus goes back to one when a menu closes. */
  #used: string[] = [];

  constructor(private readonly figure: Figure) {}

  update(): void {
    const controls: Control[] = this.figure.playground.screenControls();
    const shape = controls.map(shapeOf).join();
    if (shape !== this.#shape) this.#build(controls);
    this.#shape = shape;
    for (const control of controls) this.#show(control);
  }

  #build(controls: Control[]): void {
    const focused = [...this.#inputs].find(([, input]) => input.matches(':focus'))?.[0];
    const groups = new Map<string, HTMLElement[]>();
    this.#inputs = new Map();
    for (const control of controls)
      groups.set(control.group, [...(groups.get(control.group) ?? []), this.#make(control)]);
    const sets = [...groups].map(([title, nodes]) =>
      create('fieldset', {}, create('legend', {}, title), create('div', { className: 'row' }, ...nodes)),
    );
    // The form is hidden as soon as it loses the focus, so the new controls take that before the old ones go.
    const old = [...this.element.children];
    this.element.append(...sets);
    if (focused !== undefined) {
      const kept = [...this.#used, focused].findLast((name) => this.#inputs.has(name));
      (this.#inputs.get(kept ?? controls[0]?.name ?? '') ?? this.figure.surface.canvas).focus();
    }
    for (const set of old) set.remove();
  }

  #make({ kind, name, label, choices }: Control): HTMLElement {
    const operate = (value: string) => {
      this.#used = [...this.#used.slice(-4), name];
      this.figure.playground.operate(name, value);
      this.figure.refresh();
    };
    const keep = <Made extends Input>(input: Made) => {
      this.#inputs.set(name, input);
      return input;
    };
    if (kind === 'button') return keep(button(label, () => operate(''), { name }));
    if (kind === 'flag')
      return create('label', {}, keep(create('input', { type: 'checkbox', name, onchange: () => operate('') })), label);
    if (kind === 'choice')
      return labelled(
        name,
        label,
        keep(
          select(
            choices.map((each, i) => [String(i), each]),
            '',
            operate,
          ),
        ),
      );
    const field = create('input', { autocomplete: 'off', onchange: () => operate(field.value) });
    return labelled(name, label, keep(field));
  }

  #show({ kind, name, value, enabled }: Control): void {
    const input = this.#inputs.get(name);
    if (!input) return;
    // Not `disabled`, which would take the focus away.
    input.ariaDisabled = enabled ? null : 'true';
    if (input instanceof HTMLButtonElement) input.ariaPressed = value ? String(value === '1') : null;
    else if (input instanceof HTMLSelectElement) input.value = value;
    else if (kind === 'flag') input.checked = value === '1';
    else Object.assign(input, { defaultValue: value }, !input.matches(':focus') && { value });
  }
}
