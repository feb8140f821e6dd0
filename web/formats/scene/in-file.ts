import { NovikoffError } from '../../shared/error';
import { isJson, parseScene, startOf } from './scene-file';

/** The scene or the list in a JSON file or in a saved page. Undefined for anything else, such as a table. */
export function sceneInFile(input: Uint8Array | string): unknown {
  if (isJson(input)) return parseScene(input);
  if (!/^\s*<(?:!doctype )?html\b/i.test(startOf(input))) return undefined;
  const html = typeof input === 'string' ? input : new TextDecoder().decode(input);
  // As ../page/page.ts writes it.
  const [, json] = /^<novikoff-playground [^<>']*scene='([^']*)'/m.exec(html) ?? [];
  if (json === undefined)
    throw new NovikoffError('data', 'This web page was not saved by Novikoff. To use a table in it, copy its cells.');
  return parseScene(json.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
}
