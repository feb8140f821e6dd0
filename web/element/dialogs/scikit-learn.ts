// The model on the screen as a Python program, or the reason why scikit-learn cannot train it.
import {
  dataFileLines,
  needsDataFile,
  needsMoreSteps,
  scikitLearnProgram,
  type TrainingRecord,
} from '../../formats/model/scikit-learn/index';
import { acting } from '../changes';
import { button, create } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { stemOf } from '../files/exports';
import { namedModel } from '../files/model';
import { inSlices, untilDone } from '../files/slices';
import { copyable } from './copyable';
import { Dialog } from './dialog';

async function recordOf(figure: Figure, signal: AbortSignal): Promise<TrainingRecord> {
  const { module } = figure.engine;
  const record: TrainingRecord = {
    ...namedModel(figure).saved,
    ...figure.points(),
    ...module.trainingRecord(figure.playground),
    settings: figure.settings(),
  };
  if (record.settings.order === 'cyclic' || record.classNames || figure.state.updates === 0) return record;

  const table = new module.TableExport(figure.playground);
  try {
    await untilDone(() => table.advance(), signal);
    const heldOut = new Set(record.heldOut);
    let trained = 0;
    const places = Array.from(record.y, (_, i) => (heldOut.has(i) ? -1 : trained++));
    const points: number[] = table.points();
    return { ...record, updated: points.map((point) => places[point] ?? -1) };
  } finally {
    table.delete();
  }
}

async function showProgram(figure: Figure, dialog: Dialog): Promise<void> {
  const { say } = figure;
  const record = await recordOf(figure, dialog.signal);
  const name = `${stemOf(figure).replace(/[^\p{L}\p{N}-]+/gu, '-')}-points.csv`;
  const program = scikitLearnProgram(record, name);
  const code = copyable(
    figure,
    'program',
    say('A Python program that trains the same model'),
    say('Copy the program'),
    program,
  );
  Object.assign(code.querySelector('textarea') ?? {}, { rows: 16, wrap: 'off', spellcheck: false });
  dialog.body.append(code);
  if (needsDataFile(record)) {
    const save = async () => {
      const lines: string[] = [];
      await inSlices(dataFileLines(record), dialog.signal, (line) => lines.push(line));
      download(figure, name, [lines.join('\n'), '\n']);
    };
    const hint = say('The program reads its points from {}.', name);
    const saving = button(say('Save the points'), () => dialog.attempt(save));
    code.before(create('div', { className: 'row' }, saving, create('span', { className: 'hint' }, hint)));
  }
  const copy = code.querySelector('button');
  copy?.focus();
  copy?.click();
}

function offerEnd(figure: Figure, dialog: Dialog): void {
  const { playground, state } = figure;
  if (state.step === state.steps || !playground.showsControl('end')) return;
  const goOn = async () => {
    const progress = create('progress', { ariaLabel: figure.say('Working out the run…') });
    offer.replaceWith(progress);
    dialog.closeButton.focus();
    await figure.changeSoon(acting('end'));
    await figure.settled();
    progress.remove();
    if (!dialog.signal.aborted) await showProgram(figure, dialog);
  };
  const end = button(figure.say('Go to the end'), () => dialog.attempt(goOn), { className: 'primary' });
  const offer = create('div', { className: 'row' }, end);
  dialog.body.append(offer);
  end.focus();
}

export function copyAsScikitLearn(figure: Figure): Promise<void> {
  const dialog = new Dialog(figure, figure.say('Copy as scikit-learn'), figure.say('Close'));
  return dialog.attempt(() =>
    showProgram(figure, dialog).catch((error) => {
      if (needsMoreSteps(error)) offerEnd(figure, dialog);
      throw error;
    }),
  );
}
