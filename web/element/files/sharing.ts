// The link to a figure's scene.
import { MOST_PAGE_VALUES } from '../../formats/page/limit';
import { encodeScene, MOST_SPARE_VALUES } from '../../formats/scene/link';
import type { Scene } from '../../formats/scene/types';
import type { Figure } from '../figure';
import { site, siteUrl } from '../lifecycle/assets';

/** The scene with its points, unless they are many and can be made again. Undefined if it is too large to pass around. */
export function portableScene(figure: Figure): Scene | undefined {
  const { points, features } = figure.state;
  const scene = figure.sceneWithoutPoints();
  if ((scene.preset || scene.recipe) && points * features > MOST_SPARE_VALUES) return scene;
  return points * features > MOST_PAGE_VALUES ? undefined : figure.scene();
}

/** Undefined if the scene is too large for a link. */
export async function codeOf(figure: Figure): Promise<string | undefined> {
  const scene = portableScene(figure);
  return scene && encodeScene(scene);
}

/** The page that a link opens. It throws if there is none. */
export function sharedPage({ root: { host } }: Figure): URL {
  const named = host.hasAttribute('standalone') ? '' : host.getAttribute('site');
  if (named === null) return siteUrl('index.html');
  return named ? new URL(named, document.baseURI) : new URL(location.href);
}

/** Whether a link would open on another's machine too. */
export function hasLinks(figure: Figure): boolean {
  const isNamed = ['standalone', 'site'].some((name) => figure.root.host.hasAttribute(name));
  return isNamed ? /^https?:$/.test(sharedPage(figure).protocol) : site !== undefined;
}
