// A small picture of each figure, drawn by the playground itself, which a page shows until the WebAssembly arrives.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { forModule } from '../../web/formats/scene/scene-file';
import type { Scene } from '../../web/formats/scene/types';
import { unwrap } from '../../web/shared/answer';
import { flatData } from '../../web/shared/arguments';
import { SITE, writeToSite } from './folder';

/** Writes the pictures of a scene, and gives the HTML that shows them on a page that is `up` from the site's root. */
export type Poster = (
  scene: Omit<Scene, 'format' | 'version'>,
  size: [width: number, height: number],
  up: string,
) => string;

export async function startPosters(modules: string): Promise<Poster> {
  const engine = `${SITE}/${readdirSync(SITE).find((name) => name.startsWith('engine-'))}`;
  // The module is made for a page, and names these two though it needs neither until it has a canvas.
  Object.assign(globalThis, { document: undefined, window: undefined });
  const { default: createModule } = await import(pathToFileURL(resolve(modules, 'playground.js')).href);
  const module = await createModule({ wasmBinary: readFileSync(`${modules}/playground.wasm`) });
  const fonts = ['regular', 'bold', 'symbols', 'icons'].map((name) => [
    name,
    readFileSync(`${engine}/fonts/${name}.ttf`),
  ]);
  module.supplyBreastCancer(readFileSync(`${engine}/presets/breast-cancer.csv`));
  const playground = new module.Playground(Object.fromEntries(fonts), {});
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

  return ({ data, ...rest }, size, up) => {
    const value = { ...(forModule(rest) as object), data: data && flatData(module, data) };
    unwrap(playground.change({ kind: 'open', value }));
    const [light, dark] = [false, true].map((isDark) => up + write(size, isDark));
    return `<picture><source srcset="${dark}" media="screen and (prefers-color-scheme: dark)"><img src="${light}" alt=""></picture><progress aria-hidden="true"></progress>`;
  };
}
