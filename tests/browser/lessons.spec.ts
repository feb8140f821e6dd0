import type { Page } from '@playwright/test';
import { filesUnder } from '../../scripts/shell';
import { FIGURES, type Figure, LESSONS, type Lesson } from '../../web/lessons/figures';
import { quoted } from '../package/lessons/text';
import { axe } from './axe';
import { test as base, expect, Playground } from './playground';

class Challenge extends Playground {
  /** Which goals are ticked, such as "10" for the first of two. */
  async expectGoals(expected: string): Promise<void> {
    await this.call('settled');
    const ticks = this.page.locator('.tick');
    const met = () => ticks.evaluateAll((all) => all.map((tick) => Number(tick.matches('.met'))).join(''));
    await expect.poll(met).toBe(expected);
    await expect(this.page.locator('.challenge.solved')).toHaveCount(expected.includes('0') ? 0 : 1);
  }

  async setLine(...values: number[]): Promise<void> {
    const fields = this.page.locator('.challenge [type=number]');
    for (const [i, value] of values.entries()) await fields.nth(i).fill(`${value}`);
  }

  async visit(lesson: 'update' | 'dual', numbers: number[]): Promise<void> {
    for (const [done, number] of numbers.entries()) {
      await this.clickAt(place(FIGURES[lesson].challenge.points.x[number - 1]));
      await this.expectState({ mistakes: done + 1 });
    }
  }

  async undo(): Promise<void> {
    await this.page.locator('.challenge [name=undo]').click();
  }

  async startAgain(): Promise<void> {
    await this.page.locator('.challenge [type=reset]').click();
  }
}

const place = ([x, y]: number[]): [number, number] => [x, y];

/** Each starts unsolved, meets a wrong answer, and then follows the answer that the lesson prints. */
const SOLUTIONS: Record<Lesson, (challenge: Challenge, told: (name: string) => number[]) => Promise<void>> = {
  async plane(challenge, told) {
    await challenge.expectGoals('00');
    // The figure has no control that trains, so no key does.
    await challenge.click('plot');
    await challenge.press('End');
    await challenge.expectGoals('00');
    await challenge.setLine(0, 0, 1);
    await challenge.expectGoals('10');
    await challenge.press('Tab');
    await challenge.page.locator('.challenge [type=number]').last().fill('-1');
    await challenge.expectGoals('01');
    await challenge.undo();
    await challenge.expectGoals('10');
    await challenge.setLine(0, 0, 0);
    await challenge.expectGoals('00');
    await challenge.setLine(...told('answer.w'), ...told('answer.b'));
  },
  async update(challenge, told) {
    await challenge.expectGoals('01');
    await challenge.visit('update', [5, 3, 5, 3, 4, 2, 4]);
    await challenge.expectGoals('10');
    await challenge.startAgain();
    await challenge.expectGoals('01');
    await challenge.visit('update', told('picks'));
  },
  async weights(challenge, told) {
    await challenge.expectGoals('00');
    await challenge.dragWeights([1, -1.5]);
    await challenge.expectGoals('10');
    await challenge.dragWeights(place(told('start')));
  },
  async novikoff(challenge, told) {
    await challenge.expectGoals('001');
    await challenge.clickAt([2, 0]);
    await expect(challenge.page.locator('.why')).toHaveText(['No point has moved yet.', 'It is 117 now.', '']);
    await challenge.drag([1, 1], [2.6, 2.6]);
    await challenge.expectGoals('110');
    await challenge.press('Control+z');
    await challenge.expectGoals('001');
    for (let i = 0; i < 4; i++) await challenge.click('zoom.out');
    await challenge.drag([4, 3], place(told('moved')));
  },
  async dual(challenge, told) {
    await challenge.expectGoals('00');
    await challenge.visit('dual', [2, 3, 3]);
    await challenge.expectGoals('10');
    await challenge.startAgain();
    await challenge.expectGoals('00');
    await challenge.visit('dual', told('picks'));
  },
  async margins(challenge, told) {
    await challenge.expectGoals('00');
    await challenge.setLine(1, 2, -6.5);
    await challenge.expectGoals('10');
    await expect(challenge.page.locator('[data-readout]')).toHaveText(['2.5', '1.118']);
    await challenge.setLine(...told('answer.w'), ...told('answer.b'));
  },
  async lagrangian(challenge, told) {
    await challenge.expectGoals('000');
    await challenge.drag([4, 3], [4, 1]);
    await challenge.expectGoals('110');
    await challenge.drag([4, 1], place(told('moved')));
  },
  async support(challenge, told) {
    const erase = async (...places: number[][]) => {
      await challenge.click('tool.erase');
      for (const each of places) await challenge.clickAt(place(each));
    };
    await challenge.expectGoals('00');
    await erase([0, 5], [3, 4]);
    await challenge.expectGoals('10');
    await challenge.startAgain();
    await challenge.expectGoals('00');
    await erase(told('removed.0'), told('removed.1'));
  },
  async kernels(challenge, told) {
    await challenge.expectText('plot.caption', 'w 几乎为 0：每个点的得分都约为 b = −1');
    await challenge.expectGoals('00');
    await challenge.choose('kernel', 'polynomial');
    await challenge.expectGoals('10');
    await challenge.type('penalty', `${told('answer.C')}`);
  },
  async overlap(challenge, told) {
    await challenge.expectGoals('101');
    await challenge.choose('algorithm', 'averaged');
    await challenge.expectGoals('011');
    await challenge.choose('algorithm', 'margin-perceptron');
    await challenge.type('threshold', `${told('near.threshold')}`);
    await challenge.expectGoals('110');
    await challenge.type('threshold', `${told('answer.threshold')}`);
  },
  async tuning(challenge, told) {
    const take = async (name: string) => {
      await challenge.type('penalty', `${told(`${name}.C`)}`);
      await challenge.type('kernel.width', `${told(`${name}.sigma`)}`);
    };
    await challenge.expectGoals('00');
    await challenge.click('lab.tab.tune');
    await challenge.choose('scale', 'standard');
    await take('near');
    await expect(challenge.page.locator('.why').first()).toContainText('not known yet');
    await challenge.click('lab.tab.validate');
    await challenge.expectGoals('10');
    await take('answer');
  },
};

/** Each does what the caption of its lesson's first figure says to. */
const CAPTIONS: Record<Lesson, (figure: Playground) => Promise<void>> = {
  async plane(figure) {
    await figure.page
      .locator('figure [type=range]')
      .last()
      .click({ position: { x: 1, y: 20 } });
    await figure.expectState({ b: -10 });
    await expect(figure.page.locator('figure [data-readout]')).toHaveText(['2', '7']);
  },
  async update(figure) {
    await figure.click('transport.step');
    await figure.expectState({ w: [3, 3], b: 1 });
  },
  async weights(figure) {
    await figure.dragWeights([1, -3]);
    await expect(figure.page.locator('figure').first().locator('[data-readout]')).toHaveText(['0', '0']);
  },
  async novikoff(figure) {
    await figure.drag([1, 1], [2, 2]);
    expect((await figure.call('settled')).bound).toBeGreaterThan(600);
  },
  async dual(figure) {
    await figure.click('transport.end');
    await figure.expectState({ supportVectors: [0, 2] });
  },
  async margins(figure) {
    await figure.type('margins.scale', '2');
    await figure.expectText('margins.functional', '2');
    await figure.click('margins.hand');
    await figure.hover('plot.handle.0');
    const before = await figure.text('margins.geometric');
    await figure.page.mouse.down();
    await figure.moveTo([1, 3], 3);
    await figure.page.mouse.up();
    await expect.poll(() => figure.text('margins.geometric')).not.toBe(before);
  },
  async lagrangian(figure) {
    await figure.drag([4, 3], [4, 1]);
    await figure.expectState({ converged: true, supportVectors: [0, 1, 2] });
  },
  async support(figure) {
    await figure.drag([2, 1], [3, 1]);
    expect((await figure.call('getPoints')).x[3][0]).toBeCloseTo(3, 1);
    await figure.expectState({ w: [-1, 2], b: -2 });
  },
  async kernels(figure) {
    await figure.type('penalty', '0.1');
    await expect.poll(async () => 1 / Math.hypot(...((await figure.state()).w ?? []))).toBeCloseTo(2, 3);
  },
  async overlap(figure) {
    const [steps] = [quoted('overlap', 'run.steps')].flat();
    await figure.expectState({ mistakes: steps });
    const end = await figure.state();
    await figure.click('transport.back');
    await figure.click('transport.back');
    await expect.poll(async () => (await figure.state()).w).not.toEqual(end.w);
  },
  async tuning(figure) {
    const accuracy = (name: string) => new RegExp(`^${quoted('tuning', name)}%`);
    await figure.expectText('accuracy.test', accuracy('raw.test'));
    await figure.choose('scale', 'standard');
    await figure.expectText('accuracy.test', accuracy('scaled.test'));
  },
};

/** Fails on any error, missing file or outside request. */
const test = base.extend({
  page: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => request.url().startsWith(site) || faults.push(`outside request ${request.url()}`));
    await use(page);
    expect(faults).toEqual([]);
  },
});

const figuresReady = (page: Page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('novikoff-playground');
    return Promise.all([...document.querySelectorAll('novikoff-playground')].map((element) => element.settled()));
  });

const IN_CHINESE: Lesson[] = ['update', 'weights', 'dual', 'lagrangian', 'kernels'];

for (const lesson of LESSONS) {
  const language = IN_CHINESE.includes(lesson) ? 'zh' : 'en';
  test(`${language}/${lesson}: the figures work, and the challenge can be failed and met`, async ({ page, site }) => {
    await page.goto(`${site}lessons/${language}/${lesson}.html`);
    const figures = Object.values(FIGURES[lesson]).map(({ points, scene }: Figure) =>
      scene?.preset ? { preset: scene.preset } : { points: points?.y.length ?? scene?.recipe?.points },
    );
    expect(await figuresReady(page)).toMatchObject(figures);
    const first = new Playground(page, 'figure novikoff-playground >> nth=0');
    await first.element.scrollIntoViewIfNeeded();
    await CAPTIONS[lesson](first);

    await page.locator('.challenge').scrollIntoViewIfNeeded();
    const challenge = new Challenge(page, '.challenge novikoff-playground');
    await SOLUTIONS[lesson](challenge, (name) => quoted(lesson, name));
    await challenge.expectGoals('1'.repeat(await page.locator('.tick').count()));
    await challenge.screenshot(`lesson-${lesson}`);

    await page.goto(`${site}lessons/${language}/index.html`);
    await expect(page.locator('.badge:visible')).toHaveAttribute('data-solved', lesson);
    await page.goBack();
    await expect(page.locator('.challenge.solved')).toHaveCount(1);
  });
}

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the language follows the browser until it is switched, and the address overrides both', async ({
    page,
    site,
  }) => {
    await page.goto(`${site}lessons/`);
    // The switch is clicked while the lesson's script is still on its way.
    await page.getByRole('link', { name: 'English' }).waitFor();
    await page.waitForLoadState();
    await page.route('**/assets/lesson*.js', () => {}, { times: 1 });
    await page.getByRole('link', { name: '感知机的更新' }).click();
    await page.getByRole('link', { name: 'English' }).click();
    await expect(page).toHaveURL(`${site}lessons/en/update.html`);
    const key = `novikoff.language ${new URL(site).pathname}`;
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe('en');
    await page.locator('[rel=next]').click();
    await expect(page).toHaveURL(`${site}lessons/en/weights.html`);
    for (const [query, language] of Object.entries({ '': 'en', '?lang=zh': 'zh', '?lang=../..': 'en' })) {
      await page.goto(`${site}lessons/${query}`);
      await expect(page).toHaveURL(`${site}lessons/${language}/index.html`);
    }
  });
});

test("a lesson's link to the playground keeps its language, until another is chosen", async ({ page, site }) => {
  await page.goto(`${site}lessons/zh/index.html`);
  await page.getByRole('link', { name: '演练场' }).click();
  const playground = new Playground(page);
  await playground.ready();
  await playground.expectText('step.title', '第一步之前');
  await playground.click('language');
  await playground.expectText('step.title', 'Before the first step');
  await page.reload();
  await playground.ready();
  await playground.expectText('step.title', 'Before the first step');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('C stays within its figures, with any kernel', async ({ page, site }) => {
    await page.goto(`${site}lessons/en/kernels.html`);
    for (const figure of [0, -1].map((n) => new Playground(page, `novikoff-playground >> nth=${n}`))) {
      await figure.element.scrollIntoViewIfNeeded();
      for (const type of ['linear', 'polynomial', 'rbf']) {
        await figure.call('configure', { kernel: { type } });
        await expect.poll(async () => (await figure.find('penalty'))?.height, { message: type }).toBeGreaterThan(29);
      }
    }
  });

  for (const colorScheme of ['light', 'dark'] as const) {
    // Between them, the two themes cover every page.
    const pages = filesUnder(['dist/site'], /\.html$/)
      .map((path) => path.replace('dist/site/', ''))
      .filter((path) => !path.startsWith(colorScheme === 'light' ? 'lessons/zh' : 'lessons/en'))
      .filter((path) => path !== 'lessons/index.html');

    test(`${colorScheme}: nothing is too wide, and axe finds no serious fault`, async ({ page, site }) => {
      await page.emulateMedia({ colorScheme });
      for (const path of pages) {
        await page.goto(site + path);
        if (await page.locator('novikoff-playground').count()) await figuresReady(page);
        const tooWide = await page.evaluate(async () => {
          for (const details of document.querySelectorAll('details')) details.open = true;
          await document.fonts.ready;
          const boxes = [...document.querySelectorAll('html, .katex-block, main > *')];
          return boxes
            .filter((box) => box.scrollWidth > box.clientWidth + 2)
            .map((box) => box.textContent?.slice(0, 60));
        });
        expect.soft(tooWide, path).toEqual([]);
        // KaTeX's visible half is hidden from screen readers, has the text's colour, and is most of the page.
        const { violations } = await axe(page).exclude('.katex-html').analyze();
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
        expect
          .soft(
            serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
            path,
          )
          .toEqual([]);
      }
    });
  }
});
