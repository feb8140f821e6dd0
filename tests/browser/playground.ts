// Serves the built site from a sub-path, and drives the element with real input.
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import type { NovikoffPlayground } from '../../web/element';
import type { PlaygroundState, Widget } from '../../web/element/types';
import { addLag, LAG } from './lag';
import { isPainted, withholdPaint } from './painting';

export { expect };

const SUB_PATH = '/course/week-3/';
/** The items of the header's last menu, which is opened for them. */
const IN_MORE = ['theme', 'text.larger', 'text.smaller', 'help'];
type Place = [number, number];

export class Playground {
  constructor(
    readonly page: Page,
    private readonly selector = 'novikoff-playground',
  ) {}

  get element() {
    return this.page.locator(this.selector);
  }

  private read<Result, Argument>(
    question: (element: NovikoffPlayground, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Result> {
    return this.element.evaluate(question, argument);
  }

  state(): Promise<PlaygroundState> {
    return this.read((element) => element.state);
  }

  /** Lets the page draw what the last input changed. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    });
  }

  async expectState(expected: Partial<Record<keyof PlaygroundState, unknown>>): Promise<void> {
    await expect.poll(() => this.state()).toMatchObject(expected);
  }

  async widgets(): Promise<readonly Widget[]> {
    // As text, since Playwright is slow to pass hundreds of objects.
    return JSON.parse(await this.read((element) => JSON.stringify(element.widgets)));
  }

  find(name: string): Promise<Widget | undefined> {
    return this.read((element, wanted) => element.widgets.findLast((widget) => widget.name === wanted), name);
  }

  async text(name: string): Promise<string | undefined> {
    return (await this.find(name))?.text;
  }

  /** A string must be the whole text; `undefined` means that the widget is not there. */
  async expectText(name: string, expected: string | RegExp | undefined): Promise<void> {
    const text = expect.poll(() => this.text(name), { message: name });
    await (expected instanceof RegExp ? text.toEqual(expect.stringMatching(expected)) : text.toBe(expected));
  }

  /** A widget that is in view, once it has stopped moving. */
  async locate(name: string): Promise<Widget> {
    await this.settle();
    let found: Widget | undefined;
    const height = async () => {
      found = await this.find(name);
      return found?.height ?? 0;
    };
    await expect.poll(height, { message: `${name} is in view` }).toBeGreaterThan(0);
    return found as Widget;
  }

  /** `along` is how far across the widget, from 0 to 1. */
  async click(name: string, along = 0.5): Promise<void> {
    if (IN_MORE.includes(name) && !(await this.settle().then(() => this.find(name)))) await this.click('more');
    const { x, y, width, height } = await this.locate(name);
    await this.page.mouse.click(x + width * along, y + height / 2);
  }

  async hover(name: string): Promise<void> {
    const { x, y, width, height } = await this.locate(name);
    await this.page.mouse.move(x + width / 2, y + height / 2);
  }

  async choose(menu: string, option: string): Promise<void> {
    await this.click(menu);
    await this.click(`${menu}.${option}`);
  }

  async type(field: string, text: string, finish = 'Enter'): Promise<void> {
    await this.click(field);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press(finish);
  }

  async press(key: string, times = 1): Promise<void> {
    for (let i = 0; i < times; i++) await this.page.keyboard.press(key);
  }

  async toClient(place: Place): Promise<{ x: number; y: number }> {
    return this.element.evaluate((element: NovikoffPlayground, [x, y]) => element.toClient(x, y), place);
  }

  async moveTo(place: Place, steps = 1): Promise<void> {
    const { x, y } = await this.toClient(place);
    await this.page.mouse.move(x, y, { steps });
  }

  async clickAt(place: Place, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.settle();
    const { x, y } = await this.toClient(place);
    await this.page.mouse.click(x, y, { button });
  }

  async drag(from: Place, to: Place): Promise<void> {
    await this.settle();
    await this.moveTo(from);
    await this.page.mouse.down();
    await this.moveTo(to, 5);
    await this.page.mouse.up();
  }

  /** Drags ŵ to (w, b) in a flat weight space. The first few pixels of the way tell the picture's scale. */
  async dragWeights([w, b]: Place): Promise<void> {
    const { x, y, width, height } = await this.locate('space.handle');
    const [left, top] = [x + width / 2, y + height / 2];
    const moveBy = async (across: number, down: number) => {
      await this.page.mouse.move(left + across, top + down, { steps: 2 });
      await this.settle();
      return this.call('settled');
    };
    const start = await moveBy(0, 0);
    await this.page.mouse.down();
    const pixels = 40 / (start.b - (await moveBy(0, 40)).b);
    await moveBy((w - start.w[0]) * pixels, (start.b - b) * pixels);
    await this.page.mouse.up();
  }

  /** Calls one of the element's methods. */
  call(method: keyof NovikoffPlayground, ...args: unknown[]) {
    return this.element.evaluate((element, [name, values]) => element[name](...values), [method, args]);
  }

  async ready(): Promise<void> {
    await this.element.evaluate(async (element: NovikoffPlayground) => {
      await customElements.whenDefined('novikoff-playground');
      await element.ready;
    });
  }

  /** Picks a file through the File menu. */
  async pick(name: string, contents: string | Buffer, item = 'open'): Promise<void> {
    const chooser = this.page.waitForEvent('filechooser');
    await this.choose('file', item);
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  /** Presses a dialog's button, and waits for the dialog to close: until then it takes the clicks and keys. */
  async accept(button = 'Import'): Promise<void> {
    const dialog = this.element.getByRole('dialog');
    await dialog.getByRole('button', { name: button }).click();
    await dialog.waitFor({ state: 'detached' });
  }

  /** The text of the file that an item of the File menu saves. */
  async saved(item: string): Promise<string> {
    const download = this.page.waitForEvent('download');
    await this.choose('file', item);
    return readFileSync(await (await download).path(), 'utf8');
  }

  /** Kept under build/screenshots, to be looked at. */
  async screenshot(name: string): Promise<Buffer | undefined> {
    await this.settle();
    if (!isPainted()) return undefined;
    mkdirSync('build/screenshots', { recursive: true });
    return this.page.screenshot({ path: `build/screenshots/${name}.png` });
  }
}

export const test = base.extend<{ playground: Playground; layout: string }, { site: string }>({
  /** What the user has unfolded before. Empty for a first visit. */
  layout: ['settings=1 points=1 more=1 charts=1 weaker=1', { option: true }],

  context: async ({ context }, use) => {
    if (!isPainted()) await withholdPaint(context);
    if (LAG) await addLag(context, LAG);
    // The headless shell has a pointer that rests in the corner, and a playground would take it for a visitor's.
    await context.addInitScript(() => {
      addEventListener('pointerover', (event) => event.x === 0 && event.y === 0 && event.stopPropagation(), true);
    });
    await use(context);
  },

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const files = sirv('dist');
      const server = createServer((request, response) => {
        if (!request.url?.startsWith(SUB_PATH)) return response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length - 1);
        response.setHeader('Access-Control-Allow-Origin', '*');
        setTimeout(files, LAG, request, response);
      });
      await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}site/`);
      server.close();
    },
    { scope: 'worker' },
  ],

  playground: async ({ page, site, layout }, use) => {
    await page.context().addInitScript(
      ([key, value]) => {
        try {
          if (value) localStorage[key] ??= value;
        } catch {
          // A test may block the storage.
        }
      },
      [`novikoff.layout ${new URL(site).pathname}`, layout],
    );
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.ok() || faults.push(`${response.status()} ${response.url()}`));
    page.on('request', (request) => request.url().startsWith(site) || faults.push(`outside request ${request.url()}`));
    await page.goto(site);
    const playground = new Playground(page);
    await playground.ready();
    await use(playground);
    expect(faults).toEqual([]);
  },
});
