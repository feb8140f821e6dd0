// The browsers that the tests drive, and the LaTeX that they compile with.
import { spawnSync } from 'node:child_process';
import { findProgram, run, runTool, TaskError } from './shell';

const mayInstall = () => process.getuid?.() === 0 && findProgram('apt-get') !== undefined;

async function installFromDebian(...packages: string[]): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], env);
  await run('apt-get', ['install', '-qqy', '--no-install-recommends', ...packages], env);
}

/**
 * The system's Chromium, installed if we may; otherwise Playwright's own build. The headless shell is preferred, since
 * the whole browser spends a second on each test's window.
 */
export async function chromiumPath(): Promise<string | undefined> {
  const shell = () => process.env.CHROMIUM || findProgram('chromium-headless-shell');
  const find = () => shell() || findProgram('chromium', 'chromium-browser', 'google-chrome');
  try {
    if (!shell() && mayInstall()) await installFromDebian('chromium-headless-shell');
    else if (!find()) await runTool('playwright', ['install', 'chromium']);
  } catch {
    if (!find()) throw new TaskError('Install Chromium and put it on PATH, or set CHROMIUM to its path.');
  }
  return find();
}

/** On Linux, Firefox and WebKit have WebGL only on a display. */
export const needsXvfb = () => process.platform === 'linux' && !process.env.DISPLAY;

/** A program that needs a display, with Debian's package of it installed if we may. */
async function displayedProgram(variable: string, names: string[], debian: string): Promise<string> {
  const find = () => (!needsXvfb() || findProgram('Xvfb')) && (process.env[variable] || findProgram(...names));
  const packages = [debian, 'xvfb', 'libgl1', 'libegl1', 'libgles2', 'libgl1-mesa-dri'];
  if (!find() && mayInstall()) await installFromDebian(...packages);
  const path = find();
  if (path) return path;
  throw new TaskError(
    `The tests need ${names[0]}, and Xvfb where there is no display. Put them on PATH, or set ${variable} to its path.\n` +
      `On Debian: sudo apt-get install ${packages.join(' ')}`,
  );
}

export const firefoxPath = () => displayedProgram('FIREFOX', ['firefox', 'firefox-esr'], 'firefox-esr');
export const webkitDriverPath = () => displayedProgram('WEBKIT_DRIVER', ['WebKitWebDriver'], 'webkit2gtk-driver');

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
