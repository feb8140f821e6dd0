// The browsers that the tests drive, and the LaTeX that they compile with.
import { spawnSync } from 'node:child_process';
import { findProgram, run, TaskError } from './shell';

const mayInstall = () => process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

async function installFromDebian(...packages: string[]): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], env);
  await run('apt-get', ['install', '-qqy', '--no-install-recommends', ...packages], env);
}

/** The system's Chromium, installed if we may; otherwise Playwright's own build. */
export async function chromiumPath(): Promise<string | undefined> {
  const find = () => process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (find()) return find();
  try {
    await (mayInstall() ? installFromDebian('chromium') : run('npx', ['playwright', 'install', 'chromium']));
  } catch {
    throw new TaskError('Install Chromium and put it on PATH, or set CHROMIUM to its path.');
  }
  return find();
}

/** On Linux, Firefox has WebGL only on a display. */
export const needsXvfb = () => process.platform === 'linux' && !process.env.DISPLAY;

/** The system's Firefox, installed if we may. */
export async function firefoxPath(): Promise<string> {
  const find = () => {
    const hasDisplay = !needsXvfb() || findProgram('Xvfb');
    return hasDisplay && (process.env.FIREFOX || findProgram('firefox', 'firefox-esr'));
  };
  if (!find() && mayInstall()) await installFromDebian('firefox-esr', 'xvfb', 'libgl1', 'libegl1', 'libgl1-mesa-dri');
  const path = find();
  if (path) return path;
  throw new TaskError(
    'The tests need Firefox, and Xvfb where there is no display. Put them on PATH, or set FIREFOX to its path.\n' +
      'On Debian: sudo apt-get install firefox-esr xvfb libgl1-mesa-dri',
  );
}

const LATEX = [
  'texlive-latex-recommended',
  'texlive-pictures',
  'lmodern',
  'latex-cjk-chinese',
  'latex-cjk-chinese-arphic-gbsn00lp',
];

/** pdfLaTeX with TikZ and a Chinese font, installed if we may. */
export async function needLatex(): Promise<void> {
  const has = (file: string) => spawnSync('kpsewhich', [file]).status === 0;
  const found = () => ['geometry.sty', 'tikz.sty', 'lmodern.sty', 'CJKutf8.sty', 'gbsnu4e.tfm'].every(has);
  if (!found() && mayInstall()) await installFromDebian(...LATEX);
  if (found()) return;
  throw new TaskError(
    `The tests need pdfLaTeX, with TikZ and CJK.\nOn Debian: sudo apt-get install ${LATEX.join(' ')}`,
  );
}
