// The complete solution of the scene on the screen.
import { workingOf } from '../../homework/documents';
import type { DocumentOptions } from '../../homework/types';
import { create } from '../dom';
import type { Figure } from '../figure';
import { stemOf } from '../files/exports';
import { DocumentView } from './document-view';
import { solversFor, subjectIn } from './solvers';

export async function showWorking(figure: Figure): Promise<void> {
  const solvers = await solversFor(figure);
  const subject = subjectIn(figure, solvers);
  const { featureNames, classes, rescalings } = figure.names();
  // Rescaled values are no longer what the columns' names say.
  const names = { classes, featureNames: rescalings.length === 0 ? featureNames : [] };
  const visits = create('input', { type: 'checkbox', name: 'visits', onchange: () => view.show() });
  const write = (format: DocumentOptions['format']) =>
    workingOf(solvers, subject, names, { format, language: figure.language, visits: visits.checked });
  write('markdown'); // a refusal is told without a dialog round it

  const view = new DocumentView(figure, figure.say('The working'), { name: () => `${stemOf(figure)}-working`, write });
  if (!['svm', 'soft-svm', 'smo'].includes(figure.state.algorithm))
    view.dialog.body.append(create('label', {}, visits, figure.say('List every visit, with its score')));
  view.dialog.body.append(view.frame);
  await view.show();
}
