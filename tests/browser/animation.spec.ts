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

/** Of each frame: its size, its time, and the figure that it is most like. A video is looked at every half second. */
const decoded = (page: Page, type: string, files: Uint8Array[]) =>
  page.evaluate(
    async ([type, animation, ...figures]) => {
      const blobOf = (base64: string) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
      const small = async (source: ImageBitmapSource) => {
        const context = new OffscreenCanvas(200, 125).getContext('2d', { willReadFrequently: true });
        context.imageSmoothingQuality = 'high';
        context.drawImage(await createImageBitmap(source), 0, 0, 200, 125);
        return context.getImageData(0, 0, 200, 125).data;
      };
      const stills = await Promise.all(figures.map((each) => small(blobOf(each))));
      const likest = async (source: ImageBitmapSource) => {
        const pixels = await small(source);
        const errors = stills.map((still) => still.reduce((sum, value, i) => sum + (value - pixels[i]) ** 2, 0));
        return errors.indexOf(Math.min(...errors));
      };
      const frames = [];
      if (type === 'gif') {
        const decoder = new ImageDecoder({ data: await blobOf(animation).arrayBuffer(), type: 'image/gif' });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        for (let k = 0; k < decoder.tracks.selectedTrack.frameCount; k++) {
          const { image } = await decoder.decode({ frameIndex: k });
          const size = [image.displayWidth, image.displayHeight];
          frames.push({ size, seconds: image.duration / 1e6, likest: await likest(image) });
        }
        return frames;
      }
      const video = Object.assign(document.createElement('video'), { src: `data:video/${type};base64,${animation}` });
      await new Promise((onloadeddata, onerror) => Object.assign(video, { onloadeddata, onerror }));
      for (let time = 0.25; time < video.duration; time += 0.5) {
        const shown = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
        await new Promise((onseeked) => Object.assign(video, { onseeked, currentTime: time }));
        await shown;
        const frame = { size: [video.videoWidth, video.videoHeight], seconds: 0, likest: await likest(video) };
        if (frame.likest !== frames.at(-1)?.likest) frames.push(frame);
        frames.at(-1).seconds += 0.5;
      }
      return frames;
    },
    [type, ...files.map((bytes) => Buffer.from(bytes).toString('base64'))],
  );

test("a GIF and the videos show the figures in turn, and the user's scene is as it was", async ({
  playground,
  page,
}) => {
  test.slow();
  await playground.call('seek', 3);
  const before = await playground.call('getScene');
  await playground.click('file');
  await playground.screenshot('file-menu-laptop');
  await playground.click('file.animation');
  await page.getByLabel('Save as').selectOption('png');
  const pngs = unzipSync((await save(page)).bytes);
  expect(Object.keys(pngs)).toEqual([...'01234567'].map((step) => `li-hang-2-1-plot-step-${step}.png`));
  await page.getByLabel('Save as').selectOption('svg');
  const svgs = textsOf((await save(page)).bytes);
  for (const [step, svg] of svgs.entries()) expect(svg).toContain(`>Step ${step} of 7</text>`);
  expect(new Set(svgs.map((svg) => /<clipPath.*/.exec(svg)?.[0])).size, 'the plot holds still').toBe(1);

  for (const [format, size] of Object.entries({ gif: [1200, 750], webm: [1600, 1000], mp4: [1600, 1000] })) {
    await page.getByLabel('Save as').selectOption(format);
    const { name, bytes } = await save(page);
    expect(name).toBe(`li-hang-2-1-plot.${format}`);
    await expect(page.getByRole('dialog')).toContainText(`Steps 0 to 7 are in ${name}. Frames: 8.`);
    expect(await decoded(page, format, [bytes, ...Object.values(pngs)]), format).toEqual(
      svgs.map((_, step) => ({ size, seconds: step < 7 ? 1 : 3, likest: step })),
    );
  }
  await playground.screenshot('animation');
  expect(await playground.call('getScene')).toEqual(before);
});

test('a browser that lacks a codec says so, and one with no encoder offers no video', async ({ playground, page }) => {
  await page.evaluate(() => Object.assign(VideoEncoder, { isConfigSupported: async () => ({ supported: false }) }));
  await playground.choose('file', 'animation');
  await page.getByLabel('Save as').selectOption('mp4');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'This browser cannot write MP4 video. Choose another format.',
  );
  await playground.press('Escape');
  await page.evaluate(() => Reflect.deleteProperty(globalThis, 'VideoEncoder'));
  await playground.choose('file', 'animation');
  await expect(page.getByLabel('Save as').getByRole('option')).toHaveText([/GIF/, /PNG/, /SVG/]);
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
  for (const format of ['gif', 'webm']) {
    await page.getByLabel('Save as').selectOption(format);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toContainText(/Frame \d+ of 200/);
    await dialog.getByRole('button', { name: 'Stop' }).click();
    await expect(dialog).toContainText('Stopped. Nothing was saved.');
  }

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
