// With no graphics card, filling the canvas is much of what a test costs, and few tests look at it.
import { type BrowserContext, test } from '@playwright/test';

/** The details of a test that compares or reads the canvas's pixels. */
export const PIXELS = { tag: '@pixels' };

export const isPainted = () => !process.env.NOVIKOFF_UNPAINTED || test.info().tags.includes(PIXELS.tag);

/** Every frame is still laid out and sent to WebGL. Only the two calls that fill pixels do nothing. */
export async function withholdPaint(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    Object.assign(globalThis.WebGL2RenderingContext?.prototype ?? {}, { clear() {}, drawElements() {} });
  });
}
