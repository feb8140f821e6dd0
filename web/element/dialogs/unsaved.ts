// What to do about a file that a sandbox may have kept from the user. It is not modal, since the file may have arrived.
import { button, create } from '../dom';
import type { Figure } from '../figure';
import { copyable } from './copyable';

/** In characters. A field with more would hold the page up. */
const LONGEST_TEXT = 500_000;

export function tellUnsaved(figure: Figure, name: string, parts: BlobPart[]): void {
  const { root, say } = figure;
  if (figure.signal.aborted) return;
  const text = parts.every((part) => typeof part === 'string') ? parts.join('') : undefined;
  const close = () => {
    notice.remove();
    figure.surface.canvas.focus({ preventScroll: true });
  };
  const dialog = root.querySelector('dialog[open]');
  const notice = create(
    'div',
    { className: `unsaved stack ${dialog ? '' : 'sheet'}`, lang: figure.wording.tag },
    create(
      'p',
      { role: 'alert' },
      say(
        'If {} was not saved, the page around the playground forbids downloads. Open the playground in a tab of its own, as a link from Share does, and save it there.',
        name,
      ),
    ),
    text !== undefined && text.length <= LONGEST_TEXT && copyable(figure, 'unsaved', name, say('Copy its text'), text),
    !dialog && create('div', { className: 'row actions' }, button(say('Close'), close)),
  );
  root.querySelector('.unsaved')?.remove();
  if (dialog) dialog.querySelector('.actions')?.before(notice);
  else root.append(notice);
}
