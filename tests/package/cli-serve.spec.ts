import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const SERVE = ['dist/cli.js', 'serve'];
const servers: ChildProcess[] = [];

async function serve(...flags: string[]): Promise<URL> {
  const child = spawn(process.execPath, [...SERVE, ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  servers.push(child);
  const [output] = await once(child.stdout, 'data');
  return new URL(/http:\S+/.exec(String(output))?.[0] ?? '');
}

test.afterEach(() => {
  for (const child of servers.splice(0)) child.kill();
});

test('serves the site, and nothing beside it, on loopback', async () => {
  const address = await serve('--port', '0');
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toBe(readFileSync('dist/site/index.html', 'utf8'));
  expect((await fetch(`${address}..%2fcli.js`)).status).toBe(404);
});

test('takes another port when the default is busy', async () => {
  const [first, second] = [await serve(), await serve()];
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second)).status).toBe(200);
});

test('a busy port that was asked for is an error', async () => {
  const { port } = await serve('--port', '0');
  const { status, stderr } = spawnSync(process.execPath, [...SERVE, '--port', port], { encoding: 'utf8' });
  expect(status).toBe(2);
  expect(stderr).toContain(`cannot serve on port ${port}: address already in use`);
});
