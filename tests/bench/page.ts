// The built site in a Chromium of its own.
import { chromium, type Page } from '@playwright/test';
import { chromiumPath } from '../../scripts/test-programs';
import { startHost } from '../browser/static-host';

/** The script `prepare` runs in the page before its own scripts. */
export async function inPage<Result>(use: (page: Page) => Promise<Result>, prepare = ''): Promise<Result> {
  const host = await startHost({ '/': 'dist/site' });
  const browser = await chromium.launch({ executablePath: await chromiumPath() });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
    await page.addInitScript(prepare);
    await page.goto(`${host.origin}/`);
    await page.evaluate(() => document.querySelector('novikoff-playground')?.ready);
    // Playwright loads its own scripts at their first use, in a long task that is none of the page's.
    await page.locator('novikoff-playground').evaluate(() => {});
    await widgetNamed(page, 'plot');
    return await use(page);
  } finally {
    await browser.close();
    host.close();
  }
}

export async function widgetNamed(page: Page, name: string): Promise<Record<'x' | 'y' | 'width' | 'height', number>> {
  const found = await page
    .waitForFunction(
      (wanted) => document.querySelector('novikoff-playground')?.widgets.find((widget) => widget.name === wanted),
      name,
    )
    .catch((cause) => Promise.reject(new Error(`There is no widget '${name}'.`, { cause })));
  const { x = 0, y = 0, width = 0, height = 0 } = (await found.jsonValue()) ?? {};
  return { x, y, width, height };
}

export async function click(page: Page, name: string): Promise<void> {
  await widgetNamed(page, name);
  // A menu that has just opened takes some frames to find its place.
  for (let frame = 0; frame < 4; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
  const { x, y, width, height } = await widgetNamed(page, name);
  await page.mouse.click(x + width / 2, y + height / 2);
}
