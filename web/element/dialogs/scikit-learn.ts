// The model on the screen as a Python program, or the reason why scikit-learn cannot train it.
import {
  dataFileLines,
  needsDataFile,
  scikitLearnProgram,
  type TrainingRecord,
} from '../../formats/model/scikit-learn/index';
import { button, create } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { stemOf } from '../files/exports';
import { namedModel } from '../files/model';
import { inSlices } from '../files/slices';
import { Dialog } from './dialog';
import { copyable } from './share';

/** What the module gives, which its own declarations leave untyped. */
type Module = Figure['engine']['module'] & {
  trainingRecord(playground: Figure['playground']): Pick<TrainingRecord, 'heldOut' | 'start' | 'runs'>;
};
type Table = InstanceType<Module['TableExport']> & { points(): number[] };

async function recordOf(figure: Figure, signal: AbortSignal): Promise<TrainingRecord> {
  const module = figure.engine.module as Module;
  const record: TrainingRecord = {
    ...namedModel(figure).saved,
    ...figure.points(),
    ...module.trainingRecord(figure.playground),
    settings: figure.settings(),
  };
  if (record.settings.order === 'cyclic' || record.classNames || figure.state.updates === 0) return record;

  const table = new module.TableExport(figure.playground) as Table;
  try {
    await inSlices({ next: () => ({ done: table.advance(), value: undefined }) }, signal);
    const heldOut = new Set(record.heldOut);
    let trained = 0;
    const places = Array.from(record.y, (_, i) => (heldOut.has(i) ? -1 : trained++));
    const points: number[] = table.points();
    return { ...record, updated: points.map((point) => places[point] ?? -1) };
  } finally {
    table.delete();
  }
}

export async function copyAsScikitLearn(figure: Figure): Promise<void> {
  const { say } = figure;
  const dialog = new Dialog(figure, say('Copy as scikit-learn'), say('Close'));
  await dialog.attempt(async () => {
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
      const hint = say('There are too many to write in the program, which reads them from {}.', name);
      const saving = button(say('Save the points'), () => dialog.attempt(save));
      dialog.body.append(create('div', { className: 'row' }, saving, create('span', { className: 'hint' }, hint)));
    }
    const copy = code.querySelector('button');
    copy?.focus();
    copy?.click();
  });
}
