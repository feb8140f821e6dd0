import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { serveWith, stopServers } from './cli-serving';

const SERVE = ['dist/cli.js', 'serve'];
const serve = (...flags: string[]) => serveWith('dist/cli.js', ...flags);

test.afterEach(stopServers);

test('serves the site, and nothing beside it, on loopback', async () => {
  const address = await serve('--port', '0');
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toBe(readFileSync('dist/site/index.html', 'utf8'));
  expect((await fetch(`${address}..%2fcli.js`)).status).toBe(404);
});

test('answers a range that it can, and any other with the whole file', async () => {
  const address = await serve('--port', '0');
  const page = readFileSync('dist/site/index.html', 'utf8');
  const answer = async (range: string) => {
    const response = await fetch(address, { headers: { Range: range } });
    return [response.status, await response.text()];
  };
  for (const range of [
    'bytes=10-5',
    'bytes=-5',
    'bytes=0-0',
    'bytes=0-1,4-5',
    `bytes=1-${'9'.repeat(30)}`,
    'lines=1-2',
  ])
    expect(await answer(range), range).toEqual([200, page]);
  expect(await answer('bytes=2-8')).toEqual([206, page.slice(2, 9)]);
  expect(await answer('bytes=999999-')).toEqual([416, '']);
});

test('lets another origin embed from it', async () => {
  const address = await serve('--port', '0');
  const response = await fetch(`${address}novikoff-playground.js`, { headers: { Origin: 'https://example.org' } });
  expect([response.status, response.headers.get('Access-Control-Allow-Origin')]).toEqual([200, '*']);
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
