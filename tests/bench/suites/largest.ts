// The longest task of the main thread while a user works on data at the limits, from importing it onwards.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { NovikoffPlayground, Settings } from '../../../web/element';
import { click, inPage, widgetNamed } from '../page';
import { figure, shape, table, verdict } from '../report';
import { LONGEST_TASK, longestTask } from '../tasks';

export const LARGEST = [
  [1_000_000, 2],
  [100_000, 200],
  [2000, 10_000],
] as const;

/** How long the work that follows a click is watched, in ms. */
const WATCH = 2000;
const ELEMENT = `document.querySelector('novikoff-playground')`;
const WAIT = 10_000;
const UNFOLDED = `localStorage['novikoff.layout'] = 'settings=1 points=1 more=1 charts=1'`;

/** Seeded whole numbers below 1,000, and two classes with a gap between them along the first two features. */
function writeCsv(path: string, points: number, features: number): void {
  const file = openSync(path, 'w');
  let state = 1;
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 1000;
  };
  let lines = [`${Array.from({ length: features }, (_, j) => `x${j + 1}`)},label\n`];
  for (let written = 0; written < points; ) {
    const x = Array.from({ length: features }, draw);
    const [first = 0, second = 0] = x;
    if (Math.abs(first + second - 1000) < 20) continue;
    lines.push(`${x},${first + second > 1000 ? 'yes' : 'no'}\n`);
    if (++written < points && lines.length * features < 100_000) continue;
    writeSync(file, lines.join(''));
    lines = [];
  }
  closeSync(file);
}

/** A file of the largest data, and one of half as many points. */
type Files = Record<'whole' | 'half', string>;
/** What comes `before` it is not measured. */
type Step = ((page: Page, files: Files) => Promise<unknown>) & { before?: (page: Page) => Promise<unknown> };

const clicking =
  (...names: string[]): Step =>
  async (page) => {
    for (const name of names) await click(page, name);
    await page.waitForTimeout(WATCH);
  };

const training =
  (...each: Partial<Settings>[]): Step =>
  async (page, files) => {
    for (const settings of each) {
      await page.locator('novikoff-playground').evaluate((element: NovikoffPlayground, chosen) => {
        element.configure(chosen);
        element.runToEnd();
      }, settings);
      await clicking()(page, files);
    }
  };
const learners = (...ids: Settings['algorithm'][]) => training(...ids.map((algorithm) => ({ algorithm })));

const accept = (page: Page) => page.locator('button[name=import]:enabled');

async function choose(page: Page, file: string, ...clicks: string[]): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  for (const name of clicks) await click(page, name);
  await (await chooser).setFiles(file);
}

/** Calls one of the element's methods, and watches until a while after something is true of it. */
const scripting =
  (call: string, done: string): Step =>
  async (page) => {
    await page.evaluate(`void ${ELEMENT}.${call}`);
    await page.waitForFunction(`${ELEMENT}.${done}`, 0, { timeout: 0, polling: 200 });
    await page.waitForTimeout(WATCH);
  };

const dialogCloses = async (page: Page) => {
  await page.locator('dialog').waitFor({ state: 'detached', timeout: 0 });
  await page.waitForTimeout(WATCH);
};

/** Half as many points as the scene has, as plain rows. The garbage collector is given time to move them. */
async function makeRows(page: Page): Promise<void> {
  await page.evaluate(`{
    const { points, features } = ${ELEMENT}.state;
    const row = (i) => Array.from({ length: features }, (_, j) => (i * 7919 + j * j * (i % 97 + 1)) % 1000);
    const x = Array.from({ length: Math.floor(points / 2) }, (_, i) => row(i));
    globalThis.scripted = { x, y: x.map(([first]) => (first > 500 ? 1 : -1)) };
    undefined;
  }`);
  await page.waitForTimeout(WATCH);
}

/** In turn, on one page. */
const STEPS: Record<string, Step> = {
  'reading the file': async (page, { whole }) => {
    await choose(page, whole, 'file', 'file.open');
    await accept(page).waitFor({ timeout: 0 });
  },
  'taking it in, and saving it': async (page) => {
    await accept(page).press('Enter', { timeout: 0 });
    await page.waitForFunction(() => Number(document.querySelector('novikoff-playground')?.state.points) > 1000, 0, {
      timeout: 0,
    });
    await page.waitForTimeout(2 * WATCH);
  },
  "flipping a point's class, and undo": async (page, files) => {
    await clicking('point.0.y')(page, files);
    await clicking('undo')(page, files);
  },
  'the four perceptrons': learners('perceptron', 'dual', 'pocket', 'averaged'),
  'the other online learners': learners(
    'voted',
    'margin-perceptron',
    'passive-aggressive',
    'pegasos',
    'adaline',
    'multiclass-perceptron',
  ),
  'the linear SVMs': learners('svm', 'soft-svm'),
  'SMO, linear and RBF': training({ algorithm: 'smo' }, { kernel: { type: 'rbf', gamma: 1e-6 } } as Partial<Settings>),
  standardising: async (page, files) => {
    await training({ algorithm: 'perceptron' })(page, files);
    await clicking('scale', 'scale.standard')(page, files);
  },
  'holding points out': async (page, files) => {
    // While the run goes on, the tabs move under the pointer.
    await page.locator('novikoff-playground').evaluate((element: NovikoffPlayground) => void element.rewind());
    await page
      .waitForFunction(
        () => {
          const { step, errors } = document.querySelector('novikoff-playground')?.state ?? {};
          return step === 0 && errors !== null;
        },
        0,
        { timeout: WAIT },
      )
      .catch(() => {}); // a run that has not begun moves nothing
    await clicking('tab.predict', 'split.share')(page, files);
  },
  'a press and a key while an edit waits': async (page) => {
    await click(page, 'point.0.y');
    await page.mouse.down();
    await page.mouse.up();
    await page.keyboard.press('Control+z');
    await page.waitForTimeout(3 * WATCH);
  },
  'the eraser': async (page) => {
    await click(page, 'tool.erase');
    const { x, y, width, height } = await widgetNamed(page, 'plot');
    await page.mouse.move(x + 0.4 * width, y + 0.5 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.6 * width, y + 0.5 * height, { steps: 20 });
    await page.mouse.up();
    await page.waitForTimeout(3 * WATCH);
  },
  "a script's configure": scripting(`configure({ scale: 'range' })`, `getSettings().scale === 'range'`),
  "a script's setPoints": Object.assign(scripting('setPoints(scripted)', 'state.points === scripted.y.length'), {
    before: makeRows,
  }),
  "a script's setScene": scripting(
    `setScene({ format: 'novikoff-scene', version: 6, data: scripted, names: { classes: { positive: 'yes', negative: 'no' } }, settings: { algorithm: 'pocket' } })`,
    `state.algorithm === 'pocket'`,
  ),
  'a test file of half the points': async (page, { half }) => {
    await choose(page, half, 'lab.open', 'lab.section.judging', 'test.open');
    await page.locator('button[name=keep]:enabled').press('Enter', { timeout: 0 });
    await dialogCloses(page);
  },
  'opening saved work': async (page) => {
    for (const name of ['file', 'file.recent']) await click(page, name);
    await page.locator('button[name^=open-]').last().press('Enter', { timeout: 0 });
    await dialogCloses(page);
  },
};

export async function largest(shapes: readonly (readonly [number, number])[] = LARGEST): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'novikoff-'));
  const rows = Object.keys(STEPS).map((work): Record<string, string> => ({ work }));
  const missed = new Set<number>();
  try {
    for (const [points, features] of shapes) {
      const files = { whole: join(folder, 'whole.csv'), half: join(folder, 'half.csv') };
      writeCsv(files.whole, points, features);
      writeCsv(files.half, points / 2, features);
      await inPage(async (page) => {
        for (const [k, step] of Object.values(STEPS).entries()) {
          await step.before?.(page);
          const { own, clock } = await longestTask(page, () => step(page, files));
          Object.assign(rows[k] ?? {}, { [shape(points, features)]: `${figure(own)} (${figure(clock)})` });
          if (own >= LONGEST_TASK) missed.add(k);
        }
      }, UNFOLDED);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const judged = rows.map((row, k) => ({ ...row, [`under ${LONGEST_TASK} ms`]: verdict(!missed.has(k)) }));
  return table('Long work on the largest data: the longest task in ms (and by the clock)', judged);
}
