// Takes a labelled file as the scene's test points.
import { opened, ReadError, type TestSet } from '../../formats/data/index';
import { CHOOSE_LABEL } from '../../formats/data/select/roles';
import { create } from '../dom';
import type { Figure } from '../figure';
import { Dialog } from './dialog';
import { bytesOf } from './table-form';
import { keepTestFile, labelledIn, leftOutOf, testForm } from './test-form';

export async function chooseTestFile(figure: Figure, file: File): Promise<void> {
  const input = await opened(await bytesOf(file));
  const { say } = figure;
  const keep = create('button', { type: 'button', className: 'primary', name: 'keep' }, say('Keep as the test file'));
  const dialog = new Dialog(figure, say('Test on {}', file.name), say('Cancel'), keep);

  function use(points: TestSet): Node {
    const labelled = labelledIn(points);
    if (labelled === 0) {
      throw new ReadError("A test file needs labels, and no point here has one of the training points' classes.", {
        remedies: [CHOOSE_LABEL],
      });
    }
    keep.disabled = false;
    if (!keep.onclick) keep.focus();
    keep.onclick = () => keepTestFile(figure, dialog, form.progress, points, file.name);
    return create(
      'div',
      { role: 'status' },
      create('p', { className: 'summary' }, say('Test points: {}. Nothing is trained or tuned on them.', labelled)),
      ...leftOutOf(figure, points).map((words) => create('p', {}, words)),
      form.notes(points.notes),
    );
  }

  const clear = () => {
    keep.disabled = true;
  };
  const form = testForm(figure, dialog, input, { clear, use });
}
