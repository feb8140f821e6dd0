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
  layout: '',
});

test('a 3-D picture takes the plot’s place, turns under one finger and zooms under two', async ({
  playground,
  page,
}) => {
  await tap(playground, 'spaces');
  await tap(playground, 'spaces.lifted');
  const middle = await middleOf(playground, 'space');
  const space = async () => (await playground.call('getScene')).view.space;
  await stroke(page, moved(middle, 10, 60));
  await expect.poll(space).toMatchObject({ alone: true, direction: { elevation: expect.any(Number) } });
  await stroke(page, moved({ ...middle, x: middle.x - 30 }, -30, 0), moved({ ...middle, x: middle.x + 30 }, 30, 0));
  await expect.poll(async () => (await space()).zoom).toBeCloseTo(2, 1);
  await playground.screenshot('phone-lifted');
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
    await tap(playground, 'legend.boundary');
    await playground.expectText('tooltip', /^The boundary/);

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

test("a swipe scrolls the panels, and a number survives the phone's keyboard", async ({ playground, page }) => {
  await tap(playground, 'section.settings');
  await stroke(page, moved(await middleOf(playground, 'section.settings'), 0, -500));
  await playground.expectState({ step: 0, points: 3 });
  await tap(playground, 'rate');
  await expect(page.getByLabel('A value')).toBeFocused();
  await page.keyboard.insertText('０，');
  await page.setViewportSize({ width: 390, height: 300 });
  await playground.screenshot('phone-typing');
  await page.keyboard.insertText('２５');
  await page.keyboard.press('Enter');
  expect(await playground.call('getSettings')).toMatchObject({ rate: 0.25 });

  await page.setViewportSize({ width: 390, height: 844 });
  await tap(playground, 'rate');
  await page.keyboard.insertText('0.5');
  await page.keyboard.press('Escape');
  expect(await playground.call('getSettings')).toMatchObject({ rate: 0.25 });
  await stroke(page, moved(await middleOf(playground, 'rate.track'), -150, 0));
  expect(await playground.call('getSettings')).toMatchObject({ rate: 0.001 });
});

const TALL = '<div style="height: 2000px"></div>';
const FIGURE = `<novikoff-playground controls="step" panels="none" style="height: 420px"></novikoff-playground>${TALL}`;

test('a finger drags a point at once, and elsewhere scrolls the post, even after a tap', async ({ post, page }) => {
  await post(FIGURE);
  const figure = new Playground(page);
  const scrolled = () => page.evaluate(() => window.scrollY);
  await stroke(page, [await figure.toClient([1, 1]), await figure.toClient([1, 2])]);
  const points = await figure.call('getPoints');
  expect(points.x[2][1]).toBeCloseTo(2, 1);
  expect(await scrolled()).toBe(0);

  await tap(figure, 'transport.step');
  await stroke(page, moved(await figure.toClient([4, 0]), 0, -90));
  await expect.poll(scrolled).toBeGreaterThan(20);
  expect(await figure.call('getPoints')).toEqual(points);
});

test('a swipe over an iframe scrolls the page around it', async ({ post, page, site }) => {
  await post(`<iframe src="${site}embed.html" width="370" height="600"></iframe>${TALL}`);
  await page.frameLocator('iframe').locator('canvas').waitFor();
  await page.touchscreen.tap(300, 330);
  await stroke(page, moved({ x: 80, y: 200 }, 0, -120));
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(20);
});

test('a pen drags a point, and does not pan', async ({ post, page }) => {
  await post(FIGURE);
  const figure = new Playground(page);
  const session = await page.context().newCDPSession(page);
  const draw = async (from: Spot, to: Spot) => {
    const send = (type, spot: Spot) =>
      session.send('Input.dispatchMouseEvent', {
        type,
        ...spot,
        pointerType: 'pen',
        button: 'left',
        buttons: type === 'mouseReleased' ? 0 : 1,
        clickCount: 1,
      });
    await send('mousePressed', from);
    for (const part of [0.5, 1])
      await send('mouseMoved', { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    await send('mouseReleased', to);
  };
  await draw(await figure.toClient([1, 1]), await figure.toClient([1, 2]));
  expect((await figure.call('getPoints')).x[2][1]).toBeCloseTo(2, 1);
  await draw(...moved(await figure.toClient([4, 0]), 0, -90));
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBeGreaterThan(20);
  expect(await figure.find('fit')).toBeUndefined();
});
