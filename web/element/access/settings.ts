// The preset, the algorithm and its main settings, as a form.
import { unwrap } from '../../library/solvers';
import type { Kernel } from '../../library/types';
import type { Settings } from '../../scene/types';
import { button, type Choice, create, labelled, select } from '../dom';
import type { Figure } from '../figure';

type Choices = Record<'presets' | 'algorithms' | 'orders' | 'kernels', { id: string; label: string }[]>;

export function settingsForm(figure: Figure): HTMLElement {
  const { say, state, playground } = figure;
  const { module } = figure.engine;
  const scene = figure.sceneWithoutPoints();
  const settings = scene.settings as Settings;
  const kernel = settings.kernel as Required<Kernel>;
  const choices: Choices = module.choices();

  const listed = (kind: keyof Choices) => choices[kind].map(({ id, label }): Choice => [id, label]);
  const send = (command: () => Parameters<typeof unwrap>[0]) => figure.attempt(() => figure.carryOut(command()));
  const change = (changes: () => object) => send(() => playground.changeSettings(changes()));
  const menu = (name: string, label: string, options: Choice[], value: string, choose: (id: string) => void) =>
    labelled(name, label, select(options, value, choose));
  const field = (name: string, label: string, value: string, take: (typed: string) => void) => {
    const input = create('input', { value, autocomplete: 'off', onchange: () => take(input.value) });
    return labelled(name, label, input);
  };
  const number = (name: string, label: string, value: number, changes: (typed: number) => object) =>
    field(name, label, String(value), (typed) => change(() => changes(unwrap(module.numberTyped(typed)))));
  const checkbox = (name: string, label: string, checked: boolean, onchange: () => void) =>
    create('label', {}, create('input', { type: 'checkbox', name, checked, onchange }), label);
  const ofKernel = (name: 'degree' | 'coef0' | 'gamma', label: string) =>
    number(name, label, kernel[name], (typed) => ({ kernel: { ...kernel, [name]: typed } }));

  const presets = state.preset ? listed('presets') : [['', say('Your own points')] as const, ...listed('presets')];
  const chooseKernel = (type: string) =>
    send(() => playground.chooseKernel(choices.kernels.findIndex(({ id }) => id === type)));
  const heldOut = `${Number((100 * (scene.split?.testShare ?? 0)).toPrecision(12))}%`;
  // Picking each point takes a pointer.
  const orders = listed('orders').filter(([id]) => id !== 'manual' || id === settings.order);
  const { algorithm, order, rate, bias, C, tolerance } = settings;

  /** By the name of the control, as the `controls` attribute has it. */
  const fields = {
    preset: [menu('preset', say('Preset'), presets, state.preset ?? '', (id) => send(() => playground.loadPreset(id)))],
    edit: [
      Boolean(scene.names?.rescalings?.length) &&
        button(say('Original units'), () => send(() => playground.restoreUnits()), { name: 'restore' }),
    ],
    holdout: [field('holdout', say('Hold out'), heldOut, (typed) => send(() => playground.holdOut(typed)))],
    algorithm: [
      menu('algorithm', say('Algorithm'), listed('algorithms'), algorithm, (id) => change(() => ({ algorithm: id }))),
    ],
    kernel: [
      menu('kernel', say('Kernel'), listed('kernels'), kernel.type, chooseKernel),
      kernel.type === 'polynomial' && ofKernel('degree', say('Degree p')),
      kernel.type === 'polynomial' && ofKernel('coef0', say('Offset c')),
      kernel.type === 'rbf' && ofKernel('gamma', '1/2σ²'),
    ],
    rate: [number('rate', say('Rate η'), rate, (typed) => ({ rate: typed }))],
    order: [menu('order', say('Order'), orders, order, (id) => change(() => ({ order: id })))],
    bias: [checkbox('bias', say('Learn a bias b'), bias, () => change(() => ({ bias: !bias })))],
    penalty: [
      checkbox('soft', say('Soft margin'), C !== 'Infinity', () =>
        send(() => playground.setSoftMargin(C === 'Infinity')),
      ),
      C !== 'Infinity' && number('penalty', say('Penalty C'), C, (typed) => ({ C: typed })),
    ],
    tolerance: [number('tolerance', say('Tolerance'), tolerance, (typed) => ({ tolerance: typed }))],
  };
  const shown = Object.entries(fields).flatMap(([control, nodes]) => (playground.showsControl(control) ? nodes : []));
  return create('div', { className: 'row' }, ...shown);
}
