// Main-thread time in the real page, under a real pointer: a drag, a turn, and long runs and experiments.
import type { Browser, Page } from '@playwright/test';
import type { NovikoffPlayground } from '../../../web/element';
import { click, inPage, widgetNamed } from '../page';
import { figure, median, quantile, shape, table } from '../report';

declare global {
  /** Each frame that followed a pointer event: their time together, and γ if both margins were solved by its end. */
  var frameLog: { ms: number; gamma: number | null }[];
  var longestTask: number;
}

/** A string, so that no helper of the TypeScript loader ends up in the page. */
const STOPWATCH = `
  let [events, moved] = [0, false];
  Object.assign(globalThis, { frameLog: [], longestTask: 0 });
  const timed = (callback, record) => function (...values) {
    const started = performance.now();
    callback.apply(this, values);
    const ms = performance.now() - started;
    longestTask = Math.max(longestTask, ms);
    record?.(ms);
  };
  const { requestAnimationFrame: request, setTimeout: later } = globalThis;
  const listen = HTMLCanvasElement.prototype.addEventListener;
  globalThis.setTimeout = (callback, delay) => later(timed(callback), delay);
  globalThis.requestAnimationFrame = (callback) => request(timed(callback, (ms) => {
    if (moved) frameLog.push({ ms: ms + events, gamma: document.querySelector('novikoff-playground').state.gamma });
    [events, moved] = [0, false];
  }));
  HTMLCanvasElement.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, timed(listener, (ms) => { events += ms; moved = true; }), options);
  };`;

const MOVES = 80;
const elementOf = (page: Page) => page.locator('novikoff-playground');
const restartStopwatch = (page: Page) =>
  page.evaluate(() => Object.assign(globalThis, { frameLog: [], longestTask: 0 }) && 0);

async function open(page: Page, scene: object): Promise<void> {
  await elementOf(page).evaluate((element: NovikoffPlayground, contents) => {
    element.setScene({ format: 'novikoff-scene', version: 3, ...contents });
  }, scene);
  await page.waitForFunction(() => document.querySelector('novikoff-playground')?.state.b !== null, 0, { timeout: 0 });
}

/** The main thread's own time, in ms, for each move of the pointer and the frame after it. */
function processorTimes(trace: Buffer): number[] {
  type Event = { name: string; ts: number; tdur?: number; args: { data?: { type?: string } } };
  const events: Event[] = JSON.parse(trace.toString()).traceEvents;
  const times: number[] = [];
  let move: number | undefined;
  for (const { name, tdur = 0, args } of events.sort((a, b) => a.ts - b.ts)) {
    if (name === 'EventDispatch' && args.data?.type === 'pointermove') move = (move ?? 0) + tdur;
    if (name !== 'FireAnimationFrame' || move === undefined) continue;
    times.push((move + tdur) / 1000);
    move = undefined;
  }
  return times;
}

/** Drags round a circle of so many pixels, and gives `processorTimes`. */
async function timedDrag(page: Page, start: { x: number; y: number }, radius: number): Promise<number[]> {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await restartStopwatch(page);
  const browser = page.context().browser() as Browser;
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (let move = 0; move < MOVES; move++) {
    await page.mouse.move(start.x + radius * Math.cos(move / 5), start.y + radius * Math.sin(move / 5));
  }
  return processorTimes(await browser.stopTracing());
}

/** A point from the edge of the band goes round a small circle, so that the margins keep changing. */
async function drag(page: Page, points: number, algorithm: string) {
  await open(page, { recipe: { shape: 'two-sides', points, margin: 0.5 }, settings: { algorithm } });
  const start = await elementOf(page).evaluate(async (element: NovikoffPlayground) => {
    await element.settled();
    const [x = 0, y = 0] = element.getPoints().x[0] ?? [];
    return element.toClient(x, y);
  });
  const own = await timedDrag(page, start, 12);
  const frames = await page.evaluate(() => frameLog);
  const gammas = frames.flatMap(({ gamma }) => gamma ?? []);
  const times = frames.map(({ ms }) => ms);
  return {
    points: shape(points, 2),
    algorithm,
    'median ms': figure(median(own)),
    '95th percentile ms': figure(quantile(own, 0.95)),
    'the same by the clock': `${figure(median(times))}, ${figure(quantile(times, 0.95))}`,
    'frames with both margins': `${gammas.length} of ${frames.length}`,
    'different γ': String(new Set(gammas).size),
  };
}

const moons = (points: number) => ({ recipe: { shape: 'moons', points, noise: 0.05 } });
const ORDERS = { preset: 'penguins', view: { laboratory: 'orders' } };
const RBF = { kernel: { type: 'rbf', gamma: 1 } };

const TWO_SIDES = { recipe: { shape: 'two-sides', points: 2000, margin: 0.5 } };
const CIRCLES = { recipe: { shape: 'circles', points: 2000 } };
const PICTURES: Record<string, [string, object]> = {
  'lifted space': ['lifted', TWO_SIDES],
  'weight space': ['weights', TWO_SIDES],
  'feature space': ['features', { ...CIRCLES, settings: { algorithm: 'svm', featureMap: 'x1, x2, x1^2 + x2^2' } }],
  "an RBF kernel's surface": ['features', { ...CIRCLES, settings: { algorithm: 'smo', ...RBF } }],
};

/** The plot stands beside the picture, and is drawn in each frame too. */
async function turn(page: Page, kind: string, scene: object): Promise<number[]> {
  await open(page, { ...scene, position: 'end', view: { space: { kind } } });
  await elementOf(page).evaluate((element: NovikoffPlayground) => element.settled());
  await page.waitForTimeout(1000);
  const { x, y, width, height } = await widgetNamed(page, 'space');
  return timedDrag(page, { x: x + width / 4, y: y + height / 4 }, 60);
}

/** The scene, and what is clicked in it. */
const LONG_WORK: Record<string, [object, string[]]> = {
  'millions of mistakes': [{ preset: 'long-run' }, ['transport.end']],
  'breast cancer, with both rescalings': [{ preset: 'breast-cancer', view: { laboratory: 'rescale' } }, []],
  'pocket, 100,000 points': [{ ...moons(100_000), settings: { algorithm: 'pocket' } }, ['transport.end']],
  'SMO with RBF, 10,000 points': [{ ...moons(10_000), settings: { algorithm: 'smo', ...RBF } }, ['transport.end']],
  'dual with RBF, 2,000 points': [{ ...moons(2000), settings: { algorithm: 'dual', ...RBF } }, ['transport.end']],
  shuffles: [ORDERS, ['lab.shuffles.run']],
  'every order, then the beam search': [ORDERS, ['lab.orders.run']],
  'a sweep': [{ preset: 'li-hang-2-1' }, ['lab.open', 'lab.tab.sweeps']],
};

async function longestTaskOf(page: Page, scene: object, clicks: string[]): Promise<number> {
  await open(page, scene);
  await restartStopwatch(page);
  for (const name of clicks) await click(page, name);
  await page.waitForTimeout(4000);
  return page.evaluate(() => longestTask);
}

export async function* page() {
  const drags = [];
  for (const points of [10_000, 100_000]) {
    for (const algorithm of ['svm', 'perceptron'])
      drags.push(await inPage((tab) => drag(tab, points, algorithm), STOPWATCH));
  }
  yield table('Dragging a point in Chromium', drags);

  const turns = [];
  for (const [picture, [kind, scene]] of Object.entries(PICTURES)) {
    const own = await inPage((tab) => turn(tab, kind, scene), STOPWATCH);
    turns.push({ picture, 'median ms': figure(median(own)), '95th percentile ms': figure(quantile(own, 0.95)) });
  }
  yield table('Turning a picture of 2,000 points in Chromium', turns);

  const tasks = [];
  for (const [work, [scene, clicks]] of Object.entries(LONG_WORK)) {
    const longest = await inPage((tab) => longestTaskOf(tab, scene, clicks), STOPWATCH);
    tasks.push({ work, 'longest task in 4 s, ms': figure(longest) });
  }
  yield table('Long work in Chromium', tasks);
}
