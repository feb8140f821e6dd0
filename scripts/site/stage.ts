// The HTML of a lesson's figure: the element, and the bar under it.

import { ENVELOPE } from '../../web/formats/scene/scene-file';
import type { View } from '../../web/formats/scene/types';
import type { Figure } from '../../web/lessons/figures';
import { asAttribute } from '../../web/lessons/points';
import type { Words } from '../../web/site/words';
import { escaped } from './layout';
import type { Poster } from './posters';

/** A figure with a card of controls, and a table or a chart as well, needs the most room. */
function sizeOf(panels: string, controls: string, view?: string): string | undefined {
  if (view) return view.includes(' ') && controls === 'start' ? 'with-panels tall' : 'with-panels';
  if (/step|penalty|threshold/.test(controls) && /charts|laboratory|details/.test(panels)) return 'with-panels tall';
  return panels || /kernel|penalty/.test(controls) ? 'with-panels' : undefined;
}

function posterOf({ points, scene, settings, step, layers = '', view: pictures }: Figure, poster: Poster): string {
  // A kernel's shades would make the picture ten times as large.
  const view = { layers: `${settings?.kernel ? '' : 'shading'} ${layers}`.split(' ').filter(Boolean) } as View;
  const kind = pictures?.split(' ').at(-1);
  if (kind && !settings?.kernel) view.space = { kind, alone: true } as View['space'];
  const position = step === '1' ? { steps: 1 } : step;
  return poster(
    { ...scene, data: points && { features: points.x[0]?.length ?? 2, ...points }, settings, position, view },
    [600, 440],
    '../../',
  );
}

function playground(figure: Figure, poster: Poster): string {
  const { points, settings, panels = '', controls = 'none', layers = '', step, tab, laboratory, view, edits } = figure;
  const attributes = {
    points: points && asAttribute(points),
    scene: figure.scene && JSON.stringify({ ...ENVELOPE, ...figure.scene }),
    settings: settings && JSON.stringify(settings),
    panels: `legend ${panels}`.trim(),
    layers: `shading ${layers}`.trim(),
    readonly: figure.readonly && '',
    class: figure.scene && laboratory ? 'with-panels tallest' : sizeOf(panels, controls, view),
    ...{ controls, step, tab, laboratory, view, edits },
  };
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}="${escaped(value)}"`,
  );
  return `<novikoff-playground ${written.join(' ')}>${posterOf(figure, poster)}</novikoff-playground>`;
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

export function stageContents(figure: Figure, words: Words, poster: Poster, isChallenge = false): string {
  const status = isChallenge ? '<span role="status"></span>' : '';
  const undo = isChallenge ? `<button type="button" name="undo">${words.undo}</button>` : '';
  const readouts = (figure.readouts ?? []).map(
    (name) => `<span class="readout">${words[name]} <b data-readout="${name}">–</b></span>`,
  );
  // The form's method keeps Enter from sending it anywhere.
  return `${playground(figure, poster)}
<noscript><p>${words.noScript}</p></noscript>
<form method="dialog" autocomplete="off">${sliders(figure)}
<div class="bar">${status}${readouts.join('')}${undo}<button type="reset">${words.reset}</button></div></form>`;
}
