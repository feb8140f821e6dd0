import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { expect, test } from './playground';

async function tabTo(target: Locator, key = 'Tab'): Promise<void> {
  for (let presses = 0; presses < 60 && !(await target.evaluate((node) => node.matches(':focus'))); presses++) {
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}

test('a screen reader is told each step and the result', async ({ playground, page }) => {
  await playground.press('ArrowRight');
  await expect(page.getByRole('status')).toHaveText(
    'Step 1. Point 1 was a mistake. w = (3, 3), b = 1. Points that are wrong now: 1.',
  );
  await playground.press('End');
  await expect(page.getByRole('status')).toContainText(
    'Converged after 7 mistakes. 3 points. R = 5.099 and γ = 0.4714, so a perceptron makes at most 117 mistakes.',
  );
});

test('keys alone load a preset, add, move and delete points, step and read the bound', async ({ playground, page }) => {
  const { keyboard } = page;
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await tabTo(page.getByLabel('Preset'));
  await playground.press('ArrowDown', 3);
  await keyboard.press('Tab');
  await playground.expectState({ preset: 'li-hang-exercise-7-2', algorithm: 'svm' });
  await page.getByLabel('Algorithm').selectOption('perceptron');

  await tabTo(page.getByLabel('Coordinates of point 2'));
  await keyboard.type('1,5 3');
  await keyboard.press('Tab');
  await expect(page.getByLabel('Class of point 2')).toBeFocused();
  await tabTo(page.getByLabel('Delete point 3'));
  await keyboard.press('Enter');
  await keyboard.type('4,0');
  await keyboard.press('Tab');
  await keyboard.press('ArrowDown');
  await tabTo(page.getByRole('button', { name: 'Add the point' }));
  await keyboard.press('Enter');
  expect(await playground.call('getPoints')).toEqual({
    features: 2,
    x: [
      [1, 2],
      [1.5, 3],
      [2, 1],
      [3, 2],
      [4, 0],
    ],
    y: [1, 1, -1, -1, -1],
  });

  await tabTo(page.getByRole('button', { name: 'Step', exact: true }), 'Shift+Tab');
  await keyboard.press('Enter');
  const { step, bound } = await playground.call('settled');
  expect(step).toBeGreaterThan(0);
  await expect(page.locator('.access')).toContainText(`at most ${Math.floor(bound)} mistakes`);
  await playground.screenshot('keyboard');

  await tabTo(page.getByRole('button', { name: 'Export the data' }));
  const download = page.waitForEvent('download');
  await keyboard.press('Enter');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('\n1.5,3,1\n');
});

test('keys alone set the kernel and the penalty, and only the settings in use are offered', async ({
  playground,
  page,
}) => {
  const { keyboard } = page;
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await tabTo(page.getByLabel('Rate η'));
  await keyboard.type('1/2');
  await keyboard.press('Enter');
  await expect(page.getByLabel('Kernel')).toHaveCount(0);

  await tabTo(page.getByLabel('Algorithm'), 'Shift+Tab');
  await keyboard.press('End');
  await playground.expectState({ algorithm: 'pegasos' });
  await expect(page.getByLabel('Soft margin')).toHaveCount(0);
  await playground.press('ArrowUp');
  await expect(page.getByLabel('Limit the steps')).toBeChecked();
  await playground.press('ArrowUp', 3);
  await tabTo(page.getByLabel('Kernel'));
  await keyboard.press('ArrowDown');
  await tabTo(page.getByLabel('Degree p'));
  await keyboard.type('0');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('degree');
  await keyboard.press('Backspace');
  await keyboard.type('3');
  await tabTo(page.getByLabel('Penalty C'));
  await keyboard.type('10');
  await keyboard.press('Enter');
  await expect(page.getByLabel('Rate η')).toHaveCount(0);
  expect(await playground.call('getSettings')).toMatchObject({
    algorithm: 'smo',
    rate: 0.5,
    kernel: { type: 'polynomial', degree: 3 },
    C: 10,
  });
  await playground.screenshot('keyboard-settings');
});

test('keys alone hold points out, and bring back the original units of a saved scene', async ({ playground, page }) => {
  await playground.choose('preset', 'penguins');
  const original = await playground.call('getPoints');
  await playground.click('lab.open');
  await playground.click('lab.tab.rescale');
  await playground.click('lab.rescale.standardise');
  await playground.expectText('data.restore', /Original units/);
  await playground.screenshot('rescaled');
  await playground.call('setScene', await playground.call('getScene'));

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await page.getByLabel('Hold out').fill('20%');
  await page.keyboard.press('Enter');
  await playground.expectText('bound.points', /on 219 of 274 points/);
  await page.getByRole('button', { name: 'Original units' }).press('Enter');
  expect(await playground.call('getPoints')).toEqual(original);
});

test('the keyboard’s form is built once as it opens, so that what is typed at once stays', async ({
  playground,
  page,
}) => {
  const form = page.locator('.access');
  await playground.settle();
  await form.evaluate((details) => {
    window.fields = new Set();
    const note = () => window.fields.add(details.querySelector('[name=rate]'));
    new MutationObserver(note).observe(details.querySelector('.stack'), { childList: true });
  });
  await playground.press('Tab');
  await playground.press('Enter');
  await form.locator('[name=rate]').first().waitFor();
  await playground.hover('transport.step');
  await playground.settle();
  expect(await page.evaluate(() => window.fields.size)).toBe(1);

  // Again, with news from the playground between the opening and its event.
  const toggle = () =>
    form.evaluate(async (details) => {
      window.fields.clear();
      details.open = !details.open;
      details.getRootNode().host.settled();
      await new Promise((resolve) => details.addEventListener('toggle', resolve));
      await new Promise((resolve) => setTimeout(resolve));
      return window.fields.size;
    });
  expect(await toggle()).toBe(0);
  await playground.call('configure', { rate: 0.5 });
  expect(await toggle()).toBe(1);
});
