// The pages' style sheet, with its fonts cut down to the characters that the pages use.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';
import subsetFont from 'subset-font';
import { bundle } from '../bundle';
import { SITE } from './folder';

export const STYLESHEET = 'web/lessons/lessons.css';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));

function webFonts(text: string): Plugin {
  const characters = [...new Set(ASCII + text)].join('');
  return {
    name: 'web-fonts',
    setup(build) {
      // KaTeX lists each font in three formats, and every browser with WebGL 2 reads the first.
      build.onLoad({ filter: /katex\.css$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8').replace(/, url\([^)]+\) format\("(woff|truetype)"\)/g, ''),
        loader: 'css',
      }));
      build.onResolve({ filter: /^subset:/ }, ({ path }) => ({
        path: `${basename(path, '.ttf')}.woff2`,
        namespace: 'subset',
        pluginData: path.replace('subset:', 'node_modules/'),
      }));
      build.onLoad({ filter: /./, namespace: 'subset' }, async ({ pluginData }) => ({
        contents: await subsetFont(readFileSync(pluginData), characters, { targetFormat: 'woff2' }),
        loader: 'file',
      }));
    },
  };
}

export function writeStyles(text: string): Promise<Metafile> {
  return bundle({
    entryPoints: [STYLESHEET],
    entryNames: 'assets/[name]-[hash]',
    assetNames: 'assets/[name]-[hash]',
    loader: { '.woff2': 'file' },
    plugins: [webFonts(text)],
    minify: true,
    outdir: SITE,
  });
}
