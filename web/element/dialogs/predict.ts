// Scores a test file with the model on the screen.
import type { ModelExport } from '#wasm/playground.js';
import { opened, type TestSet } from '../../formats/data/index';
import { predictionLines } from '../../formats/data/write/csv';
import { unwrap } from '../../shared/answer';
import { button, create, table as tableOf } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { heldModel } from '../files/model';
import { inSlices } from '../files/slices';
import { Dialog } from './dialog';
import { bytesOf, shortened } from './table-form';
import { keepTestFile, labelledIn, statedClasses, testForm } from './test-form';

const ROWS_SHOWN = 100;

interface Predictions {
  /** Indices into the scene's names. */
  classes: number[];
  /** f(x) for two classes, and the predicted class's own score for more. */
  scores: number[];
}

/** Yields the share that is done. */
function* predictionsOf(model: ModelExport, points: TestSet): Generator<number, Predictions> {
  const { features, missing = [], unseen = new Float64Array() } = points;
  const [count, slice] = [points.lines.length, model.pointsASlice()];
  const parts: Predictions[] = [];
  while (missing.length > 0 && !model.findMeans()) yield 0;
  for (let first = 0, gap = 0; first < count; first += slice) {
    const end = Math.min(first + slice, count);
    const gaps: number[] = [];
    for (; (missing[gap] ?? Number.NaN) < end * features; gap++) gaps.push((missing[gap] ?? 0) - first * features);
    const [x, y] = [points.x.subarray(first * features, end * features), new Float64Array(end - first).fill(1)];
    parts.push(unwrap(model.predict({ x, y, features, missing: gaps, unseen: unseen.subarray(first, end) })));
    yield first / count;
  }
  return { classes: parts.flatMap(({ classes }) => classes), scores: parts.flatMap(({ scores }) => scores) };
}

export async function predictOn(figure: Figure, file: File): Promise<void> {
  const input = await opened(await bytesOf(file));
  const { say } = figure;
  const { classes: sides, classNames = [sides.negative, sides.positive], rescalings } = figure.names();
  const { model, unfinished } = heldModel(figure);
  const save = button(say('Save as CSV'), () => {}, { className: 'primary' });
  const keep = button(say('Keep as the test file'), () => {}, { name: 'keep' });
  const dialog = new Dialog(figure, say('Predictions for {}', file.name), say('Close'), keep, save);
  dialog.signal.addEventListener('abort', () => model.delete());

  async function use(points: TestSet, signal: AbortSignal): Promise<Node> {
    const { lines } = points;
    const { classes, scores } = await inSlices(predictionsOf(model, points), signal, (share) => {
      form.progress.value = share;
    });
    const overflow = scores.findIndex((score) => !Number.isFinite(score));
    if (overflow >= 0)
      throw new Error(say('The score on line {} is beyond the range of doubles.', lines[overflow] ?? 0));

    const nameOf = (index = -1) => classNames[index] ?? '';
    const [stated, labelled] = [statedClasses(points), labelledIn(points)];
    const correct = classes.filter((index, i) => index === stated[i]).length;
    save.disabled = false;
    save.onclick = () =>
      download(figure, 'predictions.csv', [
        '\ufeff',
        predictionLines(lines, classes.map(nameOf), scores).join('\n'),
        '\n',
      ]);
    keep.hidden = labelled === 0 || !figure.playground.showsControl('holdout');
    keep.onclick = () => keepTestFile(figure, dialog, form.progress, points, file.name);

    const rows = scores.slice(0, ROWS_SHOWN).map((score, i) => {
      const verdict = stated[i] === -1 ? '' : `${shortened(nameOf(stated[i]))} ${stated[i] === classes[i] ? '✓' : '✗'}`;
      const cells = [String(lines[i]), String(Number(score.toPrecision(6))), shortened(nameOf(classes[i]))];
      return labelled > 0 ? [...cells, verdict] : cells;
    });
    const scoreTitle = classNames.length > 2 ? say('Score') : 'f(x)';
    const titles = [say('Line'), scoreTitle, say('Predicted'), ...(labelled > 0 ? [say('In the file')] : [])];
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
      rescalings.length > 0 && create('p', {}, say('The points were first rescaled as the training points were.')),
      form.notes(points.notes),
      create('div', { className: 'scroller', tabIndex: 0 }, tableOf(titles, rows)),
      scores.length > ROWS_SHOWN &&
        create('p', { className: 'hint' }, say('These are the first {}. The CSV file has them all.', ROWS_SHOWN)),
    );
  }

  const clear = () => {
    save.disabled = true;
    keep.hidden = true;
  };
  if (unfinished) dialog.body.append(create('p', { className: 'summary', role: 'note' }, unfinished.words));
  const form = testForm(figure, dialog, input, { clear, use });
}
