// Scores a test file with the model on the screen.

import type { ModelExport } from '#wasm/playground.js';
import { opened, type Table } from '../../formats/data/index';
import { matchedPoints } from '../../formats/data/select/points';
import { predictionLines } from '../../formats/data/write/csv';
import { rescaled } from '../../formats/model/model-file';
import { unwrap } from '../../shared/answer';
import { button, create, table as tableOf } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { needModel, unfinishedRun } from '../files/exports';
import { inSlices } from '../files/slices';
import { Dialog } from './dialog';
import { MatchingForm } from './matching';
import { bytesOf, TableForm } from './table-form';

const ROWS_SHOWN = 100;

/** Yields the share that is done. */
function* scoresOf(
  model: ModelExport,
  x: Float64Array,
  features: number,
  unseen?: Float64Array,
): Generator<number, number[]> {
  const scores: number[] = [];
  const slice = model.pointsASlice() * features;
  for (let at = 0; at < x.length; at += slice) {
    const beyond = unseen?.subarray(at / features, (at + slice) / features) ?? new Float64Array();
    const part = x.subarray(at, at + slice);
    const points = { x: part, y: new Float64Array(part.length / features).fill(1), features, unseen: beyond };
    for (const score of unwrap<{ scores: number[] }>(model.predict(points)).scores) scores.push(score);
    yield at / x.length;
  }
  return scores;
}

export async function predictOn(figure: Figure, file: File): Promise<void> {
  const input = await opened(await bytesOf(file));
  needModel(figure);
  const { say } = figure;
  const names = figure.names();
  const unfinished = unfinishedRun(figure);
  const model = new figure.engine.module.ModelExport(figure.playground);
  const save = button(say('Save as CSV'), () => {}, { className: 'primary' });
  const dialog = new Dialog(figure, say('Predictions for {}', file.name), say('Close'), save);
  dialog.signal.addEventListener('abort', () => model.delete());

  let columns: MatchingForm | undefined;
  function columnsOf(table: Table): MatchingForm {
    if (columns?.table !== table) columns = new MatchingForm(figure, form, names, table);
    return columns;
  }

  async function use(table: Table, signal: AbortSignal): Promise<Node> {
    const { matching, notebook } = columnsOf(table).settled();
    const { x, y, features, lines, notes, unseen } = matchedPoints(table, names, matching, form.skipInvalid, notebook);
    const scores = await inSlices(scoresOf(model, rescaled(x, names.rescalings), features, unseen), signal, (share) => {
      form.progress.value = share;
    });
    const overflow = scores.findIndex((score) => !Number.isFinite(score));
    if (overflow >= 0)
      throw new Error(say('The score on line {} is beyond the range of doubles.', lines[overflow] ?? 0));

    const nameOf = (label: number) => (label >= 0 ? names.classes.positive : names.classes.negative); // sign(0) = +1
    const labelled = y?.filter((label) => label !== 0).length ?? 0;
    const correct = scores.filter((score, i) => (score >= 0 ? 1 : -1) === y?.[i]).length;
    save.disabled = false;
    save.onclick = () =>
      download('predictions.csv', ['\ufeff', predictionLines(lines, scores.map(nameOf), scores).join('\n'), '\n']);

    const rows = scores.slice(0, ROWS_SHOWN).map((score, i) => {
      const label = y?.[i] ?? 0;
      const stated = label === 0 ? '' : `${nameOf(label)} ${label > 0 === score >= 0 ? '✓' : '✗'}`;
      return [String(lines[i]), String(Number(score.toPrecision(6))), nameOf(score), ...(labelled > 0 ? [stated] : [])];
    });
    const titles = [say('Line'), 'f(x)', say('Predicted'), ...(labelled > 0 ? [say('In the file')] : [])];
    return create(
      'div',
      { className: 'stack' },
      create(
        'p',
        { className: 'summary', role: 'status' },
        labelled > 0
          ? say('Predicted right: {} of {} labelled points.', correct, labelled)
          : say('Points predicted: {}.', scores.length),
      ),
      names.rescalings.length > 0 &&
        create('p', {}, say('The points were first rescaled as the training points were.')),
      form.notes(notes),
      create('div', { className: 'scroller', tabIndex: 0 }, tableOf(titles, rows)),
      scores.length > ROWS_SHOWN &&
        create('p', { className: 'hint' }, say('These are the first {}. The CSV file has them all.', ROWS_SHOWN)),
    );
  }

  const clear = () => {
    save.disabled = true;
  };
  if (unfinished) dialog.body.append(create('p', { className: 'summary', role: 'note' }, unfinished.words));
  const choices = (table: Table) => columnsOf(table).view();
  const form: TableForm = new TableForm(figure, dialog, input, { layout: names.layout, clear, choices, use });
}
