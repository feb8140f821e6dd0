// A static host after the manner of GitHub Pages: folders under sub-paths, and ten minutes of caching for every file.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { LAG } from './lag';

export interface StaticHost {
  origin: string;
  /** The folder that is served at each path, such as "/course/". */
  folders: Record<string, string>;
  /** While true, every connection is cut. */
  down: boolean;
  close(): void;
}

export async function startHost(folders: Record<string, string>): Promise<StaticHost> {
  const server = createServer((request, response) => {
    if (host.down) return request.socket.destroy();
    const [path, folder] = Object.entries(host.folders).find(([each]) => request.url?.startsWith(each)) ?? [];
    if (!path) return response.writeHead(404).end();
    request.url = request.url?.slice(path.length - 1);
    response.setHeader('Cache-Control', 'max-age=600');
    setTimeout(sirv(folder, { dev: true, etag: true }), LAG, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host: StaticHost = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    folders,
    down: false,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
