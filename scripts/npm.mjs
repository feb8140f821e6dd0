// Installing npm packages. It runs before any is installed, so it is in plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, win32 } from 'node:path';

/**
 * The program and first arguments that start npm. On Windows `npm` is a batch file, which Node cannot start without a
 * shell, so Node runs npm's own script: the one that is running us, or else the one that came with Node.
 * @param {Pick<NodeJS.Process, 'platform' | 'execPath' | 'env'>} running
 * @returns {[string, ...string[]]}
 */
export function npmCommand({ platform, execPath, env }) {
  if (env.npm_execpath?.endsWith('npm-cli.js')) return [execPath, env.npm_execpath];
  return platform === 'win32' ? [execPath, win32.join(execPath, '../node_modules/npm/bin/npm-cli.js')] : ['npm'];
}

/**
 * Installs what the folder's lock names, unless that lock is the one last installed. A failure ends the process.
 * @param {string} folder
 */
export function installPackages(folder) {
  const lock = readFileSync(join(folder, 'package-lock.json'), 'utf8');
  const installedLock = join(folder, 'node_modules/.installed-lock.json');
  if (existsSync(installedLock) && readFileSync(installedLock, 'utf8') === lock) return;
  // The flags of an npm command that runs this script would otherwise apply to this install too.
  const flags = ['--include=dev', '--ignore-scripts', '--no-global', '--no-dry-run', '--prefix=.', '--prefer-offline'];
  const [program, ...first] = npmCommand(process);
  const { status, error } = spawnSync(program, [...first, 'ci', ...flags], { cwd: folder, stdio: 'inherit' });
  if (error) console.error(`Could not run npm: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(installedLock, lock);
}
