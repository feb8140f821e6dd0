// The entry of every npm script. It runs before any package is installed, so it is the one script in plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Install Node.js 20 or later (this is ${process.version}).`);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const lock = readFileSync('package-lock.json', 'utf8');
const installedLock = 'node_modules/.installed-lock.json';
if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
  const { status } = spawnSync('npm', ['ci', '--include=dev', '--ignore-scripts'], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(installedLock, lock);
}

const { tsImport } = await import('tsx/esm/api');
await tsImport('./tasks.ts', import.meta.url);
