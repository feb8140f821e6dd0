// Points so many that they are imported, edited and saved a piece at a time.
import type { Page } from '@playwright/test';
import { expect, test } from './playground';

const [POINTS, FEATURES] = [1300, 400];
const isMissing = (i: number, j: number) => j === 7 && i % 600 === 599;
const valueAt = (i: number, j: number) => (j === 0 ? 20 * (i % 2) : 0) + ((i * 7 + j * j) % 10);

const pointsIn = (page: Page) =>
  page.evaluate(() => {
    const { x = [], y, missing } = document.querySelector('novikoff-playground')?.getPoints() ?? {};
    return { text: x.map((row) => row.join()), y, missing: Array.from(missing ?? []) };
  });

test('a large file is imported, edited and saved whole, with its missing values', async ({ playground, page }) => {
  const rows = Array.from({ length: POINTS }, (_, i) =>
    Array.from({ length: FEATURES }, (_, j) => (isMissing(i, j) ? '' : valueAt(i, j))).join(),
  );
  const names = Array.from({ length: FEATURES }, (_, j) => `x${j + 1}`);
  const csv = [`${names},label`, ...rows.map((row, i) => `${row},${i % 2 ? 'yes' : 'no'}`)].join('\n');
  await playground.pick('wide.csv', csv);
  await page.locator('input[name=fillMissing]').check();
  await playground.accept();

  await playground.click('point.0.y');
  await page.waitForFunction(() => document.querySelector('novikoff-playground')?.getPoints().y[0] === 1);
  const shown = await pointsIn(page);
  expect(shown.missing).toEqual([599 * FEATURES + 7, 1199 * FEATURES + 7]);
  expect(rows.flatMap((row, i) => (row === shown.text[i] ? [] : i))).toEqual([599, 1199]);

  // The page holds back a reload until the last piece is written.
  await page.waitForFunction(() => window.dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await page.reload();
  await page.waitForFunction((count) => document.querySelector('novikoff-playground')?.state.points === count, POINTS);
  expect(await pointsIn(page)).toEqual(shown);
});
