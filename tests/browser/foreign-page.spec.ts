// Some generators of documentation load every script and style sheet of a folder in each of their own pages.
import { readdirSync } from 'node:fs';
import { expect, test } from './playground';

const filesOf = (extension: string) =>
  readdirSync('dist/site', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(extension))
    .map((file) => file.replaceAll('\\', '/'));

/** It has what our own pages' scripts look for. */
const BOOK = `<!doctype html><html lang="en"><title>A book</title><header><a class="switch" href="#end">中文</a></header>
<main><h1>A chapter</h1><div class="stage"><form></form></div><p data-solved="plane">Its <b class="katex">text</b></p></main>`;

test.use({ serviceWorkers: 'allow' });
test.beforeEach(async ({ page, site }) => {
  await page.route('**/book.html', (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body: BOOK }));
  await page.goto(`${site}book.html`);
});

for (const type of ['text/javascript', 'module']) {
  test(`no script of the site acts on another's page, as ${type}`, async ({ page, site }) => {
    const scripts = filesOf('.js');
    expect(scripts).toEqual(expect.arrayContaining(['embed.js', 'offline.js', 'service-worker.js']));
    const errors: string[] = [];
    // A module that is loaded as a classic script is not run at all.
    page.on('pageerror', (error) => (type !== 'module' && error.name === 'SyntaxError') || errors.push(error.message));
    const requests: string[] = [];
    page.on('request', (request) => request.resourceType() === 'script' || requests.push(request.url()));

    const acts = await page.evaluate(
      async ([files, type]) => {
        const found: string[] = [];
        let listened: string[] = [];
        const listen = EventTarget.prototype.addEventListener;
        EventTarget.prototype.addEventListener = function (name, ...rest) {
          listened.push(name);
          listen.call(this ?? window, name, ...rest);
        };
        const describe = () => ({
          markup: document.documentElement.outerHTML,
          address: location.href + history.length,
          globals: Object.getOwnPropertyNames(window).join(),
          handlers: Object.keys(window).filter((name) => name.startsWith('on') && window[name]),
          styles: document.adoptedStyleSheets.length + document.fonts.size,
          storage: localStorage.length + sessionStorage.length,
        });
        for (const src of files) {
          const before = describe();
          listened = [];
          const script = Object.assign(document.createElement('script'), { src, type });
          await new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
          script.remove();
          await new Promise((resolve) => setTimeout(resolve));
          found.push(...listened.map((name) => `${src} listens for ${name}`));
          for (const [part, now] of Object.entries(describe()))
            if (String(now) !== String(before[part])) found.push(`${src} changes the ${part}`);
        }
        return found;
      },
      [scripts, type] as const,
    );
    expect(acts).toEqual([]);
    await page.getByRole('link').click();
    await expect(page).toHaveURL(`${site}book.html#end`);
    await expect(page.getByRole('heading')).toHaveText('A chapter');
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect([errors, requests]).toEqual([[], []]);
  });
}

test("no style sheet of the site has a rule or a font for another's page", async ({ page, site }) => {
  const sheets = filesOf('.css');
  expect(sheets).not.toEqual([]);
  for (const sheet of sheets) await page.addStyleTag({ url: site + sheet });
  const rules = await page.evaluate(() => {
    const describe = (rule: CSSRule): string[] => {
      if (rule instanceof CSSStyleRule) return rule.selectorText.replace(/\([^()]*,[^()]*\)/g, '').split(', ');
      if (rule instanceof CSSConditionRule) return [...rule.cssRules].flatMap(describe);
      return [rule instanceof CSSFontFaceRule ? rule.style.fontFamily : rule.cssText];
    };
    return [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].flatMap(describe));
  });
  expect(rules.length).toBeGreaterThan(300);
  expect(rules.filter((rule) => !/^(:where\(\[data-novikoff\]\)|"?Novikoff)/.test(rule))).toEqual([]);
});
