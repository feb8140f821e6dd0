import type { Page } from '@playwright/test';
import { test } from './blog';
import { expect, Playground } from './playground';

type Spot = { x: number; y: number };

/** Puts fingers down, moves each in a line, and lifts them. */
async function stroke(page: Page, ...paths: [from: Spot, to: Spot][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (let part = 0; part <= 6; part++) {
    const touchPoints = paths.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * part) / 6,
      y: from.y + ((to.y - from.y) * part) / 6,
    }));
    await session.send('Input.dispatchTouchEvent', { type: part === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function middleOf(playground: Playground, name: string): Promise<Spot> {
  const { x, y, width, height } = await playground.locate(name);
  return { x: x + width / 2, y: y + height / 2 };
}

async function tap(playground: Playground, target: string | Spot): Promise<void> {
  const { x, y } = typeof target === 'string' ? await middleOf(playground, target) : target;
  await playground.page.touchscreen.tap(x, y);
}

const moved = ({ x, y }: Spot, across: number, down: number): [Spot, Spot] => [
  { x, y },
  { x: x + across, y: y + down },
];

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  contextOptions: { reducedMotion: 'reduce' },
});

test.describe('at ratio 3', () => {
  test.use({ deviceScaleFactor: 3 });

  test('a finger steps, adds and moves points, pinches, and asks what a symbol is', async ({ playground, page }) => {
    for (const name of ['transport.step', 'transport.play', 'class.negative', 'undo', 'file', 'fit']) {
      const { width, height } = await playground.locate(name);
      expect(Math.min(width, height), name).toBeGreaterThanOrEqual(43.9);
    }
    await tap(playground, 'transport.step');
    await playground.expectState({ step: 1 });
    await playground.screenshot('phone');
    await tap(playground, 'bound.limit');
    await playground.expectText('tooltip', /^Novikoff's bound/);

    await tap(playground, await playground.toClient([2, 4]));
    await playground.expectState({ points: 4 });
    await stroke(page, [await playground.toClient([1, 1]), await playground.toClient([2, 1])]);
    const points = await playground.call('getPoints');
    expect(points.x[2][0]).toBeCloseTo(2, 1);

    const unit = async () => (await playground.toClient([1, 0])).x - (await playground.toClient([0, 0])).x;
    const [before, { x, y }] = [await unit(), await middleOf(playground, 'plot')];
    await stroke(page, moved({ x: x - 40, y }, -40, 0), moved({ x: x + 40, y }, 40, 0));
    expect((await unit()) / before).toBeCloseTo(2, 1);
    expect(await playground.call('getPoints')).toEqual(points);
  });
});

test("a swipe scrolls the panels, and a field raises the phone's keyboard", async ({ playground, page }) => {
  await stroke(page, moved(await middleOf(playground, 'bound.limit'), 0, -560));
  await tap(playground, 'section.settings');
  await stroke(page, moved(await middleOf(playground, 'section.settings'), 0, -200));
  await playground.expectState({ step: 0, points: 3 });
  await tap(playground, 'rate');
  await expect(page.getByLabel('A number')).toBeFocused();
  await playground.screenshot('phone-typing');
  await page.keyboard.insertText('0,25');
  await page.keyboard.press('Enter');
  expect(await playground.call('getSettings')).toMatchObject({ rate: 0.25 });

  const track = await middleOf(playground, 'rate.track');
  await stroke(page, moved(track, -150, 0));
  expect(await playground.call('getSettings')).toMatchObject({ rate: 0.001 });
});

test('a swipe over a figure scrolls the post until the figure is tapped', async ({ post, page }) => {
  await post(
    '<div style="height: 200px"></div><novikoff-playground controls="step" panels="none" style="height: 420px"></novikoff-playground><div style="height: 2000px"></div>',
  );
  const figure = new Playground(page);
  const scrolled = () => page.evaluate(() => window.scrollY);
  await stroke(page, moved(await figure.toClient([1, 1]), 0, -60));
  await expect.poll(scrolled).toBeGreaterThan(20);
  expect((await figure.call('getPoints')).x).toEqual([
    [3, 3],
    [4, 3],
    [1, 1],
  ]);

  await post(
    '<novikoff-playground controls="step" panels="none" style="height: 420px"></novikoff-playground><div style="height: 2000px"></div>',
  );
  await page.evaluate(() => window.scrollTo(0, 0));
  await tap(figure, 'transport.step');
  await stroke(page, [await figure.toClient([1, 1]), await figure.toClient([1, 2])]);
  expect((await figure.call('getPoints')).x[2][1]).toBeCloseTo(2, 1);
  expect(await scrolled()).toBe(0);
});
