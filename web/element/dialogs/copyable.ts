// Some text in a field, with a button that copies it.
import { button, create, labelled } from '../dom';
import type { Figure } from '../figure';

export function copyable(figure: Figure, name: string, title: string, action: string, text: string): HTMLElement {
  const field = create('textarea', { readOnly: true, rows: 2, value: text, onfocus: () => field.select() });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      told.textContent = figure.say('Copied.');
    } catch {
      field.focus();
      field.select();
      // A frame that is not allowed the clipboard can still copy its selection.
      told.textContent = document.execCommand('copy')
        ? figure.say('Copied.')
        : figure.say('The browser did not allow it. The text is selected: copy it yourself.');
    }
  };
  const told = create('span', { className: 'hint', role: 'status' });
  return create(
    'div',
    { className: 'stack' },
    labelled(name, title, field),
    create('div', { className: 'row' }, button(action, copy), told),
  );
}
