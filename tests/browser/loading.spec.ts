// Before the playground has started, when it cannot, and on paper.
import { PIXELS } from './painting';
import { expect, Playground, test } from './playground';

test.use({ locale: 'zh-CN', viewport: { width: 900, height: 600 } });

test('a picture shows at once, and a failed load says so in Chinese, with a retry', async ({ page, site }) => {
  await page.route('**/engine-*/**', (route) => route.abort());
  await page.goto(site);
  const poster = page.locator('novikoff-playground img');
  await expect(page.getByRole('alert')).toContainText('请检查网络连接');
  await expect(poster).toBeVisible();
  expect(await poster.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(300);
  await page.unrouteAll();
  await page.getByRole('button', { name: '重试' }).click();
  await new Playground(page).expectState({ points: 3, busy: false });
  await expect(poster).toBeHidden();
});

test("a lesson has its pictures even if the element's script is lost, and says so", async ({ page, site }) => {
  await page.route('**/novikoff-playground.js', (route) => route.abort());
  await page.goto(`${site}lessons/en/kernels.html`);
  await expect(page.getByRole('alert')).toHaveCount(5);
  await expect(page.getByRole('alert').first()).toContainText('Check the connection.');
  for (const poster of await page.locator('novikoff-playground img').all()) await expect(poster).toBeVisible();
});

test('a browser as old as Safari 16.3 is told so', async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
    delete Document.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = undefined;
  });
  await page.goto(site);
  await expect(page.getByRole('alert')).toContainText('浏览器版本过旧');
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a printed lesson has every figure, seen or not, on light paper', PIXELS, async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site}lessons/zh/novikoff.html`);
  await page.locator('novikoff-playground').evaluateAll((all) => Promise.all(all.map((each) => each.ready)));
  await page.evaluate(() => {
    // After the figures' own listeners, and while the page is as it will be printed.
    addEventListener('beforeprint', () => {
      window.printed = [...document.querySelectorAll('novikoff-playground')].map(({ shadowRoot }) => {
        const still = shadowRoot.querySelector<HTMLCanvasElement>('.still');
        const pixels = new Uint32Array(
          still.getContext('2d').getImageData(0, 0, still.width, still.height).data.buffer,
        );
        return {
          white: pixels.includes(0xffffffff),
          point: [0xffc06f0b, 0xff006ad9].some((colour) => pixels.includes(colour)),
        };
      });
    });
  });
  expect((await page.pdf()).toString('latin1').match(/\/Subtype \/Image/g)?.length).toBeGreaterThanOrEqual(5);
  expect(await page.evaluate(() => window.printed)).toEqual(Array(5).fill({ white: true, point: true }));
  await expect(page.locator('novikoff-playground canvas.dark')).toHaveCount(5);
});
