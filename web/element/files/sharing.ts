// The link to a figure's scene.
import { encodeScene, MOST_SPARE_VALUES } from '../../formats/scene/link';
import type { Scene } from '../../formats/scene/types';
import type { Figure } from '../figure';
import { siteUrl } from '../lifecycle/assets';

/** No scene with more can fit a link, however well it packs. */
const MOST_VALUES = 2_000_000;

/** The scene with its points, unless they are many and can be made again. Undefined if it is too large to pass around. */
export function portableScene(figure: Figure): Scene | undefined {
  const { points, features } = figure.state;
  const scene = figure.sceneWithoutPoints();
  if ((scene.preset || scene.recipe) && points * features > MOST_SPARE_VALUES) return scene;
  return points * features > MOST_VALUES ? undefined : figure.scene();
}

/** Undefined if the scene is too large for a link. */
export async function codeOf(figure: Figure): Promise<string | undefined> {
  const scene = portableScene(figure);
  return scene && encodeScene(scene);
}

export function sharedPage(figure: Figure): URL {
  return figure.root.host.hasAttribute('standalone') ? new URL(location.href) : siteUrl('index.html');
}
