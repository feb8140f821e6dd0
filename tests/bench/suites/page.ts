// Main-thread time in the real page, under a real pointer: a drag, a turn, and long runs and experiments.
import type { Page } from '@playwright/test';
import type { NovikoffPlayground } from '../../../web/element';
import { click, inPage, widgetNamed } from '../page';
import { figure, median, quantile, shape, table, verdict } from '../report';
import { LONGEST_TASK, longestTask, type TraceEvent, traced } from '../tasks';
import { largest } from './largest';

declare global {
  /** Each frame that followed a pointer event: their time together, and γ if both margins were solved by its end. */
  var frameLog: { ms: number; gamma: number | null }[];
}

/** A string, so that no helper of the TypeScript loader ends up in the page. */
const STOPWATCH = `
  let [events, moved] = [0, false];
  globalThis.frameLog = [];
  const timed = (callback, record) => function (...values) {
    const started = performance.now();
    callback.apply(this, values);
    record(performance.now() - started);
  };
  const request = globalThis.requestAnimationFrame;
  const listen = HTMLCanvasElement.prototype.addEventListener;
  globalThis.requestAnimationFrame = (callback) => request(timed(callback, (ms) => {
    if (moved) frameLog.push({ ms: ms + events, gamma: document.querySelector('novikoff-playground').state.gamma });
    [events, moved] = [0, false];
  }));
  HTMLCanvasElement.prototype.addEventListener = function (type, listener, options) {
    listen.call(this, type, timed(listener, (ms) => { events += ms; moved = true; }), options);
  };`;

const MOVES = 80;
/** What the 95th percentile of a drag's frames must be under, in ms, for so many points. */
const FRAME_GOALS = new Map([
  [10_000, 8],
  [100_000, 16],
]);
const elementOf = (page: Page) => page.locator('novikoff-playground');
const restartStopwatch = (page: Page) => page.evaluate(() => Object.assign(globalThis, { frameLog: [] }) && 0);

async function open(page: Page, scene: object): Promise<void> {
  await elementOf(page).evaluate((element: NovikoffPlayground, contents) => {
    element.setScene({ format: 'novikoff-scene', version: 6, ...contents });
  }, scene);
  await page.waitForFunction(() => document.querySelector('novikoff-playground')?.state.errors !== null, 0, {
    timeout: 0,
  });
}

/** The main thread's own time, in ms, for each move of the pointer and the frame after it. */
function processorTimes(events: TraceEvent[]): number[] {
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
  const circle = async () => {
    for (let move = 0; move < MOVES; move++)
      await page.mouse.move(start.x + radius * Math.cos(move / 5), start.y + radius * Math.sin(move / 5));
  };
  return processorTimes(await traced(page, ['devtools.timeline'], circle));
}

/** A point from the edge of the band goes round a small circle, so that the margins keep changing. */
async function drag(page: Page, points: number, algorithm: string, goal: number) {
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
    goal: `under ${goal} ms: ${verdict(quantile(own, 0.95) < goal)}`,
    'the same by the clock': `${figure(median(times))}, ${figure(quantile(times, 0.95))}`,
    'frames with both margins': `${gammas.length} of ${frames.length}`,
    'different γ': String(new Set(gammas).size),
  };
}

const moons = (points: number) => ({ recipe: { shape: 'moons', points, noise: 0.05 } });
const ORDERS = { preset: 'penguins', view: { laboratory: 'orders' } };
const RBF = { kernel: { type: 'rbf', gamma: 1 } };
const SOFT_RBF = { ...moons(10_000), settings: { algorithm: 'smo', C: 1, ...RBF } };
/** Each class is raised along a feature of its own, and they overlap. */
const TEN_CLASSES = {
  x: Array.from({ length: 20_000 }, (_, i) =>
    Array.from({ length: 16 }, (_, j) => Math.sin(i * i * (j + 1) + j) / 2 + Number(j === i % 10) / 2),
  ),
  y: Array.from({ length: 20_000 }, (_, i) => i % 10),
  classCount: 10,
};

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
  'repeated trials': [{ preset: 'target', view: { laboratory: 'repeat' } }, []],
  'error against the step': [{ preset: 'target', view: { laboratory: 'step-curves' } }, []],
  'cross-validation, 10,000 points': [{ ...SOFT_RBF, view: { laboratory: 'validate' } }, []],
  'tuning, 10,000 points': [{ ...SOFT_RBF, view: { laboratory: 'tune' } }, ['tune.run']],
  'ten classes by SMO, 20,000 × 16': [{ data: TEN_CLASSES, settings: SOFT_RBF.settings }, []],
  'ten classes at once, 20,000 × 16': [
    { data: TEN_CLASSES, settings: { algorithm: 'multiclass-perceptron' } },
    ['transport.end'],
  ],
  'voted, 100,000 points': [{ ...moons(100_000), settings: { algorithm: 'voted' } }, ['transport.end']],
  'Pegasos, 100,000 points': [{ ...moons(100_000), settings: { algorithm: 'pegasos' } }, ['transport.end']],
  'soft margin, 100,000 points': [{ ...moons(100_000), settings: { algorithm: 'soft-svm' } }, []],
};

async function longestTaskOf(page: Page, scene: object, clicks: string[]) {
  await open(page, scene);
  return longestTask(page, async () => {
    for (const name of clicks) await click(page, name);
    await page.waitForTimeout(4000);
  });
}

export async function drags(): Promise<string> {
  const rows = [];
  for (const [points, goal] of FRAME_GOALS) {
    for (const algorithm of ['svm', 'perceptron'])
      rows.push(await inPage((tab) => drag(tab, points, algorithm, goal), STOPWATCH));
  }
  return table('Dragging a point in Chromium', rows);
}

async function turns(): Promise<string> {
  const rows = [];
  for (const [picture, [kind, scene]] of Object.entries(PICTURES)) {
    const own = await inPage((tab) => turn(tab, kind, scene), STOPWATCH);
    rows.push({ picture, 'median ms': figure(median(own)), '95th percentile ms': figure(quantile(own, 0.95)) });
  }
  return table('Turning a picture of 2,000 points in Chromium', rows);
}

export async function longWork(): Promise<string> {
  const rows = [];
  for (const [work, [scene, clicks]] of Object.entries(LONG_WORK)) {
    const { own, clock } = await inPage((tab) => longestTaskOf(tab, scene, clicks));
    rows.push({
      work,
      'longest task in 4 s, ms': figure(own),
      'by the clock': figure(clock),
      [`under ${LONGEST_TASK} ms`]: verdict(own < LONGEST_TASK),
    });
  }
  return table('Long work in Chromium', rows);
}

export async function* page() {
  for (const measure of [drags, turns, longWork, largest]) yield await measure();
}
