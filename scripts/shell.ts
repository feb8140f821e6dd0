// Finding and running programs.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

/** A failure whose message is all that the user needs. */
export class TaskError extends Error {}

/** Shared by every clone. */
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'novikoff');

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function run(program: string, args: string[], env: NodeJS.ProcessEnv = process.env): Promise<void> {
  return new Promise((resolve, reject) => {
    spawn(program, args, { stdio: 'inherit', env })
      .on('error', (error) => reject(new TaskError(`Could not run ${program}: ${error.message}`)))
      .on('exit', (code) => (code === 0 ? resolve() : reject(new TaskError(`Failed: ${program} ${args.join(' ')}`))));
  });
}

export function filesUnder(folders: string[], pattern: RegExp): string[] {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .filter((path) => pattern.test(path))
    .sort();
}
