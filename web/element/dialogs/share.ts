// A link to the scene as it is, and the code that embeds it.
import { linkTo } from '../../formats/scene/link';
import { button, create } from '../dom';
import type { Figure } from '../figure';
import { saveScene, sceneFileName } from '../files/exports';
import { codeOf, sharedPage } from '../files/sharing';
import { siteUrl } from '../lifecycle/assets';
import { copyable } from './copyable';
import { Dialog } from './dialog';
import { saveWebPage } from './web-page';

/** The link inside shows until the playground has started, and stays if its script cannot be fetched. */
function embedding(figure: Figure, source: string, fallback: string): HTMLElement {
  const { say } = figure;
  const script = `<script type="module" src="${siteUrl('novikoff-playground.js')}"></script>`;
  const link = `<a href="${fallback}">${say('An interactive figure in the Novikoff playground')}</a>`;
  const code = `${script}\n<novikoff-playground ${source}>${link}</novikoff-playground>`;
  return copyable(figure, 'element', say('For a page of your own'), say('Copy embed code'), code);
}

function offerFiles(figure: Figure): void {
  const { say } = figure;
  const name = sceneFileName(figure);
  const savePage = () => {
    dialog.close();
    figure.attempt(() => saveWebPage(figure));
  };
  const scene = button(say('Save the scene'), () => dialog.attempt(() => saveScene(figure)));
  const page = button(say('Save as a web page'), savePage, { className: 'primary' });
  const dialog = new Dialog(figure, say('Share'), say('Close'), scene, page);
  const address = encodeURIComponent(name);
  dialog.body.append(
    create(
      'p',
      {},
      say(
        'This scene is too large for a link. Send it as a web page, or save it as {} beside a page of your own.',
        name,
      ),
    ),
    embedding(figure, `src="${address}"`, address),
  );
  page.focus();
}

export async function share(figure: Figure): Promise<void> {
  const { say } = figure;
  const code = await codeOf(figure);
  if (code === undefined) return offerFiles(figure);
  const frame = `<iframe src="${linkTo(siteUrl('embed.html'), code)}" title="Novikoff" width="100%" height="640" loading="lazy" allow="fullscreen; clipboard-write" style="border: 0"></iframe>`;
  const { body } = new Dialog(figure, say('Share'), say('Close'));
  body.append(
    copyable(figure, 'link', say('A link that opens on this step'), say('Copy link'), linkTo(sharedPage(figure), code)),
    embedding(figure, `scene="${code}"`, linkTo(siteUrl('index.html'), code)),
    copyable(figure, 'iframe', say('For a page that allows no scripts'), say('Copy iframe code'), frame),
  );
  body.querySelector('button')?.focus();
}
