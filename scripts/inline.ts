// The element as one script with its files inside it, which a saved page and a notebook carry.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { inlineScript, PROGRAM } from '../web/formats/page/script';
import { bundle, WITHOUT_ADDRESS } from './bundle';

/** The whole element as the text of one function, whose names web/element/sources/inline.ts knows. */
export async function writeProgram(engine: string): Promise<Metafile> {
  const outfile = join(engine, PROGRAM);
  const bundled = await bundle({
    entryPoints: ['web/element/index.ts'],
    conditions: ['inline'],
    define: WITHOUT_ADDRESS,
    format: 'iife',
    globalName: 'element',
    target: 'safari15',
    minify: true,
    legalComments: 'none', // the script begins with the whole of every licence
    outfile,
  });
  // esbuild escapes a script's end tag, but not the start of a comment, after which a page's parser may miss that tag.
  const code = readFileSync(outfile, 'utf8').replaceAll('<!--', '\\x3C!--');
  // It also leaves control characters in strings as they are, which HTML does not allow.
  const text = code.replace(/(?!\n)\p{Cc}/gu, (each) => `\\x${each.charCodeAt(0).toString(16).padStart(2, '0')}`);
  writeFileSync(outfile, `function novikoffProgram(novikoffFiles){${text}return element}`);
  return bundled;
}

export async function writeInlineScript(engine: string, file: string): Promise<void> {
  writeFileSync(file, await inlineScript(async (path) => readFileSync(join(engine, path))));
}
