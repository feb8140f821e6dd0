import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { test as base, expect, type Page } from '@playwright/test';
import { writeElement } from '../../scripts/build';
import { writeServiceWorker } from '../../scripts/site/offline';
import type { NovikoffPlayground } from '../../web/element';
import { Playground } from './playground';
import { type StaticHost, startHost } from './static-host';

const PATH = '/course/novikoff/';

const test = base.extend<{ host: StaticHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost({ [PATH]: 'dist/site' });
    await use(host);
    host.close();
  },
});
test.use({ serviceWorkers: 'allow', viewport: { width: 700, height: 500 } });

const engineOf = (site: string) => readdirSync(site).find((name) => name.startsWith('engine-')) ?? '';
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const stored = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** The site as it would be built after a change to the C++. */
async function nextDeployment(): Promise<string> {
  const site = test.info().outputPath('site');
  cpSync('dist/site', site, { recursive: true, filter: (path) => !/site\/[^/]*(worker|-[A-Z0-9]{8})\.js$/.test(path) });
  renameSync(`${site}/${engineOf(site)}`, `${site}/engine`);
  appendFileSync(`${site}/engine/playground.wasm`, Uint8Array.of(0, 2, 1, 120)); // an empty custom section, "x"
  await writeElement(site);
  await writeServiceWorker(site);
  return site;
}

/** Opens a page until its first playground has drawn, and gives the folder of the WebAssembly that it ran. */
async function visit(page: Page, address: string): Promise<string | undefined> {
  await page.goto('about:blank');
  await page.goto(address);
  const element = page.locator('novikoff-playground').first();
  await element.scrollIntoViewIfNeeded();
  await element.evaluate((playground: NovikoffPlayground) => playground.ready);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return /engine-\w+(?=\/playground\.wasm)/.exec(fetched.join())?.[0];
}

/** The browser's own cache would hide a file that the worker lacks. */
async function goOffline(page: Page, host: StaticHost): Promise<void> {
  host.down = true;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Makes the browser look for a new worker, and gives the state that it ends in. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? (registration.active as ServiceWorker);
    while (worker.state !== 'activated' && worker.state !== 'redundant') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    return worker.state;
  });

test('after one visit, the whole site works offline', async ({ page, host }) => {
  const site = host.origin + PATH;
  await visit(page, site);
  await stored(page);
  await goOffline(page, host);
  const failed: string[] = [];
  // Leaving a page aborts what it was still loading.
  page.on(
    'requestfailed',
    (request) => request.failure()?.errorText === 'net::ERR_ABORTED' || failed.push(request.url()),
  );

  await visit(page, site);
  const playground = new Playground(page);
  expect(await playground.call('configure', { algorithm: 'soft-svm' })).toMatchObject({ b: -2 });
  await playground.call('configure', { algorithm: 'perceptron' });
  await page.keyboard.press('End');
  await page.waitForFunction(() => document.querySelector('novikoff-playground')?.state.mistakes === 7);
  expect((await playground.saved('page')).length).toBeGreaterThan(
    readFileSync('dist/novikoff-inline.js').length * 0.95,
  );
  await page.goto(`${site}lessons/?lang=zh`);
  await page.getByRole('link', { name: '感知机的更新' }).click();
  await expect(page.locator('.challenge .bar [role=status]')).toHaveText(/^已达成 1 项/);
  await new Playground(page, 'figure novikoff-playground').expectText('transport.step', /^单步/);
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL(`${site}lessons/en/update.html`);
  await page.goto(`${site}licences.html`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Licences');
  expect(failed).toEqual([]);
});

test('a new deployment replaces the stored one, and leaves other caches alone', async ({ page, host }) => {
  const site = host.origin + PATH;
  host.folders['/other/'] = 'dist/site';
  await page.goto(`${host.origin}/other/licences.html`);
  await stored(page);
  await page.evaluate(() => caches.open('a neighbour'));
  const others = await cacheNames(page);
  expect(await visit(page, site)).toBe(engineOf('dist/site'));
  await stored(page);
  const before = await cacheNames(page);

  const next = await nextDeployment();
  expect(engineOf(next)).not.toBe(engineOf('dist/site'));
  host.folders[PATH] = next;
  expect(await visit(page, site)).toBe(engineOf(next));
  expect(await update(page)).toBe('activated');
  const after = await cacheNames(page);
  expect(after.filter((name) => before.includes(name))).toEqual(others);
  expect(after).toHaveLength(before.length);

  await goOffline(page, host);
  expect(await visit(page, site)).toBe(engineOf(next));
});

test('a half-finished upload does not replace the stored site', async ({ page, host }) => {
  const site = host.origin + PATH;
  await page.goto(`${site}licences.html`);
  await stored(page);
  const before = await cacheNames(page);
  const next = await nextDeployment();
  writeFileSync(`${next}/novikoff-playground.js`, readFileSync('dist/site/novikoff-playground.js'));
  host.folders[PATH] = next;
  expect(await update(page)).toBe('redundant');
  expect(await cacheNames(page)).toEqual(before);
  await goOffline(page, host);
  expect(await visit(page, site)).toBe(engineOf('dist/site'));
});

test('on another page the element stores nothing, and a cached script keeps to its own WebAssembly', async ({
  page,
  host,
}) => {
  const blog = test.info().outputPath('blog');
  mkdirSync(blog, { recursive: true });
  const script = `<script type="module" src="${PATH}novikoff-playground.js"></script>`;
  writeFileSync(`${blog}/index.html`, `${script}<novikoff-playground preset="li-hang-2-1"></novikoff-playground>`);
  host.folders['/blog/'] = blog;
  expect(await visit(page, `${host.origin}/blog/`)).toBe(engineOf('dist/site'));
  host.folders[PATH] = await nextDeployment();
  expect(await visit(page, `${host.origin}/blog/`)).toBe(engineOf('dist/site'));
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  expect(await cacheNames(page)).toEqual([]);
});
