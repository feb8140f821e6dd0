// A stage is a playground with the page's own sliders, readouts and buttons.
import type { NovikoffPlayground } from '../../element/index';
import { keyName } from '../../shared/keys';
import { type Attempt, READOUTS, type Readout, shown } from '../measures';

/** Lets the sliders set w and b. Gives the function that takes back one whole move of a slider. */
function connectSliders(form: HTMLFormElement, playground: NovikoffPlayground): () => void {
  const rows = [...form.querySelectorAll('.slider')];
  const values = () =>
    [...form.querySelectorAll<HTMLInputElement>('[type=number]')].map((field) => field.valueAsNumber);
  const setRow = (row: Element | null | undefined, value: string, except?: Element) => {
    for (const input of row?.querySelectorAll('input') ?? []) if (input !== except) input.value = value;
  };
  const apply = () => {
    const [first = 0, second = 0, b = 0] = values();
    if (values().every(Number.isFinite)) playground.configure({ start: { w: [first, second], b } });
  };
  const history = [values()];

  form.addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.validity.valid) return;
    setRow(target.parentElement, target.value, target);
    apply();
  });
  form.addEventListener('change', () => form.checkValidity() && history.push(values()));
  form.addEventListener('reset', () => history.splice(1));
  return () => {
    if (history.length > 1) history.pop();
    for (const [i, value] of history.at(-1)?.entries() ?? []) setRow(rows[i], String(value));
    apply();
  };
}

/** `onResult` is called at the start, and whenever new results have been worked out. */
export async function connectStage(stage: HTMLElement, onResult?: (attempt: Attempt) => void): Promise<void> {
  const [form, playground] = [stage.querySelector('form'), stage.querySelector('novikoff-playground')];
  if (!form || !playground) return;
  await customElements.whenDefined('novikoff-playground');

  const report = async () => {
    const attempt = { state: await playground.settled(), points: playground.getPoints() };
    for (const readout of form.querySelectorAll<HTMLElement>('[data-readout]')) {
      readout.textContent = shown(READOUTS[readout.dataset.readout as Readout](attempt));
    }
    onResult?.(attempt);
  };

  const undo = form.querySelector('.slider') ? connectSliders(form, playground) : () => playground.undo();
  form.querySelector('[name=undo]')?.addEventListener('click', undo);
  stage.addEventListener('keydown', (event) => {
    const isTyping = event.composedPath().some((node) => node instanceof HTMLInputElement && node.type !== 'range');
    if (isTyping || event.shiftKey || !(event.ctrlKey || event.metaKey) || keyName(event, true).toLowerCase() !== 'z')
      return;
    event.preventDefault();
    undo();
  });
  form.addEventListener('reset', () => playground.reset().then(report));
  for (const event of ['start', 'change', 'step', 'done', 'settled']) playground.addEventListener(event, report);
  // Closing the laboratory's tab takes its result away, and is no work.
  if (playground.hasAttribute('laboratory')) playground.addEventListener('click', report);
  await playground.ready.then(report, () => {}); // the figure says why it has not started
}
