// A small picture of each figure, drawn by the playground itself, which a page shows until the WebAssembly arrives.
import { createHash } from 'node:crypto';
import { startHeadless } from '../../web/cli/headless';
import { ENVELOPE, LATEST_VERSION } from '../../web/formats/scene/scene-file';
import type { Scene } from '../../web/formats/scene/types';
import { unwrap } from '../../web/shared/answer';
import { SITE, writeToSite } from './folder';

/** Writes the pictures of a scene, and gives the HTML that shows them on a page that is `up` from the site's root. */
export type Poster = (
  scene: Omit<Scene, 'format' | 'version'>,
  size: [width: number, height: number],
  up: string,
) => string;

export async function startPosters(): Promise<Poster> {
  const { module, playground, open } = await startHeadless(SITE);
  unwrap(playground.showParts('none', 'none', true, 'none'));

  const write = ([width, height]: [number, number], dark: boolean): string => {
    playground.setDark(dark);
    while (playground.frame(width, height, 1, 0));
    module.wantPlot(playground);
    playground.frame(width, height, 1, 0);
    const svg: string = module.takeFrameSvg(playground);
    const path = `assets/poster-${createHash('sha256').update(svg).digest('hex').slice(0, 8).toUpperCase()}.svg`;
    writeToSite(path, svg);
    return path;
  };

  return (scene, size, up) => {
    open({ ...ENVELOPE, version: LATEST_VERSION, ...scene });
    const [light, dark] = [false, true].map((isDark) => up + write(size, isDark));
    return `<picture><source srcset="${dark}" media="screen and (prefers-color-scheme: dark)"><img src="${light}" alt=""></picture><progress aria-hidden="true"></progress>`;
  };
}
