// The user's work is never overwritten or stranded, whatever is done in however many tabs.
import { MOST_WORKS } from '../../web/element/page/work';
import { test as base, expect } from './playground';
import { startHost } from './static-host';
import { linkTo, OWN, Tab, WIDER } from './tabs';

const test = base.extend<{ tab: Tab }>({ tab: ({ playground }, use) => use(new Tab(playground.page)) });
const THEIRS = { data: { features: 1, x: [[0], [2]], y: [-1, 1] }, names: { source: 'theirs.csv' } };

const REPLACEMENTS: Record<string, (tab: Tab, site: string) => Promise<unknown>> = {
  'a pasted link': async ({ page }, site) => {
    await page.context().grantPermissions(['clipboard-write']);
    await page.evaluate((link) => navigator.clipboard.writeText(link), linkTo(site, THEIRS));
    await page.keyboard.press('Control+v');
  },
  'a scene file': (tab) => tab.pick('scene.json', JSON.stringify({ format: 'novikoff-scene', version: 1, ...THEIRS })),
  'another file': (tab) => tab.importFile('wider.csv', WIDER),
  'a preset': (tab) => tab.choose('preset', 'li-hang-2-2'),
  'a generator': (tab) => tab.choose('preset', 'moons'),
  'Clear all': (tab) => tab.click('points.clear'),
};
for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`a file outlasts ${name} and a reload, on its step`, async ({ tab, site }) => {
    await tab.importFile('own.csv', OWN);
    await tab.press('ArrowRight', 2);
    const own = await tab.call('getScene');
    await replace(tab, site);
    await expect.poll(() => tab.source()).not.toBe('own.csv');
    const replaced = await tab.call('getPoints');
    await tab.reload();
    expect(await tab.call('getPoints')).toEqual(replaced);
    await tab.reopen('own.csv');
    await tab.reload();
    await tab.call('settled');
    expect(await tab.call('getScene')).toEqual(own);
  });
}

test('a tab and its duplicate each keep their own work', async ({ tab }) => {
  await tab.importFile('own.csv', OWN);
  const [importing, editing] = [await tab.duplicate(), await tab.duplicate()];
  await importing.importFile('wider.csv', WIDER);
  await editing.clickAt([2, 4]);
  await editing.expectState({ points: 6 });
  await tab.page.bringToFront();
  await tab.press('ArrowRight');
  for (const each of [tab, importing, editing]) await each.reload();
  await tab.expectState({ points: 5, features: 2, step: 1 });
  await importing.expectState({ points: 4, features: 3, step: 0 });
  await editing.expectState({ points: 6, features: 2 });
});

test("a file imported over someone's link outlasts the tab", async ({ context, site }) => {
  const visit = await Tab.open(context, linkTo(site, THEIRS));
  await visit.press('ArrowRight');
  await visit.importFile('own.csv', OWN);
  await visit.page.close({ runBeforeUnload: true });
  const next = await Tab.open(context, site);
  expect(await next.source()).toBe('own.csv');
  await expect(await next.recent()).toHaveText([/^own.csv5 points · 2 features/, /^theirs.csv.*From a link/]);
});

test("My own work, and Back, lead to this tab's work and not another's", async ({ tab, context, site }) => {
  await tab.importFile('own.csv', OWN);
  await (await Tab.open(context, site)).importFile('wider.csv', WIDER);
  await tab.page.bringToFront();
  for (const leave of [() => tab.click('own'), () => tab.page.evaluate(() => history.back())]) {
    await tab.follow(linkTo(site, THEIRS));
    await tab.press('ArrowRight');
    await tab.expectState({ points: 2, step: 1 });
    await tab.navigate(leave);
    expect(await tab.source()).toBe('own.csv');
  }
});

test('looking, reloading, editing and undoing add nothing to the list', async ({ tab }) => {
  await tab.reload();
  await expect(await tab.recent()).toHaveText(['Nothing has been kept yet.']);
  await tab.press('Escape');
  for (const preset of ['li-hang-2-2', 'moons', 'li-hang-7-1']) await tab.choose('preset', preset);
  await tab.importFile('own.csv', OWN);
  // The last preset is removed in the background, which a reload at once would cut short.
  await expect.poll(() => tab.recentNames()).toEqual(['own.csv']);
  for (const x of [1, 2, 3]) {
    await tab.reload();
    await tab.clickAt([x, 4.5]);
  }
  await tab.choose('preset', 'li-hang-2-2');
  await tab.press('Control+z');
  await expect.poll(() => tab.recentNames()).toEqual(['own.csv']);
  await tab.reload();
  await tab.expectState({ points: 8 });
});

test('keys alone open and remove recent work, whose name stays text', async ({ tab, page }) => {
  for (const name of ['first.csv', '<b>second.csv', 'third.csv']) await tab.importFile(name, OWN);
  for (const key of ['Tab', 'Enter']) await tab.press(key);
  await page.getByRole('button', { name: 'Recent work…' }).press('Enter');
  const rows = page.getByRole('dialog').getByRole('listitem');
  const year = new Date().getFullYear();
  await expect(rows).toHaveText([
    /^third.*On the screen$/,
    new RegExp(`^<b>second.csv5 points · 2 features · .*${year}`),
    /^first/,
  ]);
  await expect(rows.nth(1).getByRole('button', { name: 'Open' })).toBeFocused();
  await tab.screenshot('recent');

  // A second Enter on Remove cancels.
  for (const key of ['ArrowDown', 'Tab', 'Enter', 'Enter', 'Enter']) await tab.press(key);
  await expect(rows.nth(2)).toContainText('Remove it for good?');
  for (const key of ['Shift+Tab', 'Enter']) await tab.press(key);
  await expect(rows).toHaveCount(2);
  await tab.press('Enter');
  await expect.poll(() => tab.source()).toBe('<b>second.csv');
  await tab.reload();
  expect(await tab.recentNames()).toEqual(['third.csv', '<b>second.csv']);
});

test('the list speaks Chinese, and fits a phone', async ({ tab, page }) => {
  await tab.clickAt([5, 4]);
  await tab.importFile('Cancel', OWN);
  await tab.choose('preset', 'moons');
  await tab.click('language');
  await tab.expectText('transport.step', /单步/);
  await expect(await tab.recent()).toHaveText([
    /正在显示$/,
    /^Cancel5 个点 · 2 个特征 · .*年.*打开删除$/,
    /（已修改）4 个点/,
  ]);
  await tab.screenshot('recent-zh');
  await page.setViewportSize({ width: 360, height: 640 });
  await tab.screenshot('recent-phone');
  expect(await page.locator('dialog .body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});

test('work that another tab has open is neither removed nor pushed out by the limit', async ({
  tab,
  context,
  site,
}) => {
  await tab.importFile('open.csv', OWN);
  const other = await Tab.open(context, site);
  await other.importFile('oldest.csv', OWN);
  await other.element.evaluate(async (element, count) => {
    element.hidden = true; // so that no time goes on drawing
    for (let i = 0; i < count; i++) await element.setPoints({ x: [[i]], y: [1] });
    element.hidden = false;
  }, MOST_WORKS);
  await expect
    .poll(async () => (await other.recentNames()).slice(MOST_WORKS - 1))
    .toEqual(['Your own points', 'open.csv']);

  const row = (await other.recent()).last();
  await expect(other.page.getByRole('dialog')).toContainText(`latest ${MOST_WORKS} pieces of work`);
  await row.getByRole('button', { name: 'Remove' }).click();
  await row.getByRole('button', { name: 'Yes, remove' }).click();
  await expect(other.page.getByRole('dialog').getByRole('alert')).toHaveText(/Another tab has that work open/);
  await tab.reload();
  expect(await tab.source()).toBe('open.csv');
});

test('without locks, as over plain HTTP, two tabs still never write to one work', async ({ context, site }) => {
  await context.addInitScript('delete Navigator.prototype.locks');
  const tab = await Tab.open(context, site);
  await tab.importFile('own.csv', OWN);
  const copy = await tab.duplicate();
  await copy.clickAt([2, 4]);
  await tab.page.bringToFront();
  await tab.press('ArrowRight');
  for (const each of [tab, copy]) await each.reload();
  await tab.expectState({ points: 5, step: 1 });
  await copy.expectState({ points: 6 });
});

test('copies of the site on one origin keep apart', async ({ context }) => {
  const host = await startHost({ '/one/': 'dist/site', '/two/': 'dist/site' });
  const one = await Tab.open(context, `${host.origin}/one/`);
  await one.importFile('own.csv', OWN);
  await one.click('language');
  await one.expectText('transport.step', /单步/);
  await one.page.goto(`${host.origin}/two/`);
  await one.ready();
  await one.expectText('transport.step', /Step/);
  expect(await one.recentNames()).toEqual([]);

  const again = await Tab.open(context, `${host.origin}/one/index.html`);
  expect(await again.source()).toBe('own.csv');
  await again.page.goto(`${host.origin}/one/lessons/`);
  await expect(again.page).toHaveURL(/lessons\/zh\//);
  host.close();
});

test('the theme and the text size outlast a reload', async ({ tab, page }) => {
  const look = async () => ({
    dark: await page.locator('canvas').evaluate((canvas) => canvas.classList.contains('dark')),
    height: (await tab.locate('transport.step')).height,
  });
  const usual = await look();
  for (const name of ['theme', 'text.larger', 'text.larger']) await tab.click(name);
  const chosen = await look();
  expect(chosen).toEqual({ dark: true, height: expect.closeTo(1.25 * usual.height, 0) });
  await tab.reload();
  expect(await look()).toEqual(chosen);

  // Back at the system's theme, it follows the system again.
  await tab.click('theme');
  await page.emulateMedia({ colorScheme: 'dark' });
  await tab.reload();
  expect((await look()).dark).toBe(true);
});

test('a save that does not fit is said, spoils no earlier one, and is made once there is room', async ({
  tab,
  page,
}) => {
  await tab.importFile('old.csv', WIDER);
  await tab.importFile('own.csv', OWN);
  // The points go in, and then the room runs out.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (!value.y && !('roomy' in window)) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await tab.clickAt([2, 4]);
  await tab.expectText('notice', /storage is full or blocked/);
  await tab.screenshot('storage-full');
  const before = await tab.duplicate();
  await before.expectState({ points: 5 });
  await before.page.close();

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  const row = (await tab.recent()).filter({ hasText: 'old.csv' });
  await row.getByRole('button', { name: 'Remove' }).click();
  await page.evaluate(() => Object.assign(window, { roomy: true }));
  await row.getByRole('button', { name: 'Yes, remove' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^own.csv6 points/]);
  await tab.reload();
  await tab.expectState({ points: 6 });
});

test('blocked storage is said by the list, by a choice of theme, and by a lesson', async ({ tab, page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('', 'SecurityError');
    };
    IDBFactory.prototype.open = refuse;
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
  });
  await tab.reload();
  await tab.click('theme');
  await tab.expectText('notice', /this choice will not outlast/);
  await tab.choose('file', 'recent');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/storage is blocked/);

  await page.goto(`${site}lessons/en/plane.html`);
  await new Tab(page, '[data-challenge] novikoff-playground').call('runToEnd');
  await expect(page.locator('.stage.solved')).toContainText('will not be remembered');
});
