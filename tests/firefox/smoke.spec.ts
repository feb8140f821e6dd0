// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import puppeteer, { type Page } from 'puppeteer-core';
import { firefoxPath, needsXvfb } from '../../scripts/test-programs';
import { startHost } from '../browser/static-host';

const test = base.extend<{ firefox: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use) => {
    const executablePath = await firefoxPath();
    const xvfb = needsXvfb() ? spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24']) : undefined;
    try {
      const display = xvfb && { DISPLAY: `:${String(await once(xvfb.stdout, 'data')).trim()}` };
      const browser = await puppeteer.launch({
        browser: 'firefox',
        executablePath,
        headless: process.platform !== 'linux',
        env: { ...process.env, ...display },
        extraPrefsFirefox: { 'webgl.force-enabled': true },
        defaultViewport: { width: 1200, height: 750 },
        timeout: 90_000,
      });
      await use(await browser.newPage());
      await browser.close();
    } finally {
      xvfb?.kill();
    }
  },
});

test('in Firefox the playground trains, takes a click, and works offline', async ({ firefox }) => {
  const host = await startHost({ '/course/': 'dist/site' });
  const faults: unknown[] = [];
  firefox.on('pageerror', (error) => faults.push(error));
  const state = () => firefox.$eval('novikoff-playground', (element) => element.state);
  const ready = () => firefox.$eval('novikoff-playground', (element) => element.ready);
  mkdirSync('build/screenshots', { recursive: true });
  try {
    await firefox.goto(`${host.origin}/course/`);
    await ready();
    await firefox.keyboard.press('End');
    await expect.poll(state).toMatchObject({ mistakes: 7, w: [1, 1], b: -3, bound: 117 });
    const { x, y } = await firefox.$eval('novikoff-playground', (element) => element.toClient(2, 3));
    await firefox.mouse.click(x, y);
    await expect.poll(state).toMatchObject({ points: 4, converged: true });
    await firefox.screenshot({ path: 'build/screenshots/firefox.png' });

    await firefox.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    host.down = true;
    await firefox.goto(`${host.origin}/course/licences.html`);
    expect(await firefox.title()).toContain('Licences');
    expect(faults).toEqual([]);
  } finally {
    host.close();
  }
});
