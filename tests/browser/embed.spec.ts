import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { test } from './blog';
import { watchMemories } from './memories';
import { PIXELS } from './painting';
import { expect, Playground } from './playground';

const tag = (attributes = '') => `<novikoff-playground ${attributes}></novikoff-playground>`;
const TALL = '<div style="height: 2000px"></div>';

test('points come from a preset, an attribute, a data file, a scene file or a link', async ({ post, page }) => {
  const link = readFileSync('tests/data/scenes/version-1.link', 'utf8').trim();
  await post(
    [
      'preset="li-hang-2-1" algorithm="dual" step="end"',
      `points="(3, 3, 1) (4, 3, +1) (1, 1, −1)" settings='{"rate": 0.5}' step="1"`,
      'src="flowers.csv" positive="b" algorithm="svm"',
      'src="scene.json"',
      'src="odd.txt" separator="semicolon" decimal="comma" header="false" features="2" skip-invalid algorithm="svm"',
      `scene="${link}" step="0"`,
    ]
      .map(tag)
      .join(''),
    {
      '/flowers.csv': 'size,class\n1,a\n2,c\n6,b\n',
      '/odd.txt': '7;1,5;a\n8;;a\n9;4,5;b\n',
      '/scene.json': readFileSync('tests/data/scenes/version-1.json', 'utf8'),
    },
  );
  expect(
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('novikoff-playground')].map((each) => each.settled())),
    ),
  ).toMatchObject([
    { mistakes: 7, supportVectors: [0, 2] },
    { w: [1.5, 1.5], b: 0.5, bound: 117 },
    { features: 1, margin: 2 },
    { points: 8, step: 3 },
    { points: 2, features: 1, margin: 1.5 },
    { points: 8, step: 0 },
  ]);
});

test("an author's mistake is named in the figure", async ({ post, page }) => {
  const mistakes = {
    'controls="stpe"': /“stpe” is not one of: rewind/,
    'points="1,2; 3"': /coordinates and then 1 or -1/,
    'algorithm="tree"': /algorithm must be one of 'perceptron'/,
    'src="gone.csv"': /gone\.csv is missing \(404\)/,
    'settings="rate=1"': /must be JSON/,
    'src="gap.csv"': /Use skip-invalid to skip such rows, or fill-missing to/,
    'algorithm="soft-svm" class-weights="oak=2" step="end"': / The class-weights attribute is left out\.$/,
    'tab="stpes" layers="hull"':
      /tab must.* The tab attribute is left out\. .*layers must.* The layers attribute is left out\.$/,
  };
  await post(
    Object.keys(mistakes)
      .map((attribute, i) => tag(`id="f${i}" ${attribute}`))
      .join(''),
    { '/gap.csv': 'size,class\n1,a\n,a\n6,b\n' },
  );
  for (const [i, message] of Object.values(mistakes).entries()) {
    await page.locator(`#f${i}`).scrollIntoViewIfNeeded();
    await new Playground(page, `#f${i}`).expectText('notice', message);
  }
  await new Playground(page, '#f6').expectState({ algorithm: 'soft-svm', converged: true });
});

test('a figure can be the plot alone, and still takes points', async ({ post, page }) => {
  await post(tag('controls="none" panels="none"'));
  const figure = new Playground(page);
  expect((await figure.widgets()).map(({ name }) => name).filter((name) => !/^plot\b/.test(name))).toEqual([]);
  await figure.clickAt([2, 3]);
  await figure.expectState({ points: 4 });
});

test("each figure has its own theme and language, or else the system's and the page's", async ({ post, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const stepper = (attributes: string) => tag(`controls="step" panels="none" ${attributes}`);
  await post(stepper('id="a"') + stepper('id="b" theme="light" lang="zh"'));
  const look = async (id: string) => {
    const figure = new Playground(page, id);
    const dark = await figure.element.locator('canvas.dark').count();
    return `${dark ? 'dark' : 'light'} ${(await figure.text('transport.step'))?.split(' ')[0]}`;
  };
  expect([await look('#a'), await look('#b')]).toEqual(['dark Step', 'light 单步']);
  await page.locator('#b').evaluate((element) => {
    element.setAttribute('theme', 'dark');
    element.removeAttribute('lang');
  });
  await expect.poll(() => look('#b')).toBe('dark Step');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

for (const deviceScaleFactor of [1, 3]) {
  test.describe(`on a phone, at ratio ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width: 390, height: 500 }, deviceScaleFactor, hasTouch: true, isMobile: true });

    test('a figure is sharp, takes taps, and wins back a lost context by itself', PIXELS, async ({ post, page }) => {
      await post(tag('controls="step" panels="none" style="width: 360px; height: 300px"'));
      const figure = new Playground(page);
      const canvas = page.locator('canvas');
      expect(await canvas.evaluate(({ width }: HTMLCanvasElement) => width)).toBe(360 * deviceScaleFactor);
      const place = await figure.toClient([2, 3]);
      await page.touchscreen.tap(place.x, place.y);
      const { x, y, width, height } = await figure.locate('transport.step');
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await figure.expectState({ points: 4, step: 1 });
      expect((await figure.call('getPoints')).x[3]).toEqual([expect.closeTo(2, 1), expect.closeTo(3, 1)]);

      const before = await figure.screenshot(`embed-ratio-${deviceScaleFactor}`);
      await canvas.evaluate((lost: HTMLCanvasElement) => {
        lost.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
        return new Promise((resolve) => lost.addEventListener('webglcontextrestored', resolve));
      });
      await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true);
    });
  });
}

test.describe('a swipe on the panels that lets go at speed', () => {
  test.use({ viewport: { width: 390, height: 500 }, hasTouch: true, isMobile: true });

  for (const [reducedMotion, glides] of [
    ['no-preference', true],
    ['reduce', false],
  ] as const) {
    test(`${glides ? 'glides on' : 'stops dead under reduced motion'}`, async ({ post, page }) => {
      await page.emulateMedia({ reducedMotion });
      await post(tag('controls="none" panels="bound" style="height: 400px"') + TALL);
      const figure = new Playground(page);
      await page.locator('canvas').focus();
      const { x, y } = await figure.locate('bound.limit');
      const session = await page.context().newCDPSession(page);
      // The events carry their own times, so the speed does not depend on this machine's.
      const start = Date.now() / 1000;
      const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', part: number) =>
        session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: type === 'touchEnd' ? [] : [{ x, y: y - 60 * part }],
          timestamp: start + 0.016 * part,
        });
      await touch('touchStart', 0);
      for (const part of [1, 2, 3, 4]) await touch('touchMove', part);
      await figure.settle();
      const scrolled = () => page.evaluate(() => window.scrollY);
      const held = await scrolled();
      await touch('touchEnd', 5);
      for (let i = 0; i < 3; i++) await figure.settle();
      expect([held > 0, (await scrolled()) > held]).toEqual([true, glides]);
    });
  }
});

test('a page drives a figure, and hears of steps, ends and changes', async ({ post, page }) => {
  await post(tag());
  const figure = new Playground(page);
  await figure.element.evaluate((element) => {
    window.heard = [];
    for (const type of ['step', 'done', 'change'])
      element.addEventListener(type, ({ detail }) => window.heard.push(`${type} ${detail.step} ${detail.bound}`));
  });
  const heard = () => page.evaluate(() => window.heard.splice(0));
  expect(await figure.call('step')).toMatchObject({ w: [3, 3], b: 1 });
  expect(await figure.call('seek', 4)).toMatchObject({ b: -2 });
  expect(await figure.call('back')).toMatchObject({ step: 3 });
  expect(await figure.call('runToEnd')).toMatchObject({ converged: true });
  expect(await heard()).toEqual(['step 1 117', 'step 4 117', 'step 3 117', 'step 7 117', 'done 7 117']);

  await figure.call('rewind');
  await figure.call('setPoints', {
    x: [
      [3, 3],
      [4, 3],
      [2, 2],
    ],
    y: [1, 1, -1],
  });
  expect(await heard()).toEqual(['step 0 117', 'change 0 702']);
  expect(await figure.call('undo')).toMatchObject({ bound: 117 });
  await heard();
  await figure.clickAt([3.5, 3]); // between two points of its class, so the bound stays
  await expect.poll(heard).toEqual(['change 0 117']);
  expect(await figure.call('reset')).toMatchObject({ points: 3 });
  expect(await figure.call('play')).toMatchObject({ playing: true });
  expect(await figure.call('pause')).toMatchObject({ playing: false });

  const refusals = await figure.element.evaluate((element) =>
    Promise.all(
      [
        element.configure({ rate: 2 }),
        element.seek(-1),
        element.setPoints({ x: [[1]], y: [0] }),
        element.setScene(null),
      ].map((call) => call.catch(({ code }) => code)),
    ),
  );
  expect(refusals).toEqual(['option', 'option', 'data', 'data']);
  await figure.expectState({ bound: 117 });
});

test("a guest leaves the host's keys, scrolling, address and storage alone", async ({ post, page }) => {
  await post(`<input>${tag()}${TALL}`);
  const figure = new Playground(page);
  const address = page.url();
  await page.locator('body > input').pressSequentially('e f');
  await page.keyboard.press('End');
  await expect(page.locator('body > input')).toHaveValue('e f');
  await figure.expectState({ step: 0 });

  await figure.moveTo([2, 2]);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(40);
  await figure.clickAt([2, 4]);
  await figure.press('End');
  await figure.expectState({ converged: true, points: 4 });
  expect(
    await page.evaluate(async () => [
      window.scrollY,
      localStorage.length,
      history.state,
      await indexedDB.databases(),
      await navigator.serviceWorker.getRegistrations(),
    ]),
  ).toEqual([40, 0, null, [], []]);
  expect(page.url()).toBe(address);
});

/** The gzipped size of each response, by its address. */
function downloads(page: Page): Map<string, Promise<number>[]> {
  const sizes = new Map<string, Promise<number>[]>();
  page.on('response', (response) => {
    if (!response.ok()) return;
    const size = response.body().then((body) => gzipSync(body).length);
    sizes.set(response.url(), [...(sizes.get(response.url()) ?? []), size]);
  });
  return sizes;
}

test('the whole playground takes at most 750 kB gzipped to its first frame', async ({ page, site }) => {
  const sizes = downloads(page);
  await page.goto(site);
  await new Playground(page).ready();
  expect([...sizes.keys()].join()).toMatch(/\.wasm.*\.ttf|\.ttf.*\.wasm/);
  expect([...sizes.keys()].join()).not.toMatch(/deferred|breast-cancer/);
  const total = (await Promise.all([...sizes.values()].flat())).reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: 'bytes', description: `${total}` });
  expect(total).toBeLessThanOrEqual(750_000);
});

test('twenty figures share one download, and each draws and steps', PIXELS, async ({ post, page }) => {
  const sizes = downloads(page);
  const small = (i: number) =>
    tag(`id="f${i}" controls="none" panels="none" style="display: inline-block; width: 270px; height: 200px"`);
  await post(Array.from({ length: 20 }, (_, i) => small(i)).join(''));
  expect([...sizes].filter(([, times]) => times.length > 1)).toEqual([]);
  expect([...sizes.keys()].filter((address) => address.endsWith('.wasm'))).toHaveLength(1);

  const pictures = async () => {
    const shots = [];
    for (const i of [0, 9, 19]) shots.push((await page.locator(`#f${i}`).screenshot()).toString('base64'));
    return new Set(shots);
  };
  const before = await pictures();
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('novikoff-playground')].map((each) => each.runToEnd())),
  );
  await expect.poll(async () => [...(await pictures())].map((picture) => before.has(picture))).toEqual([false]);
  await page.screenshot({ path: 'build/screenshots/twenty.png' });
});

test('a figure out of view draws no frames, even while it plays', async ({ post, page }) => {
  await post(TALL + tag('preset="xor"'));
  const figure = new Playground(page);
  await figure.call('play');
  const frames = await page.evaluate(async () => {
    const original = window.requestAnimationFrame.bind(window);
    let asked = 0;
    window.requestAnimationFrame = (callback) => ++asked && original(callback);
    for (let frame = 0; frame < 10; frame++) await new Promise(original);
    return asked;
  });
  expect(frames).toBe(0);
  await figure.element.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await figure.state()).step).toBeGreaterThan(1);
});

test('a removed figure frees its memory and its context, and comes back as it was', async ({ post, page }) => {
  const alive = await watchMemories(page);
  await post(tag('style="height: 300px"'));
  const figure = new Playground(page);
  await figure.call('seek', 3);
  await figure.element.evaluate((element) => {
    window.removed = element;
    window.context = element.shadowRoot.querySelector('canvas').getContext('webgl2');
    element.remove();
  });
  await expect.poll(() => page.evaluate(() => window.context?.isContextLost())).toBe(true);
  await page.evaluate(() => delete window.context);
  await expect.poll(alive).toEqual([false]);

  await page.evaluate(() => document.body.append(window.removed));
  await figure.ready();
  await figure.click('transport.step');
  await figure.expectState({ step: 4 });
});
