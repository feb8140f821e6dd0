// A stage is a playground with the page's own sliders, readouts and reset button.
import { type Attempt, READOUTS, type Readout } from '../measures';

const NUMBER = new Intl.NumberFormat('en', { maximumFractionDigits: 3, signDisplay: 'negative' });
const shown = (value: number) => (Number.isFinite(value) ? NUMBER.format(value).replace('-', '−') : '–');

/** `onResult` is called at the start, and whenever new results have been worked out. */
export async function connectStage(stage: HTMLElement, onResult: (attempt: Attempt) => void): Promise<void> {
  const [form, playground] = [stage.querySelector('form'), stage.querySelector('novikoff-playground')];
  if (!form || !playground) return;
  await customElements.whenDefined('novikoff-playground');

  const report = async () => {
    const attempt = { state: await playground.settled(), points: playground.getPoints() };
    for (const readout of form.querySelectorAll<HTMLElement>('[data-readout]')) {
      readout.textContent = shown(READOUTS[readout.dataset.readout as Readout](attempt));
    }
    onResult(attempt);
  };

  form.addEventListener('input', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.validity.valid) return;
    for (const twin of target.parentElement?.querySelectorAll('input') ?? []) {
      if (twin !== target) twin.value = target.value;
    }
    const values = [...form.querySelectorAll<HTMLInputElement>('[type=number]')].map((field) => field.valueAsNumber);
    const [first = 0, second = 0, b = 0] = values;
    if (values.every(Number.isFinite)) playground.configure({ start: { w: [first, second], b } });
  });
  form.addEventListener('reset', () => playground.reset().then(report));
  for (const event of ['change', 'step', 'done']) playground.addEventListener(event, report);
  await report();
}
