// Installing npm packages. It runs before any is installed, so it is in plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Installs what the folder's lock names, unless that lock is the one last installed.
 * @param {string} folder
 */
export function installPackages(folder) {
  const lock = readFileSync(join(folder, 'package-lock.json'), 'utf8');
  const installedLock = join(folder, 'node_modules/.installed-lock.json');
  if (existsSync(installedLock) && readFileSync(installedLock, 'utf8') === lock) return;
  // The flags of an npm command that runs this script would otherwise apply to this install too.
  const flags = ['--include=dev', '--ignore-scripts', '--no-global', '--no-dry-run', '--prefix=.', '--prefer-offline'];
  const { status } = spawnSync('npm', ['ci', ...flags], { cwd: folder, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(installedLock, lock);
}
