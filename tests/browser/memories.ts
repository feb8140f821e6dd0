// Watches each WebAssembly memory that a page makes.
import type { Page } from '@playwright/test';

/** Call before the page opens. Gives a function that collects the garbage, and tells which memories are still alive. */
export async function watchMemories(page: Page): Promise<() => Promise<boolean[]>> {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    window.memories = [];
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      const memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
      window.memories.push(new WeakRef(memory));
      return instance;
    };
  });
  return async () => {
    await page.requestGC();
    return page.evaluate(() => window.memories.map((memory) => memory.deref() !== undefined));
  };
}
