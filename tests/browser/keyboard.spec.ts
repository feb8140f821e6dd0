// What the keyboard reaches beyond stepping. The form's list of controls is tested without a browser.
import { expect, test } from './playground';

test.use({ layout: '' });

test('the form follows the screen, and keeps the focus as menus open and close', async ({ playground, page }) => {
  const press = async (name: string) => {
    await page.getByRole('button', { name, exact: true }).focus();
    await playground.press('Enter');
  };
  await playground.press('Tab');
  await playground.press('Enter');
  await press('What the plot shows');
  await expect(page.getByLabel('Shade the two sides')).toBeFocused();
  await page.getByLabel('Convex hulls').press('Space');
  await press('Close the menu');
  await expect(page.getByRole('button', { name: 'What the plot shows' })).toBeFocused();
  await playground.expectText('legend.hulls', 'convex hulls');

  await page.getByLabel('Order', { exact: true }).selectOption('manual');
  await press('Visit point 3');
  await playground.expectState({ w: [-1, -1] });
  await expect(page.getByRole('button', { name: 'Visit point 3' })).toBeFocused();

  await page.getByLabel('Rate η').fill('0.3');
  await playground.press('Escape');
  await playground.press('Tab');
  expect(await playground.call('getSettings')).toMatchObject({ rate: 1 });

  await page.getByLabel('Order', { exact: true }).selectOption('cyclic');
  await expect(page.getByLabel('First point')).toHaveValue('1');
  await page.getByLabel('First point').fill('3');
  await playground.press('Tab');
  await expect.poll(() => playground.call('getSettings')).toMatchObject({ firstPoint: 2 });
});

test('arrowing through the presets leaves the algorithm alone until one is chosen', async ({ playground, page }) => {
  await playground.press('Tab');
  await playground.press('Enter');
  await page.getByLabel('Preset').focus();
  for (const preset of ['2-2', '7-1', 'exercise-7-2', 'exercise-2-1']) {
    await playground.press('ArrowDown');
    await playground.expectState({ preset: `li-hang-${preset}`, algorithm: 'perceptron' });
  }
  await playground.press('ArrowUp');
  await playground.press('Tab');
  await playground.expectState({ preset: 'li-hang-exercise-7-2', algorithm: 'svm' });
});

test('Ctrl + Z undoes on a Russian layout', async ({ playground, page }) => {
  await playground.clickAt([2, 4]);
  await playground.expectState({ points: 4 });
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'я', code: 'KeyZ', modifiers: 2 });
  await playground.expectState({ points: 3 });
});
