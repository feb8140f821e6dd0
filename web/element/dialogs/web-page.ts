// Saves the scene, or the list of scenes, as a web page. Without a site, that is also the way to share it.
import { tooLargeForPage } from '../../formats/page/limit';
import { webPage } from '../../formats/page/page';
import { inlineScript } from '../../formats/page/script';
import { linkTo } from '../../formats/scene/link';
import { listOf } from '../../formats/scene/scene-list';
import { button, create } from '../dom';
import type { Figure } from '../figure';
import { download } from '../files/download';
import { stemOf } from '../files/exports';
import { codeOf, hasLinks, portableScene, sharedPage } from '../files/sharing';
import { asset } from '../lifecycle/assets';
import { copyable } from './copyable';
import { Dialog } from './dialog';
import { nameOf } from './scene-names';

async function save(figure: Figure, stem: string, title: string, scene: object): Promise<void> {
  figure.notify(figure.say('Making the page…'));
  const script = await inlineScript(asset);
  figure.notify('');
  download(figure, `${stem}.html`, [webPage({ script, scene, title, language: figure.language })]);
}

function saveScene(figure: Figure): Promise<void> {
  const scene = portableScene(figure);
  if (!scene) throw tooLargeForPage();
  return save(figure, stemOf(figure), nameOf(figure, { scene }), scene);
}

export const saveList = (figure: Figure) =>
  save(figure, 'novikoff-scenes', figure.say('List of scenes'), listOf(figure.scenes.entries));

function ask(figure: Figure, title: string, link?: HTMLElement): void {
  const { say } = figure;
  const choice = (name: string, label: string, act: (figure: Figure) => unknown, className = '') => {
    const choose = () => {
      dialog.close();
      figure.attempt(() => act(figure));
    };
    return button(label, choose, { name, className });
  };
  const hasList = figure.scenes.entries.length > 0;
  const list = hasList ? [choice('list', say('Save the list of scenes'), saveList)] : [];
  const scene = choice('scene', hasList ? say('Save the scene') : say('Save as a web page'), saveScene, 'primary');
  const dialog = new Dialog(figure, title, say('Close'), ...list, scene);
  dialog.body.append(
    ...(link ? [link] : []),
    create('p', {}, say('A web page is one file with the playground in it. Mail it, or put it on any site.')),
  );
  scene.focus();
}

export function saveWebPage(figure: Figure): Promise<void> | void {
  return figure.scenes.entries.length > 0 ? ask(figure, figure.say('Save as a web page')) : saveScene(figure);
}

export async function shareWithoutSite(figure: Figure): Promise<void> {
  const { say } = figure;
  const code = hasLinks(figure) ? await codeOf(figure) : undefined;
  const link = code === undefined ? undefined : linkTo(sharedPage(figure), code);
  const field =
    link === undefined
      ? undefined
      : copyable(figure, 'link', say('A link that opens on this step'), say('Copy link'), link);
  ask(figure, say('Share'), field);
}
