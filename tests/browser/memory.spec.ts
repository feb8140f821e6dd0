import type { Page } from '@playwright/test';
import type { NovikoffPlayground } from '../../web/element';
import { test } from './blog';
import { watchMemories } from './memories';
import { expect, Playground } from './playground';

const [EDITS, MOUNTS] = process.env.NOVIKOFF_LONG ? [10_000, 200] : [400, 12];
/** The compiler goes on adding code to the JavaScript heap for a while. */
const SCRIPT_SLACK = 300_000;

test.use({ viewport: { width: 700, height: 420 } });
if (process.env.NOVIKOFF_LONG) test.setTimeout(20 * 60_000);

async function pageMemory(page: Page) {
  const session = await page.context().newCDPSession(page);
  await page.requestGC();
  await page.requestGC();
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { bytes: usedSize, held: { nodes, jsEventListeners } };
}

/** Ten edits a round, by pointer and by method, each round ending where the last did. */
async function edit(element: NovikoffPlayground, rounds: number): Promise<number[]> {
  const canvas = element.shadowRoot?.querySelector('canvas');
  const send = (type: string, x: number, y: number) => {
    const at = element.toClient(x, y);
    canvas?.dispatchEvent(new PointerEvent(type, { pointerId: 1, pointerType: 'mouse', clientX: at.x, clientY: at.y }));
  };
  const stroke = (x: number, from: number, to: number) => {
    send('pointerdown', x, from);
    send('pointermove', x, to);
    send('pointerup', x, to);
  };
  const start = element.getPoints();
  const counts = new Set<number>();
  for (let round = 0; round < rounds; round++) {
    stroke(2, 3, 3);
    stroke(4, 2, 2);
    stroke(1, 1, 2);
    await element.undo();
    await element.configure({ algorithm: 'smo', kernel: { type: 'rbf' } });
    await element.configure({ algorithm: 'svm', kernel: { type: 'linear' } });
    await element.configure({ algorithm: 'dual' });
    counts.add((await element.runToEnd()).points);
    if (round % 5 === 0) await new Promise(requestAnimationFrame);
    await element.configure({ algorithm: 'perceptron', order: 'shuffled' });
    await element.configure({ order: 'cyclic' });
    await element.setPoints(start);
  }
  return [...counts];
}

test(`${EDITS} edits leave memory flat`, async ({ post, page }) => {
  await post('<novikoff-playground style="height: 400px" controls="none"></novikoff-playground>');
  const figure = new Playground(page);
  const after = async (edits: number) => {
    expect(await figure.element.evaluate(edit, edits / 10)).toEqual([5]);
    await figure.settle();
    const wasm = await figure.element.evaluate((element: NovikoffPlayground) => element.heapBytes);
    return { wasm, ...(await pageMemory(page)) };
  };
  const before = await after(700); // by then the history has its 500 steps
  const now = await after(EDITS);
  test.info().annotations.push({ type: 'memory', description: JSON.stringify({ before, now }) });
  expect(now.wasm - before.wasm, 'less than one small block a round').toBeLessThan(600);
  expect(now.bytes - before.bytes).toBeLessThan(SCRIPT_SLACK);
  expect(now.held).toEqual(before.held);
});

test(`${MOUNTS} mounts and removals leave memory flat`, async ({ post, page }) => {
  const alive = await watchMemories(page);
  await post('');
  const after = async (mounts: number) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const element = document.body.appendChild(document.createElement('novikoff-playground'));
        element.style.height = '300px';
        // Every third is removed before it has started.
        if (i % 3 < 2) await element.runToEnd();
        element.remove();
        await new Promise(requestAnimationFrame);
      }
    }, mounts);
    await expect.poll(alive).toEqual(Array(mounts).fill(false));
    await page.evaluate(() => window.memories.splice(0).length);
    return pageMemory(page);
  };
  const before = await after(15); // by then the compiler has added most of its code
  const now = await after(MOUNTS);
  test.info().annotations.push({ type: 'memory', description: JSON.stringify({ before, now }) });
  expect(now.bytes - before.bytes).toBeLessThan(SCRIPT_SLACK / 2);
  expect(now.held).toEqual(before.held);
});

test.describe('on a device with little memory', () => {
  const NOTICE = /^Memory ran out/;
  /** 38 MB of coordinates. */
  const setLargeData = (element: NovikoffPlayground) => {
    const y = Array.from({ length: 600_000 }, (_, i) => (i % 2 ? 1 : -1));
    const x = new Float64Array(8 * y.length).map((_, i) => Math.sin(i));
    return element.setPoints({ x, y, features: 8 }).then(
      () => 'accepted',
      ({ name, code }) => `${name} ${code}`,
    );
  };
  const limitTo = (page: Page, megabytes: number) =>
    page.evaluate((most) => {
      window.grow ??= WebAssembly.Memory.prototype.grow;
      WebAssembly.Memory.prototype.grow = function (pages) {
        if (this.buffer.byteLength + pages * 65_536 > most * 2 ** 20) throw new RangeError('No more memory.');
        return window.grow.call(this, pages);
      };
    }, megabytes);

  test('a change that is too large is refused with a typed error, and the scene stays', async ({ post, page }) => {
    await post('<novikoff-playground style="height: 400px" preset="li-hang-exercise-7-2"></novikoff-playground>');
    const figure = new Playground(page);
    // With the first the points do not fit. With the second they do, but not what is worked out from them.
    for (const megabytes of [32, 64]) {
      await limitTo(page, megabytes);
      expect(await figure.element.evaluate(setLargeData)).toBe('NovikoffError limit');
      await figure.ready();
      await figure.expectText('notice', NOTICE);
      await figure.call('rewind');
      await figure.click('transport.step');
      await figure.expectState({ points: 5, step: 1, bound: 123.5 });
    }
  });

  test('saved work that no longer fits gives the first example, and not a dead page', async ({ page, site }) => {
    await page.goto(site);
    const playground = new Playground(page);
    await playground.ready();
    await page.evaluate(() => {
      const element = document.querySelector('novikoff-playground');
      const y = Array.from({ length: 5000 }, (_, i) => (i % 2 ? 1 : -1));
      return element.setPoints({ x: y.map((label) => new Float64Array(400).fill(label)), y });
    });
    await page.addInitScript(() => {
      WebAssembly.Memory.prototype.grow = () => {
        throw new RangeError('No more memory.');
      };
    });
    await page.reload();
    await playground.ready();
    await playground.expectState({ preset: 'li-hang-2-1', busy: false });
    await playground.expectText('notice', NOTICE);
    await playground.call('runToEnd');
    await playground.expectState({ mistakes: 7, bound: 117 });
  });
});
