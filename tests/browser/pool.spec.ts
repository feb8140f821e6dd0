// Long work in the page is shared with workers, and comes to the same without them.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { nk } from '../package/library-loaded';
import { test } from './blog';
import { expect, Playground } from './playground';

const TRIALS = 4000;
const sceneWith = (trials: number) => ({
  format: 'novikoff-scene',
  version: 6,
  preset: 'target',
  view: { laboratory: 'repeat' },
  experiments: { repeat: { trials } },
});

interface Counts {
  started: number;
  repaid: number;
  dropped: number;
}

/** The page seems to have three cores, and counts what passes between it and its workers. */
const watchWorkers = (page: Page) =>
  page.addInitScript(() => {
    const counts = { started: 0, repaid: 0, dropped: 0 };
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    class Counted extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        counts.started++;
        super(...args);
        this.addEventListener('message', ({ data }) => data.outcomes && counts.repaid++);
      }
      override postMessage(order, transfer) {
        if ('work' in order && !order.description) counts.dropped++;
        super.postMessage(order, transfer);
      }
    }
    Object.assign(window, { counts, Worker: Counted });
  });

const countsOf = (page: Page) => page.evaluate('counts') as Promise<Counts>;
const begin = (playground: Playground, trials: number) =>
  playground.element.evaluate((element, scene) => void element.setScene(scene), sceneWith(trials));
const repaidMoreThan = (page: Page, loans: number) =>
  expect.poll(async () => (await countsOf(page)).repaid, { intervals: [20] }).toBeGreaterThan(loans);

async function expectLibraryResult(playground: Playground): Promise<void> {
  await playground.expectState({ busy: false, experiment: { done: true } });
  const { recipe } = await playground.call('getScene');
  const [{ updates, testError }] = nk.repeat(recipe, [{}], { trials: TRIALS }).learners;
  const learners = [{ updates: updates.mean, testError: testError.mean }];
  await playground.expectState({ experiment: { learners } });
}

test.beforeEach(({ page }) => watchWorkers(page));

test('workers take parts of long work, drop it at an edit, and may die part-way', async ({ playground, page }) => {
  expect((await countsOf(page)).started).toBe(0);
  await begin(playground, 100_000);
  await repaidMoreThan(page, 2);
  await begin(playground, TRIALS);
  await expect.poll(async () => (await countsOf(page)).dropped, { intervals: [20] }).toBeGreaterThan(0);
  await page.workers()[0].evaluate(() => {
    postMessage('failed');
    close();
  });
  await expectLibraryResult(playground);
  expect((await countsOf(page)).started).toBeLessThanOrEqual(2);
});

test('the script that carries its files has workers too, even in a page from a file', async ({ page }, info) => {
  writeFileSync(info.outputPath('page.html'), '<novikoff-playground></novikoff-playground>');
  await page.goto(pathToFileURL(info.outputPath('page.html')).href);
  await page.addScriptTag({ path: 'dist/novikoff-inline.js', type: 'module' });
  await begin(new Playground(page), 100_000);
  await repaidMoreThan(page, 0);
});

test("where the host's policy forbids workers, the work is done in slices", async ({ page, site }) => {
  await page.route(site, async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': "worker-src 'none'" },
    });
  });
  const faults: Error[] = [];
  page.on('pageerror', (error) => faults.push(error));
  await page.goto(site);
  const playground = new Playground(page);
  await playground.ready();
  await begin(playground, TRIALS);
  await expectLibraryResult(playground);
  const { started, repaid } = await countsOf(page);
  expect([started > 0, repaid, faults]).toEqual([true, 0, []]);
});

test("in another origin's page no worker is tried", async ({ post, page }) => {
  await post('<novikoff-playground></novikoff-playground>');
  const playground = new Playground(page);
  await begin(playground, TRIALS);
  await expectLibraryResult(playground);
  expect((await countsOf(page)).started).toBe(0);
});
