// A run exported for slides, decoded again.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { stepsBetween } from '../../web/element/animation/steps';
import { expect, test } from './playground';

test.use({ viewport: { width: 1280, height: 720 } });

async function save(page: Page, label = 'Save') {
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
  return { name: (await download).suggestedFilename(), bytes: readFileSync(await (await download).path()) };
}

const textsOf = (zip: Buffer) => Object.values(unzipSync(zip)).map((file) => strFromU8(file));

test("a GIF has the same frames as the figures, and the user's scene is as it was", async ({ playground, page }) => {
  await playground.call('seek', 3);
  const before = await playground.call('getScene');
  await playground.click('file');
  await playground.screenshot('file-menu-laptop');
  await playground.click('file.animation');
  const gif = await save(page);
  expect(gif.name).toBe('li-hang-2-1-plot.gif');
  await expect(page.getByRole('dialog')).toContainText('Steps 0 to 7 are in li-hang-2-1-plot.gif. Frames: 8.');
  await playground.screenshot('animation');
  await page.getByLabel('Save as').selectOption('png');
  const pngs = unzipSync((await save(page)).bytes);
  expect(Object.keys(pngs)).toEqual([...'01234567'].map((step) => `li-hang-2-1-plot-step-${step}.png`));
  await page.getByLabel('Save as').selectOption('svg');
  const svgs = textsOf((await save(page)).bytes);
  for (const [step, svg] of svgs.entries()) expect(svg).toContain(`>Step ${step} of 7</text>`);
  expect(new Set(svgs.map((svg) => /<clipPath.*/.exec(svg)?.[0])).size, 'the plot holds still').toBe(1);
  expect(await playground.call('getScene')).toEqual(before);

  const frames = await page.evaluate(
    async ([animation, ...figures]) => {
      const blobOf = (base64: string) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      const small = (image: CanvasImageSource) => {
        const context = new OffscreenCanvas(200, 125).getContext('2d', { willReadFrequently: true });
        context.imageSmoothingQuality = 'high';
        context.drawImage(image, 0, 0, 200, 125);
        return context.getImageData(0, 0, 200, 125).data;
      };
      const stills = await Promise.all(figures.map(async (each) => small(await createImageBitmap(blobOf(each)))));
      const decoder = new ImageDecoder({ data: await blobOf(animation).arrayBuffer(), type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const frames = [];
      for (let k = 0; k < decoder.tracks.selectedTrack.frameCount; k++) {
        const { image } = await decoder.decode({ frameIndex: k });
        const pixels = small(await createImageBitmap(image));
        const errors = stills.map((still) => still.reduce((sum, value, i) => sum + (value - pixels[i]) ** 2, 0));
        const size = [image.displayWidth, image.displayHeight];
        frames.push({ size, seconds: image.duration / 1e6, likest: errors.indexOf(Math.min(...errors)) });
      }
      return frames;
    },
    [gif.bytes, ...Object.values(pngs)].map((bytes) => Buffer.from(bytes).toString('base64')),
  );
  expect(frames).toEqual(svgs.map((_, step) => ({ size: [1200, 750], seconds: step < 7 ? 1 : 3, likest: step })));
});

test('of a long run, 200 steps are taken evenly', () => {
  expect(stepsBetween(4, 4)).toEqual([4]);
  expect(stepsBetween(1, 200)).toEqual(Array.from({ length: 200 }, (_, i) => 1 + i));
  expect(stepsBetween(5, 1995)).toEqual(Array.from({ length: 200 }, (_, i) => 5 + 10 * i));
  expect(new Set(stepsBetween(0, 200)).size).toBe(200);
});

test('a long export can be stopped, and a stretch of the run chosen', async ({ playground, page }) => {
  await playground.element.evaluate((element) => element.setAttribute('preset', 'long-run'));
  await playground.choose('file', 'animation');
  const dialog = page.getByRole('dialog');
  const names: string[] = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText(/Frame \d+ of 200/);
  await dialog.getByRole('button', { name: 'Stop' }).click();
  await expect(dialog).toContainText('Stopped. Nothing was saved.');

  await page.getByLabel('Save as').selectOption('svg');
  await page.getByLabel('From step').fill('99999');
  await page.getByLabel('To step').fill('5');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('The first step must not come after the last, which is 5.');
  await page.getByLabel('To step').fill('100000');
  const files = Object.keys(unzipSync((await save(page)).bytes));
  expect(files).toEqual(['long-run-plot-step-099999.svg', 'long-run-plot-step-100000.svg']);
  expect(names).toEqual(['long-run-plot-steps.zip']);
  await playground.expectState({ step: 0 });
});

test.describe('on a phone, in Chinese', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, locale: 'zh-CN' });

  test('the whole menu shows, and another picture exports to the end of a longer pinned run', async ({
    playground,
    page,
  }) => {
    const scene = await playground.call('getScene');
    const view = { space: { kind: 'lifted', alone: true } };
    const runs = { settings: { algorithm: 'smo' }, pinned: { algorithm: 'perceptron' } };
    await playground.call('setScene', {
      ...scene,
      version: 6,
      ...runs,
      view,
      names: { source: '../鸢尾.csv' },
      preset: undefined,
    });
    await playground.click('file');
    await playground.screenshot('file-menu-phone');
    const items = (await playground.widgets()).filter(({ name }) => name.startsWith('file.'));
    expect(items.filter(({ height }) => height < 40)).toEqual([]);
    await playground.click('file.animation');
    await page.getByLabel('保存为').selectOption('svg');
    await page.getByLabel('起始步').fill('6');
    const { bytes } = await save(page, '保存');
    await playground.screenshot('animation-phone');
    expect(Object.keys(unzipSync(bytes))).toEqual(['.._鸢尾-lifted-step-6.svg', '.._鸢尾-lifted-step-7.svg']);
    expect(textsOf(bytes)[1]).toContain('>第 7 步，共 7 步</text>');
  });
});
