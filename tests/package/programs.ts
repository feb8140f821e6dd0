// Runs a program as a user would in a folder of their own.
import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';

/** Without what `npm test` adds to the environment, which would point npm back at this checkout. */
const USER = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|FORCE_COLOR)/.test(name)),
);

/** Returns its standard output, and fails the test unless it succeeds. */
export function outputOf(cwd: string, [program = '', ...args]: string[], more: NodeJS.ProcessEnv = {}): string {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env: { ...USER, ...more }, encoding: 'utf8' });
  expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}
