// A scene as one HTML file: from the File menu, from the command line, and from such a file itself.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, Playground, test } from '../browser/playground';
import { startHost } from '../browser/static-host';
import { blocksOf } from '../package/manual';
import { outputOf } from '../package/programs';

const NAME = `</script><!--<script>'"&amp; 长度`;
const SCENE = {
  format: 'novikoff-scene',
  version: 1,
  data: {
    features: 2,
    x: [
      [3, 3],
      [4, 3],
      [1, 1],
    ],
    y: [1, 1, -1],
  },
  names: { source: NAME, featureNames: [NAME, 'b'] },
};

/** Gives a playground, and what it has asked for or thrown so far. */
async function openFile(page: Page, html: string, name: string): Promise<[Playground, string[]]> {
  const file = test.info().outputPath(name);
  writeFileSync(file, html);
  const address = pathToFileURL(file).href;
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => /^(file:.*\.html|blob:.*)$/.test(request.url()) || faults.push(request.url()));
  await page.goto(address);
  const playground = new Playground(page);
  await playground.ready();
  return [playground, faults];
}

const scriptOf = (html: string) => html.slice(html.lastIndexOf('<script type="module">\n/*!'));

test('a saved page keeps the names, the step and the language, and saves itself again', async ({
  playground,
  context,
}) => {
  await playground.call('setScene', SCENE);
  await playground.call('seek', 2);
  await playground.click('language');
  await playground.expectText('file', /文件/);
  const html = await playground.saved('page');
  for (const notice of ['Permission is hereby granted', 'Dear ImGui', 'SIL OPEN FONT LICENSE'])
    expect(html).toContain(notice);
  await playground.page.close();

  const page = await context.newPage();
  const [saved, faults] = await openFile(page, html, 'first.html');
  await saved.expectState({ step: 2, bound: 117 });
  await saved.expectText('file', /文件/);
  expect(await page.title()).toBe(NAME);
  await saved.screenshot('saved-page');
  await saved.click('transport.step');
  await saved.expectState({ step: 3 });

  // A link to this file would open nowhere else, so Share offers the file.
  await saved.click('share');
  await expect(page.locator('dialog textarea')).toHaveCount(0);
  const download = page.waitForEvent('download');
  await page.locator('dialog [name=scene]').click();
  const again = readFileSync(await (await download).path(), 'utf8');
  expect(scriptOf(again) === scriptOf(html), 'the script is the same').toBe(true);

  const [second] = await openFile(page, again, 'second.html');
  await second.expectState({ step: 3 });
  expect((await second.call('getScene')).names.featureNames).toEqual([NAME, 'b']);

  const asksBeforeLeaving = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await second.click('transport.step');
  expect(await asksBeforeLeaving()).toBe(false);
  await second.clickAt([2, 4]);
  await second.expectState({ points: 4 });
  expect(await asksBeforeLeaving()).toBe(true);
  await second.saved('save');
  expect(await asksBeforeLeaving()).toBe(false);
  expect(faults).toEqual([]);
});

test("the recipe's page runs from a file, with exercises, and on a site gives links to itself", async ({
  page,
}, info) => {
  cpSync('tests/data/files/li-hang-2-1.csv', info.outputPath('points.csv'));
  const [, ...args] = /^novikoff bundle.*/m.exec(blocksOf('docs/recipes.md', 'sh').join(''))?.[0].split(' ') ?? [];
  outputOf(info.outputPath(), [process.execPath, resolve('dist/cli.js'), ...args]);
  const [playground, faults] = await openFile(
    page,
    readFileSync(info.outputPath('lecture.html'), 'utf8'),
    'lecture.html',
  );
  await playground.click('transport.step');
  await playground.expectState({ step: 1, bound: 117 });

  await playground.choose('homework', 'exercises');
  const sheet = page.frameLocator('dialog iframe');
  await expect(sheet.locator('h2')).toHaveText(/Variant 1/);
  await expect(sheet.locator('svg.code, a[href*="scene="]')).toHaveCount(0);
  expect(faults).toEqual([]);

  const host = await startHost({ '/course/': info.outputPath() });
  await page.goto(`${host.origin}/course/lecture.html`);
  await playground.call('seek', 4);
  await playground.click('share');
  const link = await page.locator('dialog textarea').inputValue();
  await page.keyboard.press('Escape');
  await playground.call('rewind');
  await page.goto(link);
  await playground.expectState({ step: 4 });
  host.close();
});

test('several inputs make a list, which the page saves again', async ({ page }, info) => {
  writeFileSync(info.outputPath('first.json'), JSON.stringify(SCENE));
  writeFileSync(info.outputPath('gaps.csv'), 'a,b,kind\n1,2,x\n,3,y\n4,5,z\n6,7,z\n');
  const command = [
    process.execPath,
    resolve('dist/cli.js'),
    'bundle',
    'first.json',
    'gaps.csv',
    '--fill-missing',
    '-o',
    'list.html',
  ];
  outputOf(info.outputPath(), command);
  const [playground] = await openFile(page, readFileSync(info.outputPath('list.html'), 'utf8'), 'list.html');
  expect(await playground.call('showScene', 1)).toMatchObject({ points: 4, classes: 3 });

  await playground.choose('file', 'page');
  await playground.screenshot('save-list');
  const download = page.waitForEvent('download');
  await page.locator('dialog [name=list]').click();
  const sceneOf = (html: string) => /scene='([^']*)'/.exec(html)?.[1];
  const again = readFileSync(await (await download).path(), 'utf8');
  expect(sceneOf(again)).toBe(sceneOf(readFileSync(info.outputPath('list.html'), 'utf8')));
});
