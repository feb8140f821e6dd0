// Asks which steps of the run to export for slides, and in what form.
import { NovikoffError } from '../../shared/error';
import { Recorder, type Subject } from '../animation/recorder';
import { MOST_FRAMES, stepsBetween } from '../animation/steps';
import { type Series, writeSeries } from '../animation/write';
import { button, type Choice, create, labelled, select } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { stemOf } from '../files/exports';
import { Dialog } from './dialog';

const SECONDS = [2, 1, 0.5, 0.2, 0.1];

/** A second a frame, or less if the whole would then take over 20. */
const paceFor = (frames: number) => SECONDS.find((each) => each <= 1 && each * frames <= 20) ?? 0.1;

function animationForm(figure: Figure) {
  const { say } = figure;
  const { space } = figure.sceneWithoutPoints().view ?? {};
  const subjects: Choice[] = [
    ['plot', say('The plot')],
    ['space', say('The other picture')],
  ];
  const videos: Choice[] = [
    ['mp4', say('MP4 video')],
    ['webm', say('WebM video')],
  ];
  const formats: Choice[] = [
    ['gif', say('Animated GIF')],
    // Only a secure page has an encoder.
    ...('VideoEncoder' in globalThis ? videos : []),
    ['png', say('A PNG for each step, in a zip')],
    ['svg', say('An SVG for each step, in a zip')],
  ];
  const paces = SECONDS.map((each): Choice => [String(each), String(each)]);
  const fields = {
    subject: select(subjects, space?.alone ? 'space' : 'plot', () => {}),
    format: select(formats, 'gif', (format) => {
      fields.seconds.disabled = format === 'png' || format === 'svg';
    }),
    from: create('input', { type: 'number', min: '0', placeholder: '0' }),
    to: create('input', { type: 'number', min: '0', placeholder: say('the end') }),
    seconds: select(paces, String(paceFor((figure.state.steps ?? MOST_FRAMES) + 1)), () => {}),
  };
  const rows = [
    labelled('format', say('Save as'), fields.format),
    create(
      'div',
      { className: 'row' },
      space ? labelled('subject', say('Picture'), fields.subject) : undefined,
      labelled('from', say('From step'), fields.from),
      labelled('to', say('To step'), fields.to),
      labelled('seconds', say('Seconds for each frame'), fields.seconds),
    ),
  ];
  return { ...fields, rows };
}

export function showAnimation(figure: Figure): void {
  const { say } = figure;
  const form = animationForm(figure);
  const progress = create('progress', { hidden: true, ariaLabel: say('Export the run for slides') });
  const status = create('p', { role: 'status' });
  let work: AbortController | undefined;

  async function save(signal: AbortSignal): Promise<void> {
    const [first, wanted] = [Number(form.from.value), Number(form.to.value || Number.POSITIVE_INFINITY)];
    const [format, seconds] = [form.format.value as Series['format'], Number(form.seconds.value)];
    status.textContent = say('Working out the run…');
    const recorder = await Recorder.of(figure, form.subject.value as Subject, signal);
    const last = Math.min(wanted, recorder.lastStep);
    if (first > last)
      throw new NovikoffError('option', say('The first step must not come after the last, which is {}.', last));
    const steps = stepsBetween(first, last);
    status.ariaBusy = 'true'; // or a screen reader would call out every frame
    const onFrame = (done: number) => {
      progress.value = done / steps.length;
      status.textContent = say('Frame {} of {}', done, steps.length);
    };
    const { name, parts } = await writeSeries(recorder, {
      steps,
      format,
      seconds,
      stem: stemOf(figure),
      signal,
      onFrame,
    });
    signal.throwIfAborted();
    download(figure, name, parts);
    status.textContent = say('Steps {} to {} are in {}. Frames: {}.', first, last, name, steps.length);
  }

  async function saveOrStop(): Promise<void> {
    if (work) return work.abort();
    if (!form.from.reportValidity() || !form.to.reportValidity()) return;
    work = new AbortController();
    progress.removeAttribute('value');
    [progress.hidden, action.textContent] = [false, say('Stop')];
    try {
      await save(work.signal);
    } catch (error) {
      status.textContent = work.signal.aborted ? say('Stopped. Nothing was saved.') : '';
      if (!work.signal.aborted) throw error;
    } finally {
      work.abort();
      work = undefined;
      [progress.hidden, action.textContent, status.ariaBusy] = [true, say('Save'), null];
    }
  }

  const action = button(say('Save'), () => dialog.attempt(saveOrStop), { className: 'primary' });
  const dialog = new Dialog(figure, say('Export the run for slides'), say('Close'), action);
  dialog.signal.addEventListener('abort', () => work?.abort());
  const limit = say(
    'Each frame says its step. Of more than {} steps, that many are taken at even intervals, with the first and the last.',
    MOST_FRAMES,
  );
  dialog.body.append(...form.rows, create('p', { className: 'hint' }, limit), progress, status);
  action.focus();
}
