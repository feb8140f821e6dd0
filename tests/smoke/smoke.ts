// The steps that every other browser than Chromium is put through, whatever drives it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { needsXvfb } from '../../scripts/test-programs';
import { startHost } from '../browser/static-host';

export interface Browser {
  open(address: string): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  pressEnd(): Promise<void>;
  click(x: number, y: number): Promise<void>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

/** `desktop` is an environment in which a browser can open a window. */
export const test = base.extend<{ desktop: NodeJS.ProcessEnv }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  desktop: async ({}, use) => {
    if (!needsXvfb()) return use(process.env);
    const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24']);
    await use({ ...process.env, DISPLAY: `:${String(await once(xvfb.stdout, 'data')).trim()}` });
    xvfb.kill();
  },
});

const PLAYGROUND = "document.querySelector('novikoff-playground')";

/** The red, green and blue at a place in a screenshot, which the browser itself decodes. */
const colourAt = (png: string, x: number, y: number) => `(async () => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob('${png}'), (each) => each.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return [...context.getImageData(${x} * devicePixelRatio, ${y} * devicePixelRatio, 1, 1).data];
})()`;

export async function smokeTest(browser: Browser): Promise<void> {
  const host = await startHost({ '/course/': 'dist/site' });
  const ask = (member: string) => browser.evaluate(`${PLAYGROUND}.${member}`);
  const state = () => ask('state');
  const open = async () => {
    await browser.open(`${host.origin}/course/`);
    await browser.evaluate(`(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
    })()`);
    await browser.evaluate(
      `customElements.whenDefined('novikoff-playground').then(() => ${PLAYGROUND}.ready).then(() => {})`,
    );
  };
  try {
    await open();
    await browser.pressEnd();
    await expect.poll(state).toMatchObject({ mistakes: 7, w: [1, 1], b: -3, bound: 117 });
    const { x, y } = await ask('toClient(2, 3)');
    await browser.click(Math.round(x), Math.round(y));
    await expect.poll(state).toMatchObject({ points: 4, converged: true });

    // WebGL has really drawn the first point, in blue.
    const first = await ask('toClient(3, 3)');
    const png = await browser.screenshot();
    mkdirSync('build/screenshots', { recursive: true });
    writeFileSync(`build/screenshots/${test.info().project.name}.png`, png, 'base64');
    const [red, , blue] = await browser.evaluate(colourAt(png, first.x, first.y));
    expect(blue - red).toBeGreaterThan(100);

    // This learner is in the second part of the WebAssembly.
    await ask("configure({ algorithm: 'soft-svm' })");
    await ask('runToEnd()');
    await expect.poll(state).toMatchObject({ algorithm: 'soft-svm', converged: true });
    expect(await browser.evaluate('faults')).toEqual([]);

    await expect.poll(() => browser.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
    host.down = true;
    await browser.open(`${host.origin}/course/licences.html`);
    expect(await browser.evaluate('document.title')).toContain('Licences');
  } finally {
    host.close();
  }
}
