// An author's project, made of the files that docs/recipes.md gives, and its built site under a sub-path.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test as base, expect } from '../browser/playground';
import { type StaticHost, startHost } from '../browser/static-host';

interface Tutorial {
  /** `site` is where the copy of ours goes. */
  write(site: string, files: Record<string, string>): void;
  run(program: string, ...args: string[]): void;
  /** Serves one of the project's folders, and opens a page of it. */
  open(folder: string, path: string): Promise<void>;
}

export const test = base.extend<{ tutorial: Tutorial }>({
  tutorial: async ({ page }, use) => {
    const within = (path: string) => test.info().outputPath('project', path);
    const host: StaticHost = await startHost({});
    const faults: string[] = [];
    // Jupyter Book declares that name twice, with us or without.
    page.on('pageerror', ({ message }) => message.includes('THEBE_JS_URL') || faults.push(message));
    page.on('console', (message) => /Novikoff|Hydration/.test(message.text()) && faults.push(message.text()));
    page.on('response', (response) => response.status() < 400 || faults.push(`${response.status()} ${response.url()}`));
    await page.route(
      (url) => url.origin !== host.origin,
      (route) => {
        faults.push(`outside request ${route.request().url()}`);
        return route.abort();
      },
    );
    await use({
      write(site, files) {
        cpSync('dist/site', within(site), { recursive: true });
        for (const [path, text] of Object.entries(files)) {
          mkdirSync(dirname(within(path)), { recursive: true });
          writeFileSync(within(path), text);
        }
      },
      run: (program, ...args) =>
        void execFileSync(program, args, { cwd: within('.'), encoding: 'utf8', stdio: 'pipe' }),
      async open(folder, path) {
        host.folders['/course/'] = within(folder);
        await page.goto(`${host.origin}/course/${path}`);
      },
    });
    host.close();
    expect(faults).toEqual([]);
  },
});
