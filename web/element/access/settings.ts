// The preset, the algorithm and its main settings, as a form.
import { unwrap } from '../../library/solvers';
import type { Kernel } from '../../library/types';
import type { Settings } from '../../scene/types';
import { type Choice, create, labelled, select } from '../dom';
import type { Figure } from '../figure';

type Choices = Record<'presets' | 'algorithms' | 'orders' | 'kernels', { id: string; label: string }[]>;

export function settingsForm(figure: Figure): HTMLElement {
  const { say, state, playground } = figure;
  const { module } = figure.engine;
  const settings = figure.sceneWithoutPoints().settings as Settings;
  const kernel = settings.kernel as Required<Kernel>;
  const choices: Choices = module.choices();

  const listed = (kind: keyof Choices) => choices[kind].map(({ id, label }): Choice => [id, label]);
  const change = (changes: () => object) => figure.attempt(() => figure.adjust({ settings: changes() }));
  const menu = (name: string, label: string, options: Choice[], value: string, changes: (id: string) => object) =>
    labelled(
      name,
      label,
      select(options, value, (id) => change(() => changes(id))),
    );
  const number = (name: string, label: string, value: number, changes: (typed: number) => object) => {
    const field = create('input', { value: String(value), autocomplete: 'off' });
    field.onchange = () => change(() => changes(unwrap(module.numberTyped(field.value))));
    return labelled(name, label, field);
  };
  const checkbox = (name: string, label: string, checked: boolean, changes: object) =>
    create(
      'label',
      {},
      create('input', { type: 'checkbox', name, checked, onchange: () => change(() => changes) }),
      label,
    );
  const ofKernel = (name: 'degree' | 'coef0' | 'gamma', label: string) =>
    number(name, label, kernel[name], (typed) => ({ kernel: { ...kernel, [name]: typed } }));

  const presets = state.preset ? listed('presets') : [['', say('Your own points')] as const, ...listed('presets')];
  const load = (id: string) => figure.attempt(() => figure.carryOut(playground.loadPreset(id)));
  // Picking each point takes a pointer.
  const orders = listed('orders').filter(([id]) => id !== 'manual' || id === settings.order);
  const { algorithm, order, rate, bias, C, tolerance } = settings;

  /** By the name of the control, as the `controls` attribute has it. */
  const fields = {
    preset: [labelled('preset', say('Preset'), select(presets, state.preset ?? '', load))],
    algorithm: [menu('algorithm', say('Algorithm'), listed('algorithms'), algorithm, (id) => ({ algorithm: id }))],
    kernel: [
      menu('kernel', say('Kernel'), listed('kernels'), kernel.type, (type) => ({ kernel: { type } })),
      kernel.type === 'polynomial' && ofKernel('degree', say('Degree p')),
      kernel.type === 'polynomial' && ofKernel('coef0', say('Offset c')),
      kernel.type === 'rbf' && ofKernel('gamma', '1/2σ²'),
    ],
    rate: [number('rate', say('Rate η'), rate, (typed) => ({ rate: typed }))],
    order: [menu('order', say('Order'), orders, order, (id) => ({ order: id }))],
    bias: [checkbox('bias', say('Learn a bias b'), bias, { bias: !bias })],
    penalty: [
      checkbox('soft', say('Soft margin'), C !== 'Infinity', { C: C === 'Infinity' ? 1 : 'Infinity' }),
      C !== 'Infinity' && number('penalty', say('Penalty C'), C, (typed) => ({ C: typed })),
    ],
    tolerance: [number('tolerance', say('Tolerance'), tolerance, (typed) => ({ tolerance: typed }))],
  };
  const shown = Object.entries(fields).flatMap(([control, nodes]) => (playground.showsControl(control) ? nodes : []));
  return create('div', { className: 'row' }, ...shown);
}
