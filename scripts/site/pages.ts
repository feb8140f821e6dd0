// The site around the element: the playground's page, the lessons and the licences.
import { cpSync, readFileSync } from 'node:fs';
import { basename, posix } from 'node:path';
import { buildSync, type Metafile } from 'esbuild';
import { WORDS } from '../../web/site/words';
import { bundle } from '../bundle';
import { filesUnder } from '../shell';
import { SITE, writeToSite } from './folder';
import { layout } from './layout';
import { lessonPages } from './lessons';
import { licencesPage } from './licences';
import { type Poster, startPosters } from './posters';
import { STYLESHEET, writeStyles } from './styles';

const SCRIPTS = { lesson: 'web/lessons/page/lesson.ts', choose: 'web/lessons/page/choose.ts' };

/** The path within the site of what was made from an entry point. */
function outputOf({ outputs }: Metafile, source: string): string {
  const [path] = Object.entries(outputs).find(([, output]) => output.entryPoint === source) ?? [];
  if (!path) throw new Error(`${source} was not bundled.`);
  return posix.relative(SITE, path);
}

/** Small enough to stand in a page, where it needs no fetch that could fail. */
const inlined = (source: string) =>
  buildSync({
    entryPoints: [source],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2020',
    charset: 'utf8',
    write: false,
  }).outputFiles[0]?.text.trim();

function writeHomePage(poster: Poster, scriptFailure: string): void {
  const page = readFileSync('web/site/index.html', 'utf8')
    .replace(/<!-- The build.*/, () => `<style>${inlined('web/site/poster.css')}</style>${scriptFailure}`)
    .replace('</novikoff-playground>', (end) => poster({ preset: 'li-hang-2-1' }, [720, 640], '') + end);
  writeToSite('index.html', page);
}

/** `bundles` are esbuild's accounts of the rest of the package, for the licences. */
export async function writePages(env: NodeJS.ProcessEnv, bundles: Metafile[]): Promise<void> {
  for (const file of filesUnder(['web/site'], /\.(html|svg)$/)) cpSync(file, `${SITE}/${basename(file)}`);
  await bundle({ entryPoints: ['web/site/offline.ts'], outdir: SITE, minify: true });
  // With no import or export it could run as a classic script, whose names would be the page's.
  await bundle({ entryPoints: ['web/site/embed.ts'], format: 'iife', outdir: SITE, minify: true });
  const scripts = await bundle({
    entryPoints: SCRIPTS,
    entryNames: 'assets/[name]-[hash]',
    outdir: SITE,
    minify: true,
  });

  const poster = await startPosters();
  const scriptFailure = `<script>${inlined('web/site/script-failure.ts')}</script>`;
  writeHomePage(poster, scriptFailure);
  const lessons = lessonPages(
    { lesson: outputOf(scripts, SCRIPTS.lesson), choose: outputOf(scripts, SCRIPTS.choose) },
    poster,
  );
  const styles = await writeStyles(JSON.stringify([WORDS, lessons]));
  for (const page of [...lessons, licencesPage(env, [...bundles, scripts, styles])]) {
    writeToSite(page.path, layout(page, outputOf(styles, STYLESHEET), scriptFailure));
  }
}
