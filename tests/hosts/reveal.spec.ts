// The recipe for slides, on a screen that scales them up.
import { cpSync } from 'node:fs';
import { expect, Playground } from '../browser/playground';
import { recipeFile } from './project';
import { test } from './tutorial';

test.use({ viewport: { width: 1600, height: 1100 } });

test('reveal.js', async ({ tutorial, page }) => {
  tutorial.write('novikoff', { 'slides.html': recipeFile('slides.html') });
  cpSync('tests/hosts/node_modules/reveal.js/dist', test.info().outputPath('project/dist'), { recursive: true });
  await tutorial.open('.', 'slides.html');
  const [first, second] = ['li-hang-2-1', 'xor'].map((preset) => new Playground(page, `[preset="${preset}"]`));
  await Promise.all([first.ready(), second.ready()]);
  const turn = async (key: string, slide: number) => {
    await page.keyboard.press(key);
    await expect(page).toHaveURL(new RegExp(`#/${slide}$`));
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map((each) => each.finished)));
  };

  await turn('ArrowRight', 1);
  await first.click('transport.step');
  await first.press('ArrowRight', 2);
  await first.expectState({ step: 3 });
  await first.drag([1, 1], [2, 1]);
  expect((await first.call('getPoints')).x[2]).toEqual([expect.closeTo(2, 1), expect.closeTo(1, 1)]);
  await expect(page).toHaveURL(/#\/1$/);
  const canvas = first.element.locator('canvas.dark');
  const shown = await canvas.boundingBox();
  expect(shown.width).toBeGreaterThan(1400);
  expect(Number(await canvas.getAttribute('width')) / shown.width, 'a pixel for each on the screen').toBeCloseTo(1, 1);
  await first.screenshot('reveal');

  // Before reveal.js made them inert, the slides that it had left kept the focus.
  await page.evaluate(() => Object.assign(Element.prototype, { toggleAttribute: () => false }));
  await page.locator('[inert]').evaluateAll((slides) => slides.map((slide) => slide.removeAttribute('inert')));
  const { step } = await first.call('settled');
  await turn('PageDown', 2);
  await turn('ArrowRight', 3);
  await first.expectState({ step });

  // This one was not laid out at all when it started.
  await second.click('transport.step');
  await second.expectState({ step: 1 });
  await second.screenshot('reveal-hidden');
});
