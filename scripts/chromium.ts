// A Chromium for the browser tests.
import { findProgram, run, TaskError } from './shell';

const find = () => process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome');

/** The system's Chromium, installed if we may; otherwise Playwright's own build. */
export async function chromiumPath(): Promise<string | undefined> {
  if (find()) return find();
  try {
    if (process.getuid?.() === 0 && findProgram('apt-get')) {
      const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
      await run('apt-get', ['update', '-qq'], env);
      await run('apt-get', ['install', '-qqy', '--no-install-recommends', 'chromium'], env);
    } else {
      await run('npx', ['playwright', 'install', 'chromium']);
    }
  } catch {
    throw new TaskError('Install Chromium and put it on PATH, or set CHROMIUM to its path.');
  }
  return find();
}
