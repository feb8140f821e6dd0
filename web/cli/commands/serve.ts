import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { NovikoffError } from '../../shared/error';
import { messageOf } from '../failure';
import { wholeNumber } from '../flags/numbers';
import { print } from '../terminal';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 8080;
const ANY_FREE_PORT = 0;

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    throw new NovikoffError('option', `cannot serve on port ${port}: ${messageOf(error)}`);
  }
}

/** One range, from a byte to a later one or to the end. sirv misreads any other, and HTTP lets a server ignore it. */
function isPlainRange(range: string): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range) ?? [];
  return first !== undefined && (last === '' || Number(last) >= Math.max(Number(first), 1));
}

/** No request, and no file that goes while it is read, stops the server. */
async function filesIn(site: string): Promise<RequestListener> {
  const { default: sirv } = await import('sirv');
  // In dev mode sirv looks at the disk for each request, so a rebuild shows without a restart.
  const files = sirv(site, { dev: true, etag: true });
  return (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*'); // so that a page on another origin can embed from here
    if (!isPlainRange(request.headers.range ?? '')) delete request.headers.range;
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  };
}

async function serve({ port }: { port?: number }): Promise<void> {
  const site = fileURLToPath(new URL('./site', import.meta.url));
  if (!existsSync(site)) throw new NovikoffError('data', `there is no site in ${site}: run "npm run build" first`);
  const { createServer } = await import('node:http'); // at the top, it would slow the start of every command
  const server = createServer(await filesIn(site));
  if (port !== undefined) await listen(server, port);
  else await listen(server, DEFAULT_PORT).catch(() => listen(server, ANY_FREE_PORT));
  try {
    print([`The playground is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`]);
  } catch (error) {
    server.close();
    throw error;
  }
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the playground to this computer only')
    .option(
      '--port <n>',
      `the port; 0 for any free one (default: ${DEFAULT_PORT}, if it is free)`,
      wholeNumber(0, 65535),
    )
    .action(serve);
}
