// Takes a file or some text, and opens it as what it is: a scene, a saved page, a link or a table.
import { opened } from '../../formats/data/index';
import { sceneInFile } from '../../formats/scene/in-file';
import { codeIn, decodeScene } from '../../formats/scene/link';
import { button, create, labelled } from '../dom';
import type { Figure } from '../figure';
import { readyToOpen } from '../lifecycle/readiness';
import { Dialog } from './dialog';
import { Import } from './import';
import { bytesOf } from './table-form';

export async function openInput(figure: Figure, input: File | string): Promise<void> {
  const contents = typeof input === 'string' ? input : await bytesOf(input);
  const code = typeof contents === 'string' && /^[\s\p{P}<`]*https?:/u.test(contents) ? codeIn(contents) : undefined;
  const scene = code === undefined ? sceneInFile(contents) : await decodeScene(code);
  if (scene !== undefined) await figure.openSoon(await readyToOpen(figure.engine, scene));
  else new Import(figure, await opened(contents), typeof input === 'string' ? '' : input.name);
}

/** A phone has no key to paste with. */
export function askForText(figure: Figure): void {
  const { say } = figure;
  const cells = create('textarea', { rows: 10, spellcheck: false });
  const next = () => {
    dialog.close();
    figure.attempt(() => figure.pending.add(openInput(figure, cells.value)));
  };
  const dialog = new Dialog(
    figure,
    say('Paste from a spreadsheet'),
    say('Cancel'),
    button(say('Next'), next, { className: 'primary' }),
  );
  dialog.body.append(labelled('cells', say('One point on each line: its features, and its label'), cells));
  cells.focus();
}
