// The entry of every npm script. It runs before any package is installed, so it is in plain JavaScript.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { installPackages } from './npm.mjs';

if (Number.parseInt(process.versions.node, 10) < 20) {
  console.error(`Install Node.js 20 or later (this is ${process.version}).`);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (process.argv[2] === 'prepare') {
  const { npm_command: command = '', npm_config_local_prefix: project, npm_config_global: global } = process.env;
  // npm also runs `prepare` after installing this checkout's own dependencies, when nobody has asked for a build.
  if (!['pack', 'publish', 'link'].includes(command) && !global && project === process.cwd()) process.exit(0);
  // Standard output is npm's: `npm pack` prints the archive's name there.
  const { status } = spawnSync(process.execPath, ['scripts/run.mjs', 'build'], { stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}

installPackages('.');

const { tsImport } = await import('tsx/esm/api');
await tsImport('./tasks.ts', import.meta.url);
