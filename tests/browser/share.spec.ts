// The code that Share gives, in other people's pages.
import type { Page } from '@playwright/test';
import { test } from './blog';
import { expect, Playground } from './playground';

test.use({ viewport: { width: 1000, height: 700 } });

/** Clicks a widget of the playground in the page's first frame. */
async function clickInFrame(page: Page, name: string): Promise<void> {
  const element = page.frameLocator('iframe').locator('novikoff-playground');
  const find = () =>
    element.evaluate(async (inner, wanted) => {
      await customElements.whenDefined('novikoff-playground');
      await inner.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return inner.widgets.find((widget) => widget.name === wanted);
    }, name);
  await expect.poll(find).toBeDefined();
  const { x, y, width, height } = await find();
  await element.click({ position: { x: x + width / 2, y: y + height / 2 } });
}

test('the embed code and the iframe code show the scene that was shared', async ({ post, page, site }) => {
  await page.goto(site);
  const playground = new Playground(page);
  await playground.ready();
  await playground.press('ArrowRight', 5);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await playground.click('share');
  await page.getByRole('button', { name: 'Copy embed code' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  const [element, frame] = [await copied(), await page.getByLabel('allows no scripts').inputValue()];
  expect(frame).toContain('clipboard-write');

  await test.step('in a centred column, even inside a wrapper', async () => {
    await post(`<div style="display: flex; flex-direction: column; align-items: center"><div>${element}</div></div>`);
    await playground.expectState({ step: 5 });
    await expect(page.getByRole('link')).toBeHidden();
    expect(await playground.element.boundingBox()).toMatchObject({ width: 960, height: 640 });
    await page.setViewportSize({ width: 416, height: 700 });
    expect(await playground.element.boundingBox()).toMatchObject({ width: 400, height: 640 });
    await page.setViewportSize({ width: 1000, height: 700 });
  });

  await test.step('the iframe takes attributes, and copies even where its permission is taken out', async () => {
    await post(frame.replace('" title', '&controls=step+file" title').replace(/allow=".*?"/, ''));
    const inner = page.frameLocator('iframe');
    await clickInFrame(page, 'share');
    expect(await inner.locator('novikoff-playground').getAttribute('controls')).toBe('step file');
    await inner.getByRole('button', { name: 'Copy link' }).click();
    await expect(inner.getByText('Copied.')).toBeVisible();
    expect(await copied()).toBe(await inner.getByLabel('A link that opens').inputValue());
    await page.goto(`${await copied()}).`);
    await playground.ready();
    await playground.expectState({ step: 5 });
  });

  await test.step('without its script, the element is a link to the scene', async () => {
    await post(element.replace('novikoff-playground.js', 'lost.js'));
    await page.getByRole('link', { name: 'An interactive figure' }).click();
    await playground.ready();
    await playground.expectState({ step: 5 });
  });
});

test('a save that a sandbox blocks is told of, and one that it allows is not', async ({ post, page, site }) => {
  const inner = page.frameLocator('iframe');
  const saveWith = async (sandbox: string) => {
    await post(`<iframe src="${site}embed.html" sandbox="allow-scripts ${sandbox}" width="900" height="640"></iframe>`);
    await clickInFrame(page, 'file');
    await clickInFrame(page, 'file.data.csv');
  };
  const download = page.waitForEvent('download');
  await saveWith('allow-same-origin allow-downloads');
  await download;
  await clickInFrame(page, 'transport.step');
  await expect(inner.locator('.unsaved')).toHaveCount(0);

  for (const sandbox of ['allow-same-origin', '']) {
    await saveWith(sandbox);
    await expect(inner.getByText('If li-hang-2-1-data.csv was not saved')).toBeVisible();
    await expect(inner.getByLabel('li-hang-2-1-data.csv')).toHaveValue(/\n3,3,1\n4,3,1\n1,1,-1\n$/);
  }
  await new Playground(page).screenshot('unsaved');
  await inner.getByRole('button', { name: 'Close' }).click();
  await expect(inner.locator('.unsaved')).toHaveCount(0);

  // A dialog would hide that notice, and so holds it.
  await clickInFrame(page, 'file');
  await clickInFrame(page, 'file.animation');
  await inner.getByLabel('To step').fill('0');
  await inner.getByRole('button', { name: 'Save' }).click();
  await expect(inner.getByRole('dialog')).toContainText('If li-hang-2-1-plot.gif was not saved');
});
