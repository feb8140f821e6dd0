// The element as one module that needs no other file. It is a function, called with the files that it carries.
import { pack } from '../../shared/packing';

/** The text of that function. It is not named as a script, since some site generators load every script they find. */
export const PROGRAM = 'program.txt';
export const LICENCES = 'licences.txt';

/** The slices of the fonts would double the size, and without them the browser draws the user's own characters. */
export const CARRIED = [
  'playground.wasm',
  'deferred.wasm',
  'solvers.wasm',
  'pool-thread.js',
  'fonts/regular.ttf',
  'fonts/bold.ttf',
  'fonts/symbols.ttf',
  'fonts/icons.ttf',
  'fonts/zh/catalogue.json',
  'fonts/zh/regular.ttf',
  'fonts/zh/bold.ttf',
  'presets/breast-cancer.csv',
  LICENCES,
];

/** It can stand between a page's script tags as it is. `read` gives one of the element's files. */
export async function inlineScript(read: (path: string) => Promise<Uint8Array<ArrayBuffer>>): Promise<string> {
  const text = async (path: string) => new TextDecoder().decode(await read(path));
  const [program, licences, files] = await Promise.all([
    text(PROGRAM),
    text(LICENCES),
    Promise.all(CARRIED.map(async (path) => [path, await pack(await read(path))])),
  ]);
  const call = `(${program})(${JSON.stringify(Object.fromEntries(files))})`;
  const notice = licences.replace(/\*(?=\/)|<(?=[!/])/g, '$& ');
  return ['/*!', notice, '*/', `export const { NovikoffPlayground } = ${call};`, ''].join('\n');
}
