// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { firefoxPath } from '../../scripts/test-programs';
import { smokeTest, test } from './smoke';

test('in Firefox the playground trains, takes a click, draws, and works offline', async ({ desktop }) => {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await firefoxPath(),
    headless: process.platform !== 'linux',
    env: desktop,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
    defaultViewport: { width: 1200, height: 750 },
    timeout: 90_000,
  });
  try {
    const page = await firefox.newPage();
    const faults: unknown[] = [];
    page.on('pageerror', (error) => faults.push(error));
    await smokeTest({
      open: (address) => page.goto(address),
      evaluate: (expression) => page.evaluate(expression),
      pressEnd: () => page.keyboard.press('End'),
      click: (x, y) => page.mouse.click(x, y),
      screenshot: () => page.screenshot({ encoding: 'base64' }),
    });
    expect(faults).toEqual([]);
  } finally {
    await firefox.close();
  }
});
