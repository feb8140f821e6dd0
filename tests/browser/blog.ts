// Someone else's site, on another origin and under a strict policy, that embeds the playground.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect } from './playground';

type Post = (body: string, files?: Record<string, string>) => Promise<void>;

export const test = base.extend<{ post: Post }>({
  post: async ({ page, site }, use) => {
    const { origin } = new URL(site);
    const pages: Record<string, string> = {};
    const server = createServer((request, response) => {
      const path = request.url ?? '';
      // Only the post's own markup may need more than the manual asks for.
      const styles = pages[path]?.includes(' style=') ? "; style-src-attr 'unsafe-inline'" : '';
      const types = { css: 'text/css', html: 'text/html; charset=utf-8' };
      response.writeHead(path in pages ? 200 : 404, {
        'Content-Type': types[path.split('.').at(-1)] ?? 'text/plain',
        'Content-Security-Policy': `default-src 'self' ${origin}; script-src ${origin} 'wasm-unsafe-eval'${styles}`,
      });
      response.end(pages[path]);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const blog = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy|Too many active WebGL/.test(message.text()) && faults.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        [site, blog].some((own) => request.url().startsWith(own)) || faults.push(`outside request ${request.url()}`),
    );

    await use(async (body, files = {}) => {
      const script = body.includes('<script')
        ? ''
        : `<script type="module" src="${site}novikoff-playground.js"></script>`;
      Object.assign(pages, files, {
        '/post.html': `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>A post</title>${script}${body}`,
      });
      await page.goto(`${blog}/post.html`);
      await page.evaluate(() =>
        Promise.all([...document.querySelectorAll('novikoff-playground')].map((element) => element.ready)),
      );
    });
    server.close();
    expect(faults).toEqual([]);
  },
});
