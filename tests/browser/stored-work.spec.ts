// What earlier versions left in the browser's storage opens whole.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { departures, frozen } from '../release/frozen';
import { expect, test } from './playground';
import { Tab } from './tabs';

/** By database and store. Each typed array is `{ type, values }`, and a key that is a list is its JSON. */
interface Stored {
  databases: Record<string, Record<string, Record<string, unknown>>>;
  localStorage: Record<string, string>;
}

const RELEASED = frozen('tests/data/release/dc2b0cc', 'autosave');
const SLOT = RELEASED.historyState.novikoffSlot;

/** Fills the storage from a page of the site that does not use it. */
async function restore(page: Page, site: string, stored: Stored): Promise<void> {
  await page.goto(`${site}licences.html`);
  await page.evaluate(async (json) => {
    const { databases, localStorage: items } = JSON.parse(json, (_, item) =>
      Array.isArray(item?.values) ? window[item.type].from(item.values) : item,
    ) as Stored;
    Object.assign(localStorage, items);
    for (const [name, stores] of Object.entries(databases)) {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        for (const [store, entries] of Object.entries(stores)) {
          const created = opening.result.createObjectStore(store);
          for (const [key, value] of Object.entries(entries))
            created.put(value, key.startsWith('[') ? JSON.parse(key) : key);
        }
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    }
  }, JSON.stringify(stored));
}

async function expectWhole(tab: Tab, scene: object, { x, y }): Promise<void> {
  await tab.call('settled');
  const now = await tab.call('getScene');
  expect(departures(scene, now, 'scene')).toEqual([]);
  expect([now.data.x.flat(), now.data.y]).toEqual([x.values, y.values]);
}

test("the release's autosaves, language and solved lessons are all still there", async ({ page, context, site }) => {
  await restore(page, site, RELEASED);
  const slots = RELEASED.databases.novikoff.autosave;
  const tab = await Tab.open(context, site);
  await expectWhole(tab, slots[`scene/${SLOT}`], slots[`points/${SLOT}`]);
  expect(departures(RELEASED.ownState, await tab.state())).toEqual([]);
  await tab.expectText('transport.step', /单步/);

  await tab.click('language');
  await tab.expectText('transport.step', /Step/);
  await tab.press('ArrowRight');
  await tab.reload();
  await tab.expectState({ points: 16, step: 4 });
  await expect(await tab.recent()).toHaveText([
    /^rings.csv.*On the screen/,
    /2\.1.*earlier version/,
    /^rings.csv.*earlier version/,
  ]);
  await tab.press('Escape');
  await tab.reopen('2.1');
  await expectWhole(tab, slots['scene/1798303431124-xhfsxb'], slots['points/1798303431124-xhfsxb']);

  await page.goto(`${site}lessons/`);
  await expect(page.locator('.badge:visible')).toHaveAttribute('data-solved', 'plane');
});

test('a tab that was open on the release comes back to its own slot', async ({ page, site }) => {
  await restore(page, site, RELEASED);
  await page.evaluate((address) => history.replaceState({ novikoffSlot: '1798303431124-xhfsxb' }, '', address), site);
  const tab = new Tab(page);
  await tab.reload();
  await tab.expectState({ preset: 'li-hang-2-1', step: 2 });
});

test("a slot that the release left with another tab's points gives those points", async ({ page, context, site }) => {
  const mixed = structuredClone(RELEASED);
  Object.assign(mixed.databases.novikoff.autosave[`points/${SLOT}`], {
    features: 4,
    y: { type: 'Int8Array', values: [1, 1, 1, 1, -1, -1, -1, -1] },
  });
  await restore(page, site, { ...mixed, localStorage: {} });
  const tab = await Tab.open(context, site);
  await tab.expectState({ points: 8, features: 4 });
  await tab.expectText('notice', /Only the points/);
});

test('work and preferences of version 1 open whole', async ({ page, context, site }) => {
  const stored = JSON.parse(readFileSync('tests/data/storage/version-1.json', 'utf8'));
  await restore(page, site, stored);
  const entries = stored.databases[`novikoff ${new URL(site).pathname}`].work;
  const tab = await Tab.open(context, site);
  expect(await tab.source()).toBe('own.csv');
  await expect(tab.page.locator('canvas')).toHaveClass(/dark/);
  expect(await tab.recentNames()).toEqual(['theirs.csv', 'own.csv']);
  for (const key of Object.keys(entries)
    .filter((name) => name.startsWith('["work"'))
    .reverse()) {
    const { scene } = entries[key];
    await tab.reopen(scene.names.source);
    await expectWhole(tab, scene, entries[key.replace('work', 'points')]);
  }
});

test('work whose points were stored in pieces opens whole', async ({ page, context, site }) => {
  await restore(page, site, JSON.parse(readFileSync('tests/data/storage/in-pieces.json', 'utf8')));
  const tab = await Tab.open(context, site);
  await tab.expectState({ points: 5, algorithm: 'pocket', step: 2 });
  const { x, y } = await tab.call('getPoints');
  expect([x.flat(), y]).toEqual([
    [0, 0, 1, 0, 3, 3, 4, 3, 5, 5],
    [-1, -1, 1, 1, 1],
  ]);
});

test('work with a test file opens whole', async ({ page, context, site }) => {
  await restore(page, site, JSON.parse(readFileSync('tests/data/storage/test-file.json', 'utf8')));
  const tab = await Tab.open(context, site);
  await tab.expectState({ points: 5 });
  expect((await tab.call('getScene')).test).toEqual({ source: 'new.csv', points: [3, 4] });
});
