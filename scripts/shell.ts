// Finding and running programs.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { foldersOnPath, programPaths, withSlashes } from './platform';

/** A failure whose message is all that the user needs. */
export class TaskError extends Error {}

/** Shared by every clone. */
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'novikoff');

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = foldersOnPath(process.env, process.platform);
  return names.flatMap((name) => programPaths(name, folders, process.platform)).find((path) => existsSync(path));
}

export function run(program: string, args: string[], env: NodeJS.ProcessEnv = process.env): Promise<void> {
  return new Promise((resolve, reject) => {
    spawn(program, args, { stdio: 'inherit', env })
      .on('error', (error) => reject(new TaskError(`Could not run ${program}: ${error.message}`)))
      .on('exit', (code) => (code === 0 ? resolve() : reject(new TaskError(`Failed: ${program} ${args.join(' ')}`))));
  });
}

const NODE_TOOLS = {
  biome: '@biomejs/biome/bin/biome',
  playwright: '@playwright/test/cli.js',
  tsc: 'typescript/bin/tsc',
};

/** By its script, since what npm puts in node_modules/.bin on Windows needs a shell. */
export const runTool = (tool: keyof typeof NODE_TOOLS, args: string[], env?: NodeJS.ProcessEnv): Promise<void> =>
  run(process.execPath, [`node_modules/${NODE_TOOLS[tool]}`, ...args], env);

/** Their paths have slashes on every system. */
export function filesUnder(folders: string[], pattern: RegExp): string[] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .map((path) => withSlashes(path, process.platform))
    .filter((path) => pattern.test(path))
    .sort();
}
