// esbuild, as every script of the package and the site uses it.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';

/** KaTeX's style sheet as text, holding the fonts that the working uses, so that its HTML is one file. */
const formulaStyle: Plugin = {
  name: 'formula-style',
  setup(bundler) {
    bundler.onLoad({ filter: /katex\.min\.css$/ }, ({ path }) => {
      const embedded = (face: string) => {
        const file = /fonts\/KaTeX_(?:Main-Regular|Math-Italic|Size\d-Regular)\.woff2/.exec(face)?.[0];
        if (!file) return '';
        const font = readFileSync(join(dirname(path), file), 'base64');
        return face.replace(/src:[^;}]*/, `src:url(data:font/woff2;base64,${font})`);
      };
      return { contents: readFileSync(path, 'utf8').replace(/@font-face\{[^}]*\}/g, embedded), loader: 'text' };
    });
  },
};

/** Emscripten's glue asks for its script's address, though it is handed its bytes. A bundler would follow that. */
export const WITHOUT_ADDRESS = { 'import.meta.url': '""' };

export async function bundle({ plugins = [], ...options }: BuildOptions): Promise<Metafile> {
  const common = {
    bundle: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'warning',
    loader: { '.css': 'text' },
  } as const;
  return (await build({ ...common, ...options, plugins: [...plugins, formulaStyle], metafile: true })).metafile;
}
