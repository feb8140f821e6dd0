// The pages' style sheet, with its fonts cut down to the characters that the pages use.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';
import subsetFont from 'subset-font';
import { OWN_PAGE } from '../../web/site/own-page';
import { bundle } from '../bundle';
import { SITE } from './folder';

export const STYLESHEET = 'web/lessons/lessons.css';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));

/** The same rules, for our own pages alone, and with fonts that cannot be taken for another page's own copy of KaTeX's. */
function confined(css: string): string {
  const unnestable = /@import [^;]*;|@font-face \{[^}]*\}/g;
  const renamed = css.replace(/(?<!\/)KaTeX_/g, 'Novikoff_KaTeX_');
  const rules = renamed.replace(unnestable, '').replaceAll(':root', '&');
  return `${renamed.match(unnestable)?.join('\n') ?? ''}\n:where([${OWN_PAGE}]) {${rules}}`;
}

const ownPagesOnly: Plugin = {
  name: 'own-pages-only',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      // KaTeX lists each font in three formats, and every browser with WebGL 2 reads the first.
      contents: confined(readFileSync(path, 'utf8').replace(/, url\([^)]+\) format\("(woff|truetype)"\)/g, '')),
      loader: 'css',
    }));
  },
};

function webFonts(text: string): Plugin {
  const characters = [...new Set(ASCII + text)].join('');
  return {
    name: 'web-fonts',
    setup(build) {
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
    plugins: [ownPagesOnly, webFonts(text)],
    supported: { nesting: false },
    minify: true,
    outdir: SITE,
  });
}
