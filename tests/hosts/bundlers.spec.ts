// The recipes for Vite, webpack, a server, Vue and React.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Page, test } from '@playwright/test';
import { expect, Playground } from '../browser/playground';
import { startHost } from '../browser/static-host';
import { outputOf } from '../package/programs';
import { makeProject, recipeFile } from './project';

const VITE = 'node_modules/vite/bin/vite.js';
const filesOf = (...names: string[]) => Object.fromEntries(names.map((name) => [name, recipeFile(name)]));

let faults: string[];
test.beforeEach(({ page }) => {
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() < 400 || faults.push(response.url()));
});
test.afterEach(() => expect(faults).toEqual([]));

/** Serves what was built, from a sub-path. */
async function withBuilt(project: string, use: (address: string) => Promise<void>): Promise<void> {
  const host = await startHost({ '/course/': join(project, 'dist') });
  await use(`${host.origin}/course/`).finally(host.close);
}

async function expectElementAndLibrary(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(page.locator('output').last()).toHaveText(/^\d+ mistakes, margin 2$/);
  const playground = new Playground(page);
  await playground.click('transport.step');
  await playground.expectState({ step: 1, bound: 117 });
}

test("Vite's development server runs the element and the library", async ({ page }) => {
  const cwd = makeProject(filesOf('index.html', 'main.js'));
  const server = spawn(process.execPath, [VITE, '--host', '127.0.0.1', '--port', '0'], { cwd });
  try {
    let [printed, address] = ['', ''];
    while (!address) {
      printed += await once(server.stdout, 'data');
      address = /http:\S+:\d+\//.exec(stripVTControlCharacters(printed))?.[0] ?? '';
    }
    await expectElementAndLibrary(page, address);
  } finally {
    server.kill();
  }
});

test('webpack builds the element and the library with no warning', async ({ page }) => {
  const project = makeProject(filesOf('index.html', 'main.js', 'webpack.config.js'));
  // Minifying takes most of the time, and is not where a package's files get lost.
  const build = `
    import webpack from 'webpack';
    import config from './webpack.config.js';
    webpack({ ...config, optimization: { minimize: false } }, (error, stats) => console.log(error ?? stats.toString('errors-warnings')));`;
  expect(outputOf(project, [process.execPath, '--input-type=module', '-e', build]).trim()).toMatch(/^$|successfully/);
  cpSync(join(project, 'index.html'), join(project, 'dist/index.html'));
  await withBuilt(project, (address) => expectElementAndLibrary(page, address));
});

test('Vite builds the element and the library, and the components for Vue and React', async ({ page }) => {
  const mounting = (script: string) => `<!doctype html><div id="app"></div><script type="module">${script}</script>`;
  const project = makeProject({
    ...filesOf('index.html', 'main.js', 'vite.config.js', 'Figure.vue', 'Figure.jsx'),
    'vue.html': mounting(`
      import { createApp } from 'vue';
      import Figure from './Figure.vue';
      createApp(Figure).mount('#app');`),
    'react.html': mounting(`
      import { createElement } from 'react';
      import { createRoot } from 'react-dom/client';
      import Figure from './Figure.jsx';
      createRoot(document.querySelector('#app')).render(createElement(Figure));`),
  });
  const build = `
    import { build } from 'vite';
    await build({ base: './', build: { rollupOptions: { input: ['index.html', 'vue.html', 'react.html'] } } });`;
  outputOf(project, [process.execPath, '--input-type=module', '-e', build]);

  await withBuilt(project, async (address) => {
    await expectElementAndLibrary(page, address);
    for (const framework of ['vue', 'react']) {
      await test.step(framework, async () => {
        await page.goto(`${address}${framework}.html`);
        const [playground, shown] = [new Playground(page), page.locator('#app > output')];
        await expect(shown).toHaveText('7');
        await playground.expectState({ step: 7, w: [0.5, 0.5], b: -1.5 });
        await page.locator('#app > button', { hasText: 'Rewind' }).click();
        await expect(shown).toHaveText('0');
        // Each of these renders again, with settings that are a new object.
        for (const step of ['1', '2']) {
          await page.locator('#app > button', { hasText: 'Next' }).click();
          await expect(shown).toHaveText(step);
        }
      });
    }
  });
});

test('a server imports the element and renders its tag, which a browser starts', async ({ page }) => {
  const project = makeProject(filesOf('render.js'));
  const html = outputOf(project, [process.execPath, 'render.js']);
  for (const flags of [[], ['--conditions=module']])
    outputOf(project, [
      process.execPath,
      ...flags,
      '--input-type=module',
      '-e',
      "import 'novikoff/element'; import 'novikoff/inline'",
    ]);
  await page.setContent(html);
  await page.addScriptTag({ path: 'dist/novikoff-inline.js', type: 'module' });
  const playground = new Playground(page);
  await playground.ready();
  expect(await playground.call('step')).toMatchObject({ w: [1.5, 1.5], b: 0.5 });
});
