// The longest task of the main thread while a user works on data at the limits, from importing it onwards.
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { NovikoffPlayground, Settings } from '../../../web/element';
import { click, inPage } from '../page';
import { figure, shape, table, verdict } from '../report';
import { LONGEST_TASK, longestTask } from '../tasks';

export const LARGEST = [
  [1_000_000, 2],
  [100_000, 200],
  [2000, 10_000],
] as const;

/** How long the work that follows a click is watched, in ms. */
const WATCH = 2000;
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

type Step = (page: Page, file: string) => Promise<unknown>;

const clicking =
  (...names: string[]): Step =>
  async (page) => {
    for (const name of names) await click(page, name);
    await page.waitForTimeout(WATCH);
  };

const training =
  (...each: Partial<Settings>[]): Step =>
  async (page, file) => {
    for (const settings of each) {
      await page.locator('novikoff-playground').evaluate((element: NovikoffPlayground, chosen) => {
        element.configure(chosen);
        element.runToEnd();
      }, settings);
      await clicking()(page, file);
    }
  };
const learners = (...ids: Settings['algorithm'][]) => training(...ids.map((algorithm) => ({ algorithm })));

const accept = (page: Page) => page.locator('button[name=import]:enabled');

/** In turn, on one page. */
const STEPS: Record<string, Step> = {
  'reading the file': async (page, file) => {
    const chooser = page.waitForEvent('filechooser');
    for (const name of ['file', 'file.open']) await click(page, name);
    await (await chooser).setFiles(file);
    await accept(page).waitFor({ timeout: 0 });
  },
  'taking it in, and saving it': async (page) => {
    await accept(page).press('Enter', { timeout: 0 });
    await page.waitForFunction(() => Number(document.querySelector('novikoff-playground')?.state.points) > 1000, 0, {
      timeout: 0,
    });
    await page.waitForTimeout(2 * WATCH);
  },
  "flipping a point's class, and undo": async (page, file) => {
    await clicking('point.0.y')(page, file);
    await clicking('undo')(page, file);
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
  standardising: async (page, file) => {
    await training({ algorithm: 'perceptron' })(page, file);
    await clicking('scale', 'scale.standard')(page, file);
  },
  'holding points out': async (page, file) => {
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
    await clicking('tab.predict', 'split.share')(page, file);
  },
};

export async function largest(shapes: readonly (readonly [number, number])[] = LARGEST): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'novikoff-'));
  const rows = Object.keys(STEPS).map((work): Record<string, string> => ({ work }));
  const missed = new Set<number>();
  try {
    for (const [points, features] of shapes) {
      const file = join(folder, 'points.csv');
      writeCsv(file, points, features);
      await inPage(async (page) => {
        for (const [k, step] of Object.values(STEPS).entries()) {
          const { own, clock } = await longestTask(page, () => step(page, file));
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
