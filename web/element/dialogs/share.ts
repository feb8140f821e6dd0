// A link to the scene as it is, and the code that embeds it.
import { linkTo } from '../../formats/scene/link';
import { button, create, labelled } from '../dom';
import type { Figure } from '../figure';
import { saveScene } from '../files/exports';
import { codeOf, sharedPage } from '../files/sharing';
import { siteUrl } from '../lifecycle/assets';
import { Dialog } from './dialog';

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

/** The link inside shows until the playground has started, and stays if its script cannot be fetched. */
function embedCode(figure: Figure, source: string, fallback: string): string {
  const script = `<script type="module" src="${siteUrl('novikoff-playground.js')}"></script>`;
  const link = `<a href="${fallback}">${figure.say('An interactive figure in the Novikoff playground')}</a>`;
  return `${script}\n<novikoff-playground ${source}>${link}</novikoff-playground>`;
}

export async function share(figure: Figure): Promise<void> {
  const { say } = figure;
  const code = await codeOf(figure);
  const embedding = (source: string, fallback: string) =>
    copyable(
      figure,
      'element',
      say('For a page of your own'),
      say('Copy embed code'),
      embedCode(figure, source, fallback),
    );
  if (code === undefined) {
    const save = button(say('Save the scene'), () => figure.attempt(() => saveScene(figure)), { className: 'primary' });
    new Dialog(figure, say('Share'), say('Close'), save).body.append(
      create(
        'p',
        {},
        say(
          'This scene is too large for a link. Send its file instead, or put the file beside your page as scene.json.',
        ),
      ),
      embedding('src="scene.json"', 'scene.json'),
    );
    save.focus();
    return;
  }
  const frame = `<iframe src="${linkTo(siteUrl('embed.html'), code)}" title="Novikoff" width="100%" height="640" loading="lazy" allow="fullscreen; clipboard-write" style="border: 0"></iframe>`;
  const { body } = new Dialog(figure, say('Share'), say('Close'));
  body.append(
    copyable(figure, 'link', say('A link that opens on this step'), say('Copy link'), linkTo(sharedPage(figure), code)),
    embedding(`scene="${code}"`, linkTo(siteUrl('index.html'), code)),
    copyable(figure, 'iframe', say('For a page that allows no scripts'), say('Copy iframe code'), frame),
  );
  body.querySelector('button')?.focus();
}
