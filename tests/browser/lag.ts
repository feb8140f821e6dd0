// A test that reads a result without waiting for it passes on an idle machine. With this lag, it fails on any.
import type { BrowserContext } from '@playwright/test';

/** In milliseconds. */
export const LAG = Number(process.env.NOVIKOFF_LAG ?? 0);

/** Delays what the page waits for: its next turn, and the reading of files and addresses. */
export async function addLag(context: BrowserContext, milliseconds: number): Promise<void> {
  await context.addInitScript((lag) => {
    const later = () => new Promise((resume) => setTimeout(resume, lag));
    const delay = (owner: object, name: string) => {
      const apply = (original: () => Promise<unknown>, self: unknown, args: unknown[]) =>
        Reflect.apply(original, self, args).finally(later);
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
    };
    for (const name of ['arrayBuffer', 'text']) for (const type of [Blob, Response]) delay(type.prototype, name);
    delay(WebAssembly, 'compile');

    MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
      apply: (post, port, args) => void later().then(() => Reflect.apply(post, port, args)),
    });
  }, milliseconds);
}
