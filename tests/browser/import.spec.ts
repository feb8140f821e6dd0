import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './playground';

const FLOWERS = `Garden survey
id;length;width;colour;species
1;1,5;0,25;blue;setosa
2;1,25;0,5;blue;Setosa
3;4,5;1,5;red;versicolor
4;4,25;1,25;red;versicolor
5;6,5;2,5;red;virginica
`;

const dialogOf = (page: Page) => page.getByRole('dialog');

test('the preview chooses the classes and the features, and says what it left out', async ({ playground, page }) => {
  await playground.pick('flowers.csv', FLOWERS);
  const dialog = dialogOf(page);
  await expect(dialog.getByRole('alert')).toContainText('Only line 7 has "virginica"');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();
  await playground.screenshot('import-refused');
  await dialog.getByRole('button', { name: 'Take “species” as the label' }).click();
  await expect(dialog.getByRole('status')).toContainText('There are 3 classes: “Setosa” (2), “versicolor” (2),');

  await dialog.getByLabel('Class +1').selectOption('versicolor');
  await expect(dialog.getByRole('status')).toContainText('+1 is “versicolor” (2), and −1 is the rest (3).');
  await dialog.getByLabel('Class −1').selectOption({ index: 1 });
  await expect(dialog.getByRole('status')).toContainText('Skipped line 7: in neither of the chosen classes.');
  await expect(dialog.getByRole('status')).toContainText('Left out "colour": text, not numbers.');
  await playground.screenshot('import');
  await dialog.getByLabel('width').uncheck();
  await expect(dialog.getByRole('status')).toContainText('Points: 4. Features: 1.');
  await playground.accept();

  expect(await playground.call('getPoints')).toEqual({
    features: 1,
    x: [[1.5], [1.25], [4.5], [4.25]],
    y: [-1, -1, 1, 1],
  });
  await playground.expectState({ margin: 1.375 });
  await playground.press('Control+z');
  await playground.expectState({ preset: 'li-hang-2-1', bound: 117 });
});

test('a missing value is refused with its place, changes nothing, and can be skipped', async ({ playground, page }) => {
  const file = 'a,b,label\n0,0,no\n1,NaN,yes\n2,2,yes\n';
  await playground.press('ArrowRight', 3);
  const before = await playground.call('getScene');
  await playground.pick('gaps.csv', file);
  await expect(dialogOf(page).getByRole('alert')).toContainText('Line 3, column 2 ("b")');
  await page.keyboard.press('Escape');
  expect(await playground.call('getScene')).toEqual(before);

  await playground.pick('gaps.csv', file);
  await dialogOf(page).getByLabel('Skip the rows').check();
  await expect(dialogOf(page).getByRole('status')).toContainText('Skipped line 3');
  await playground.accept();
  await playground.expectState({ points: 2 });
});

test('a dropped file from Chinese Excel is read once its encoding is set', async ({ playground, page }) => {
  // 甲,乙,类别 and the classes 正 and 负, in GBK
  const hex = `bcd72cd2d22cc0e0b1f00a${['332c332cd5fd', '342c332cd5fd', '312c312cb8ba'].join('0a')}`;
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], '数据.csv'));
      return transfer;
    },
    [...Buffer.from(hex, 'hex')],
  );
  await playground.element.dispatchEvent('drop', { dataTransfer });
  await expect(dialogOf(page).getByRole('alert')).toContainText('Use “Encoding”');
  await dialogOf(page).getByLabel('Encoding').selectOption('gb18030');
  await expect(dialogOf(page).getByRole('status')).toContainText('+1 is “正” (2), and −1 is “负” (1).');
  await playground.accept();
  await playground.expectState({ preset: null, bound: 117 });
  expect((await playground.call('getScene')).names).toMatchObject({ source: '数据.csv', featureNames: ['甲', '乙'] });
});

test('cells pasted from a spreadsheet are imported with Enter, and a paste in a field stays there', async ({
  playground,
  page,
}) => {
  const paste = async (text: string) => {
    await page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
    await page.keyboard.press('Control+v');
  };
  await page.context().grantPermissions(['clipboard-write']);
  await paste('1\t2\tTRUE\r\n2\t3\tTRUE\r\n3\t3\tTRUE\r\n2\t1\tFALSE\r\n3\t2\tFALSE\r\n');
  await expect(dialogOf(page).getByRole('button', { name: 'Import' })).toBeFocused();
  await page.keyboard.press('Enter');
  await playground.expectState({ points: 5, bound: 123.5 });

  await playground.click('point.0.x1');
  await paste('0.5');
  await page.keyboard.press('Enter');
  expect((await playground.call('getPoints')).x[0]).toEqual([0.5, 2]);
});

test('on a phone, the reason for a refusal and its remedies come into view', async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await playground.pick('gaps.csv', 'a,b,kind\n1,2,x\n,3,y\n4,5,z\n6,7,z\n8,9,x\n1,1,y\n');
  for (const part of [dialogOf(page).getByRole('alert'), page.getByLabel('Fill missing values')])
    await expect(part).toBeInViewport({ ratio: 0.9 });
});

test('a file past the limits is refused', async ({ playground, page }) => {
  await playground.pick('wide.libsvm', '1 1:1 2000000000:1\n-1 1:2\n');
  await expect(dialogOf(page).getByRole('alert')).toContainText('limit');
  await playground.expectState({ points: 3 });
});

test('a large file shows its progress', async ({ playground, page }) => {
  const rows = Array.from({ length: 100_000 }, (_, i) =>
    [...Array.from({ length: 10 }, (_, j) => ((i * (j + 3)) % 97) / 8 + (j === 0 ? 20 * (i % 2) : 0)), i % 2].join(),
  );
  await page.evaluate(() => {
    const root = document.querySelector('novikoff-playground').shadowRoot;
    window.shares = new Set();
    new MutationObserver(() => window.shares.add(root.querySelector('progress')?.value)).observe(root, {
      subtree: true,
      attributeFilter: ['value'],
    });
  });
  await playground.pick('large.csv', rows.join('\n'));
  await playground.accept();
  await playground.expectState({ points: 100_000, features: 10, separable: true });
  expect(
    await page.evaluate(() => [...window.shares].filter((share) => share > 0 && share < 1).length),
  ).toBeGreaterThan(1);
});

test('a test file is scored by name, after the rescaling that training had', async ({ playground, page }) => {
  await playground.pick('train.csv', 'mass,age,label\n1000,1,no\n1010,2,no\n1100,8,yes\n1120,9,yes\n');
  await playground.accept();
  await playground.click('lab.open');
  await playground.click('lab.tab.rescale');
  await playground.click('lab.rescale.standardise');
  const { w, b } = await playground.call('runToEnd');
  const [{ shift, scale }] = (await playground.call('getScene')).names.rescalings;

  await playground.pick('test.csv', 'age,mass,label\n1,1005,no\n9,1110,yes\n9,1200,no\n', 'predict');
  await expect(dialogOf(page).getByRole('status')).toHaveText('Predicted right: 2 of 3 labelled points.');
  await playground.screenshot('predictions');
  const download = page.waitForEvent('download');
  await dialogOf(page).getByRole('button', { name: 'Save as CSV' }).click();
  const [line, name, score] = readFileSync(await (await download).path(), 'utf8')
    .split('\n')[1]
    .split(',');
  expect([line, name]).toEqual(['2', 'no']);
  expect(Number(score)).toBeCloseTo((w[0] * (1005 - shift[0])) / scale[0] + (w[1] * (1 - shift[1])) / scale[1] + b, 12);
});
