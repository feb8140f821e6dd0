// The recipes for generators of documentation. Each site has a first page without a figure, and a nested one with it.
import { symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, Playground } from '../browser/playground';
import { recipeFile } from './project';
import { PYTHON } from './python';
import { test } from './tutorial';

test.use({ viewport: { width: 1280, height: 800 } });

const LESSON = 'linear/perceptron.md';
const lesson = () => `${recipeFile(LESSON)}\n## Its bound\n\nIt makes few mistakes.\n`;
const HOME = '# Linear classifiers\n\n[Begin here](linear/perceptron.md)\n';

async function beginAndStep(page: Page): Promise<Playground> {
  await page.getByRole('link', { name: 'Begin here' }).click();
  const figure = new Playground(page);
  await figure.ready();
  await figure.expectState({ step: 3, bound: 117 });
  await figure.element.scrollIntoViewIfNeeded();
  await figure.click('transport.step');
  await figure.press('ArrowRight');
  await figure.expectState({ step: 5 });
  return figure;
}

const expectDark = (page: Page, dark: boolean) =>
  expect(page.locator('novikoff-playground canvas.dark')).toHaveCount(Number(dark));

/** In the form for the keyboard, whose fields the page cannot see. */
async function typeRate(figure: Playground, text: string): Promise<void> {
  await figure.press('Tab');
  await figure.press('Enter');
  const field = figure.page.locator('.access [name=rate]').first();
  await field.focus();
  await field.selectText();
  await figure.page.keyboard.type(text);
  await expect(field).toHaveValue(text);
  await expect(field).toBeFocused();
}

test('Sphinx', async ({ tutorial, page }) => {
  tutorial.write('extra/novikoff', {
    'conf.py': recipeFile('conf.py'),
    'index.rst': 'Linear classifiers\n==================\n\n.. toctree::\n\n   Begin here <linear/perceptron>\n',
    'linear/perceptron.rst': recipeFile('linear/perceptron.rst'),
  });
  tutorial.run(PYTHON, '-m', 'sphinx', '-W', '.', '_build');
  await page.emulateMedia({ colorScheme: 'dark' });
  await tutorial.open('_build', '');
  await page.locator('.sphinxsidebar').evaluate((sidebar) => sidebar.remove()); // it has the same link
  const figure = await beginAndStep(page);
  await expectDark(page, false); // its theme is always light
  await figure.screenshot('sphinx');
  await typeRate(figure, '1/2'); // the slash is its key for searching
});

test('Jupyter Book', async ({ tutorial, page }) => {
  tutorial.write('extra/novikoff', {
    '_config.yml': recipeFile('_config.yml'),
    '_toc.yml': 'format: jb-book\nroot: index\nchapters:\n  - file: linear/perceptron\n',
    'index.md': HOME,
    [LESSON]: lesson(),
  });
  tutorial.run(PYTHON, '-c', 'from jupyter_book.cli.main import main; main()', 'build', '-W', '.');
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await tutorial.open('_build/html', 'index.html');
  expect(requests.join()).not.toMatch(/\.wasm|embed\.js/);
  const figure = await beginAndStep(page);
  await expectDark(page, false);
  await expect(async () => {
    await page.locator('.theme-switch-button:visible').click(); // it goes round three modes
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark', { timeout: 1000 });
  }).toPass();
  await expectDark(page, true);
  await figure.screenshot('jupyter-book');
  await page.getByRole('link', { name: 'Its bound' }).click();
  await expect(page.locator('main')).toContainText('It makes few mistakes.');
  await figure.expectState({ step: 5 });
});

test('MkDocs', async ({ tutorial, page }) => {
  tutorial.write('docs/novikoff', {
    'mkdocs.yml': recipeFile('mkdocs.yml'),
    'docs/index.md': HOME,
    [`docs/${LESSON}`]: lesson(),
  });
  tutorial.run(PYTHON, '-m', 'mkdocs', 'build', '--strict');
  await tutorial.open('site', '');
  const figure = await beginAndStep(page);
  await typeRate(figure, 'sp'); // its keys for searching, and for the page before
  // Its own switch does this, but fails without the style sheets from its CDN.
  await page.locator('html').evaluate((root) => root.setAttribute('data-bs-theme', 'dark'));
  await expectDark(page, true);
  await figure.screenshot('mkdocs');
  await page.getByRole('heading', { name: 'The perceptron' }).click();
  await figure.press('p');
  await expect(page).toHaveURL(/\/course\/$/);
});

test('VitePress', async ({ tutorial, page }) => {
  tutorial.write('public/novikoff', {
    '.vitepress/config.mjs': recipeFile('.vitepress/config.mjs'),
    'index.md': HOME,
    [LESSON]: lesson(),
  });
  symlinkSync(resolve('tests/hosts/node_modules'), test.info().outputPath('project/node_modules'), 'junction');
  tutorial.run(process.execPath, 'node_modules/vitepress/bin/vitepress.js', 'build');
  await page.emulateMedia({ colorScheme: 'dark' });
  await tutorial.open('.vitepress/dist', '');
  await expect(page.getByRole('switch').first()).toHaveAttribute('title', /light/); // Vue has taken the page over
  let loads = 0;
  page.on('load', () => loads++);
  const figure = await beginAndStep(page);
  await expectDark(page, true);
  await page.getByRole('switch').first().click();
  await expectDark(page, false);
  await figure.screenshot('vitepress');

  const left = await figure.element.elementHandle();
  await page.goBack();
  await expect.poll(() => left.evaluate((element) => element.shadowRoot.childElementCount)).toBe(0);
  await beginAndStep(page);
  expect(loads).toBe(0);
  await page.reload();
  await figure.ready();
  await figure.expectState({ step: 3 });
});
