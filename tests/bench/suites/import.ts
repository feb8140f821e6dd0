// A CSV file is opened in the real page, in Chromium. Ten times the rows should cost about ten times as much.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { click, inPage } from '../page';
import { figure, megabytes, shape, table } from '../report';

const FEATURES = 10;

/** Values with four decimals, and two classes that the first feature separates. */
function writeCsv(path: string, points: number): void {
  const names = Array.from({ length: FEATURES }, (_, j) => `x${j + 1}`);
  const pool = Array.from({ length: 9973 }, (_, k) => (10 * Math.sin(k)).toFixed(4));
  const row = (i: number) => {
    const others = names
      .slice(1)
      .map((_, j) => pool[(i * (2 * j + 3) + j * Math.floor(i / pool.length)) % pool.length]);
    return `${i % 2 ? '' : '-'}${20 + (i % 7)},${others},${i % 2 ? 'yes' : 'no'}`;
  };
  writeFileSync(path, [`${names},label`, ...Array.from({ length: points }, (_, i) => row(i))].join('\n'));
}

/** Of the pages' processes together. Only Linux tells their peak memory. */
async function usage(browser: Browser): Promise<{ seconds: number; bytes: number | null }> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  const peak = (id: number) => 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return {
    seconds: pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    bytes: existsSync('/proc') ? pages.reduce((sum, { id }) => sum + peak(id), 0) : null,
  };
}

async function measure(page: Page, path: string, points: number) {
  const browser = page.context().browser() as Browser;
  const chooser = page.waitForEvent('filechooser');
  for (const name of ['file', 'file.open']) await click(page, name);
  const picker = await chooser;

  const [before, started] = [await usage(browser), performance.now()];
  await picker.setFiles(path);
  const accept = page.locator('button[name=import]:enabled');
  await accept.waitFor({ timeout: 0 });
  const previewed = performance.now();
  await accept.press('Enter', { timeout: 0 });
  await page.waitForFunction((count) => document.querySelector('novikoff-playground')?.state.points === count, points, {
    timeout: 0,
  });
  const [ended, after] = [performance.now(), await usage(browser)];
  return {
    preview: (previewed - started) / 1000,
    total: (ended - started) / 1000,
    processor: after.seconds - before.seconds,
    bytes: after.bytes && before.bytes && after.bytes - before.bytes,
  };
}

export async function* importing() {
  const folder = mkdtempSync(join(tmpdir(), 'novikoff-'));
  const run = (points: number) => {
    const path = join(folder, 'points.csv');
    writeCsv(path, points);
    return inPage((page) => measure(page, path, points));
  };
  try {
    const [small, large] = [await run(100_000), await run(1_000_000)];
    const row = (what: string, key: keyof typeof small, write: (value: number) => string = figure) => {
      const [few, many] = [small[key], large[key]];
      return {
        measure: what,
        [shape(100_000, FEATURES)]: few ? write(few) : '–',
        [shape(1_000_000, FEATURES)]: many ? write(many) : '–',
        ratio: few && many ? figure(many / few) : '–',
      };
    };
    yield table('Importing a CSV file in Chromium', [
      row('to the preview, s', 'preview'),
      row('to the points in the scene, s', 'total'),
      row("the page's processor time, s", 'processor'),
      row("the page's peak memory, MB more", 'bytes', megabytes),
    ]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
