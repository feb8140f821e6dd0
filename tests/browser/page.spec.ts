import { PIXELS } from './painting';
import { expect, test } from './playground';

test('the theme follows the system and the button', PIXELS, async ({ playground, page }) => {
  await playground.press('ArrowRight', 5);
  const light = await playground.screenshot('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect((await playground.screenshot('dark')).equals(light)).toBe(false);
  await playground.click('theme');
  await page.mouse.move(0, 0);
  expect((await playground.screenshot('light')).equals(light)).toBe(true);
});

test('a symbol explains itself on hover', async ({ playground }) => {
  await playground.press('ArrowRight');
  await playground.hover('bound.gamma');
  await playground.expectText('tooltip', /\nγ = min y u·x̂ .* 0\.471404520791\n/);
  await playground.screenshot('tooltip');
  await playground.click('help');
  await playground.expectText('help.title', 'On the plot');
  await playground.screenshot('help');
});

test('larger text keeps clicks and toClient in agreement', async ({ playground }) => {
  const before = (await playground.locate('transport.step')).height;
  await playground.click('text.larger');
  await playground.click('text.larger');
  expect((await playground.locate('transport.step')).height).toBeCloseTo(1.25 * before, 1);
  await playground.click('snap');
  await playground.drag([1, 1], [2, 2]);
  await playground.expectState({ bound: 702 });
  await playground.screenshot('larger-text');
});

test('an idle page draws no frames', async ({ playground, page }) => {
  await playground.press('End');
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const original = window.requestAnimationFrame.bind(window);
      let asked = 0;
      window.requestAnimationFrame = (callback) => ++asked && original(callback);
      for (let frame = 0; frame < 5; frame++) await new Promise(original);
      window.requestAnimationFrame = original;
      return asked;
    });
  await expect.poll(framesAskedFor).toBe(0);
});

test('the preset attribute opens a preset, and a wrong one is reported', async ({ playground }) => {
  await playground.element.evaluate((element) => element.setAttribute('preset', 'li-hang-exercise-7-2'));
  await playground.expectState({ points: 5, bound: 123.5 });
  await playground.element.evaluate((element) => element.setAttribute('preset', 'nothing'));
  await playground.expectText('notice', 'There is no preset named “nothing”.');
  await playground.expectState({ points: 5 });
});

for (const [width, height, deviceScaleFactor] of [
  [1024, 768, 1],
  [1440, 900, 2],
  [390, 844, 3],
]) {
  test.describe(`${width}×${height} at ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('the canvas is sharp, and Step and the bound are in view', async ({ playground, page }) => {
      const size = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => [canvas.width, canvas.height]);
      expect(size).toEqual([width * deviceScaleFactor, height * deviceScaleFactor]);
      await playground.click('transport.step');
      await playground.press('ArrowRight', 4);
      await playground.expectState({ step: 5 });
      expect((await playground.locate(width < 640 ? 'transport.summary' : 'bound.limit')).text).toContain('117');
      await playground.screenshot(`size-${width}`);
    });
  });
}

test('a lost WebGL context comes back with the scene intact', PIXELS, async ({ playground, page }) => {
  await playground.press('ArrowRight', 2);
  const before = await playground.screenshot('before-loss');
  await page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
    const control = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    const happened = (name: string) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    control?.loseContext();
    await happened('webglcontextlost');
    await new Promise(requestAnimationFrame);
    control?.restoreContext();
    await happened('webglcontextrestored');
  });
  expect((await playground.screenshot('after-loss')).equals(before)).toBe(true);
});
