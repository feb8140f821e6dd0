// The layout that the page remembers, presenting, and a lecturer's list of scenes.
import { readFileSync } from 'node:fs';
import { axe } from './axe';
import { test } from './blog';
import { expect, Playground } from './playground';

test.use({ viewport: { width: 1280, height: 720 }, layout: '' });

const FROZEN = readFileSync('tests/data/scenes/list-1.json', 'utf8');

test('a laptop shows the step, the bound and the table beside the plot', async ({ playground }) => {
  await playground.press('ArrowRight', 5);
  for (const name of ['step.w', 'bound.limit', 'steps.row.5', 'preset']) await playground.locate(name);
  await playground.screenshot('laptop');
});

test('the page remembers a folded side and a resized one', async ({ playground, page }) => {
  await playground.click('settings');
  const { x, y } = await playground.locate('splitter.results');
  await page.mouse.move(x + 4, y + 100);
  await page.mouse.down();
  await page.mouse.move(x - 76, y + 100, { steps: 3 });
  await page.mouse.up();
  const { width } = await playground.locate('plot');
  await page.reload();
  await playground.ready();
  expect(await playground.locate('splitter.results')).toMatchObject({ x: expect.closeTo(x - 80, 0) });
  expect(await playground.locate('plot')).toMatchObject({ width });
});

test('a lecturer makes a list, presents it with a clicker, and has it again tomorrow', async ({ playground, page }) => {
  const dialog = page.getByRole('dialog');
  for (const [index, preset] of ['li-hang-7-1', 'li-hang-2-1'].entries()) {
    await playground.choose('preset', preset);
    await playground.choose('file', 'scenes');
    await dialog.getByRole('button', { name: 'Add the scene' }).click();
    await dialog.getByLabel(`Title of scene ${index + 1}`).fill(index ? '<b>Rosenblatt</b>' : 'Vapnik');
    await dialog.getByRole('button', { name: 'Close' }).click();
  }
  await page.reload();
  await playground.ready();
  await playground.choose('file', 'scenes');
  await dialog.getByLabel('Move scene 2 up').click();
  await expect(dialog.getByLabel('Title of scene 2')).toHaveValue('Vapnik');
  await dialog.getByLabel('Remove scene 1').click();
  await dialog.getByRole('button', { name: 'Put it back' }).click();
  await expect(dialog.getByLabel('Title of scene 1')).toHaveValue('<b>Rosenblatt</b>');
  expect((await axe(page).include('novikoff-playground').analyze()).violations).toEqual([]);

  await dialog.getByRole('button', { name: 'Present' }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe('novikoff-playground');
  await playground.press('Home');
  await playground.press('PageDown', 7);
  await playground.expectState({ algorithm: 'perceptron', step: 7 });
  await playground.screenshot('presenting');
  await playground.press('PageDown');
  await playground.expectText('presenter.title', '2/2  Vapnik');
  await playground.expectState({ algorithm: 'svm' });
  await playground.press('Shift+N');
  await playground.expectState({ algorithm: 'perceptron' });
  await page.evaluate(() => document.exitFullscreen());
  await playground.expectText('presenter.title', undefined);

  await playground.click('scenes.next');
  for (const edited of [false, true]) {
    if (edited) await playground.call('configure', { algorithm: 'pocket' });
    await page.reload();
    await playground.ready();
    await playground.expectText('scenes.place', '2/2');
    await playground.expectState({ algorithm: edited ? 'pocket' : 'svm' });
  }
});

test('a listed scene is replaced and put back, and the list is saved as a web page', async ({ playground, page }) => {
  const dialog = page.getByRole('dialog');
  const shown = async () => {
    await dialog.getByLabel('Show scene 1').click();
    const { step } = await playground.call('settled');
    await playground.call('seek', 5);
    await playground.choose('file', 'scenes');
    return step;
  };
  await playground.choose('file', 'scenes');
  await dialog.getByRole('button', { name: 'Add the scene' }).click();
  await expect(dialog.getByLabel('Title of scene 1')).toHaveValue(/Perceptron$/);
  await playground.call('configure', { algorithm: 'pocket' });
  await dialog.getByLabel('Replace scene 1').click();
  await expect(dialog.getByLabel('Title of scene 1')).toHaveValue(/Pocket/);
  await dialog.getByLabel('Title of scene 1').fill('Rosenblatt');
  expect(await shown()).toBe(0);
  for (let click = 0; click < 2; click++) {
    await dialog.getByLabel('Replace scene 1').click();
    await expect(dialog.getByRole('status')).toHaveText('Scene 1 is now the one on the screen.');
  }
  await dialog.getByRole('button', { name: 'Put it back' }).click();
  await expect(dialog.getByRole('button', { name: 'Put it back' })).toBeHidden();
  expect(await shown()).toBe(0);
  await dialog.getByLabel('Replace scene 1').click();
  await expect(dialog.getByRole('button', { name: 'Put it back' })).toBeVisible();
  expect(await shown()).toBe(5);

  const download = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Save as a web page' }).click();
  expect((await download).suggestedFilename()).toBe('novikoff-scenes.html');
  expect(readFileSync(await (await download).path(), 'utf8').slice(0, 3000)).toMatch(/Rosenblatt.*"steps":5/);
});

test("a list travels as one file or one link, and leaves the reader's own list and work alone", async ({
  playground,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await playground.choose('file', 'scenes');
  await dialog.getByRole('button', { name: 'Add the scene' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(1);
  await playground.press('Escape');
  await playground.pick('week-3.json', FROZEN);
  await playground.expectState({ points: 2 });
  for (const key of ['ArrowRight', 'n', 'Shift+N', 'ArrowRight', 'n']) await playground.press(key);
  await playground.expectState({ preset: 'moons', algorithm: 'smo', converged: true });
  await playground.choose('file', 'recent');
  await expect(dialog.getByRole('listitem').first()).toBeVisible();
  await expect(dialog.getByRole('listitem').filter({ hasText: '2 points' })).toHaveCount(0);
  await playground.press('Escape');

  await playground.choose('file', 'scenes');
  const download = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Save as one file' }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))).toEqual(JSON.parse(FROZEN));
  await dialog.getByRole('button', { name: 'Share as a link' }).click();
  const link = await dialog.getByLabel('A link that opens this list').inputValue();

  await page.goto('about:blank');
  await page.goto(link);
  await playground.ready();
  await playground.expectState({ points: 2 });
  await playground.choose('file', 'scenes');
  await dialog.getByRole('button', { name: 'Add these to my list' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(3);
  await expect(playground.call('setScene', { ...JSON.parse(FROZEN), scenes: [{}] })).rejects.toThrow(
    'not a Novikoff scene',
  );
});

test('the present attribute opens a list in large type', async ({ post, page }) => {
  await post('<novikoff-playground src="week.json" present></novikoff-playground>', { '/week.json': FROZEN });
  const figure = new Playground(page);
  await figure.expectText('presenter.title', '1/2  两个点');
  expect(await figure.call('showScene', 1)).toMatchObject({ preset: 'moons' });
  await figure.element.evaluate((element) => element.removeAttribute('present'));
  await figure.expectText('presenter.title', undefined);
});
