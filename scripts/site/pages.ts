// The site around the element: the playground's page and the licences.
import { cpSync } from 'node:fs';
import { basename, posix } from 'node:path';
import type { Metafile } from 'esbuild';
import { WORDS } from '../../web/site/words';
import { bundle } from '../bundle';
import { filesUnder } from '../shell';
import { SITE, writeToSite } from './folder';
import { layout } from './layout';
import { licencesPage } from './licences';
import { writeStyles } from './styles';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));

/** The path within the site of what was made from an entry point. */
function outputOf({ outputs }: Metafile, source: string): string {
  const [path] = Object.entries(outputs).find(([, output]) => output.entryPoint === source) ?? [];
  if (!path) throw new Error(`${source} was not bundled.`);
  return posix.relative(SITE, path);
}

/** `bundles` are esbuild's accounts of the rest of the package, for the licences. */
export async function writePages(env: NodeJS.ProcessEnv, bundles: Metafile[]): Promise<void> {
  for (const file of filesUnder(['web/site'], /\.(html|svg)$/)) cpSync(file, `${SITE}/${basename(file)}`);
  await bundle({ entryPoints: ['web/site/offline.ts', 'web/site/embed.ts'], outdir: SITE, minify: true });

  const styles = await writeStyles(ASCII + JSON.stringify(WORDS));
  const stylesheet = outputOf(styles, 'web/site/pages.css');
  for (const page of [licencesPage(env, [...bundles, styles])]) writeToSite(page.path, layout(page, stylesheet));
}
