// The HTML of a lesson's figure: the element, and the bar under it.
import type { Figure } from '../../web/lessons/figures';
import { asAttribute } from '../../web/lessons/points';
import type { Words } from '../../web/site/words';
import { escaped } from './layout';

/** A figure with a card of controls, and a table or a chart as well, needs the most room. */
function sizeOf(panels: string, controls: string): string | undefined {
  if (/step|penalty/.test(controls) && /charts|laboratory|details/.test(panels)) return 'with-panels tall';
  return panels || /kernel|penalty/.test(controls) ? 'with-panels' : undefined;
}

function playground(figure: Figure): string {
  const { points, settings, panels = '', controls = 'none', layers = '', step, tab, laboratory } = figure;
  const attributes = {
    points: asAttribute(points),
    settings: settings && JSON.stringify(settings),
    panels: `legend ${panels}`.trim(),
    layers: `shading ${layers}`.trim(),
    readonly: figure.readonly && '',
    class: sizeOf(panels, controls),
    ...{ controls, step, tab, laboratory },
  };
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${escaped(value)}"`,
  );
  return `<novikoff-playground ${written.join(' ')}></novikoff-playground>`;
}

function slider(name: string, symbol: string, value: number | undefined, reach: number): string {
  const common = `aria-label="${name}" value="${value}"`;
  return `<div class="slider"><span aria-hidden="true">${symbol}</span>
<input type="range" min="${-reach}" max="${reach}" step="0.1" ${common}>
<input type="number" min="-1000" max="1000" step="any" required ${common}></div>`;
}

function sliders({ sliders: wanted, settings }: Figure): string {
  if (!wanted || typeof settings?.start !== 'object') return '';
  const { w, b } = settings.start;
  const weights = [1, 2].map((j) => slider(`w${j}`, `<i>w</i><sup>(${j})</sup>`, w[j - 1], 3));
  return `<div class="sliders">${weights.join('')}${slider('b', '<i>b</i>', b, 10)}</div>`;
}

/** `status` is HTML for the start of the bar. */
export function stageContents(figure: Figure, words: Words, status = ''): string {
  const readouts = (figure.readouts ?? []).map(
    (name) => `<span class="readout">${words[name]} <b data-readout="${name}">–</b></span>`,
  );
  // The form's method keeps Enter from sending it anywhere.
  return `${playground(figure)}
<noscript><p>${words.noScript}</p></noscript>
<form method="dialog" autocomplete="off">${sliders(figure)}
<div class="bar">${status}${readouts.join('')}<button type="reset">${words.reset}</button></div></form>`;
}
