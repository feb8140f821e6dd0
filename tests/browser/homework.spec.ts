// Fractions, the working, practice and exercises in the page.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { axe } from './axe';
import { test } from './blog';
import { expect, Playground } from './playground';

const frozen = (extension: string) => readFileSync(`tests/data/scenes/version-4.${extension}`, 'utf8').trim();
const paper = (page: Page) => page.frameLocator('iframe.paper');

async function savedBy(page: Page, name: string): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name, exact: true }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('one switch turns the results into fractions, which follow each edit and reach the exports', async ({
  playground,
  page,
}) => {
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.includes('solvers')));
  await playground.choose('preset', 'li-hang-exercise-7-2');
  await playground.expectText('result.margin', '0.4472');
  expect(await fetched()).toBe(false);
  await playground.click('result.exact');
  await playground.expectText('result.margin', '1/√5');
  await playground.expectText('bound.gamma', '√26/13');
  await playground.expectText('support.w', '= 1/2×(1, 2) + 2×(3, 3) − 5/2×(3, 2) = (−1, 2)');
  expect(await playground.saved('table.tex')).toContain('$1/\\sqrt{5}$');

  await playground.choose('algorithm', 'smo');
  await playground.press('End');
  await playground.expectText('result.model', 'w = (−2/3, 4/3),  b = −1');
  await playground.choose('kernel', 'rbf');
  await playground.expectText('exact.why', /^These are decimals. An RBF kernel/);
  await playground.choose('algorithm', 'perceptron');
  await playground.press('End');
  await playground.expectText('bound.limit', '247/2');
  await playground.type('point.4.x1', '2.87654');
  await playground.expectText('bound.radius', '√19');
  await playground.expectText('bound.gamma', /^0\.\d+$/);
  await playground.press('x');
  await playground.expectText('bound.radius', '4.359');
});

test('a typed third stays a third in the table, the keyboard’s form and a link', async ({ playground, page }) => {
  await playground.type('point.2.x1', '1/3');
  const link = await playground.call('link');
  await page.goto('about:blank');
  await page.goto(link);
  await playground.ready();
  await playground.expectText('point.2.x1', '1/3');
  await playground.press('Tab');
  await playground.press('Enter');
  await expect(page.getByLabel('Coordinates of point 3')).toHaveValue('1/3, 1');
});

test('a scene and a link of format 4 open whole', async ({ playground, page, site }) => {
  await playground.pick('scene.json', frozen('json'));
  await expect.poll(() => playground.call('getScene')).toMatchObject(JSON.parse(frozen('json')));
  await page.goto('about:blank');
  await page.goto(site + frozen('link'));
  await playground.ready();
  await playground.expectText('practice.positive', /x₂\(4\/3,\s1\)/);
  await playground.click('practice.leave');
  await playground.expectText('result.margin', '√2/3');
});

test('the working is typeset, saved and printed, in either language', async ({ playground, page }) => {
  await playground.pick('花.csv', '<i>长</i>,b_1,kind\n3,3,yes\n4,3,yes\n1,1,no\n');
  await playground.accept();
  await playground.choose('homework', 'working');
  await expect(paper(page).getByText('is “<i>长</i>”')).toBeVisible();
  await page.getByLabel('List every visit').check();
  await expect(paper(page).getByRole('heading', { name: 'Every visit' })).toBeVisible();
  // No script runs in the frame, so its page is checked below, once it has been saved.
  const dialog = axe(page, { iframes: false }).include('novikoff-playground');
  expect((await dialog.analyze()).violations).toEqual([]);
  expect(await savedBy(page, 'LaTeX')).toMatch(/b\\_1.*Every visit.*tikzpicture/s);
  expect(await savedBy(page, 'Markdown')).toContain('k = 7 \\le 117');
  const html = await savedBy(page, 'HTML');
  await page.locator('iframe.paper').evaluate((frame: HTMLIFrameElement) => {
    frame.contentWindow.print = () => frame.setAttribute('name', 'printed');
  });
  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page.locator('iframe.paper')).toHaveAttribute('name', 'printed');
  await paper(page).getByRole('heading').first().click();
  await playground.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await playground.click('language');
  await playground.expectText('homework', /作业/);
  await playground.choose('homework', 'working');
  await expect(paper(page).getByRole('heading', { name: '感知机的解题过程' })).toBeVisible();
  await page.setContent(html);
  // Its tables have MathML for titles, which screen readers speak and axe does not count as text.
  expect((await axe(page).disableRules('empty-table-header').analyze()).violations).toEqual([]);
  expect(await page.evaluate(async () => (await document.fonts.load('italic 1em KaTeX_Math')).length)).toBe(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('no line of the working is cut off', async ({ playground, page }) => {
    for (const algorithm of ['perceptron', 'svm']) {
      await playground.call('configure', { algorithm });
      await playground.click('more');
      await playground.click('homework.working');
      const lines = paper(page).locator('.wide:has(> .katex-display)');
      await expect(lines.nth(10)).toBeVisible();
      // A subscript may stand out by a pixel or two.
      const cut = await lines.evaluateAll(
        (all) => all.filter((each) => each.scrollWidth > each.clientWidth + 2).length,
      );
      expect(cut, algorithm).toBe(0);
      await page.getByRole('button', { name: 'Close' }).click();
    }
  });
});

test('a scene that has no exact working says why', async ({ playground }) => {
  await playground.choose('preset', 'breast-cancer');
  await playground.expectState({ preset: 'breast-cancer' });
  await playground.choose('homework', 'working');
  await playground.expectText('notice', 'The limit for exact arithmetic is 100 points and 10 features.');
});

test('an answer is checked with the results hidden, and its fault is shown on the plot', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-7-1');
  await playground.choose('homework', 'check');
  await playground.type('practice.w.field', '1, 1');
  await playground.type('practice.b.field', '-4', 'Tab');
  await playground.click('practice.check');
  await playground.expectText('practice.feedback', /^The plane is right, but not its scale/);
  const names = (await playground.widgets()).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(['legend.answer', 'legend.fault']));
  expect(names.filter((name) => /^(?:result|bound|step|support|transport|alpha|tab)\./.test(name))).toEqual([]);

  await playground.click('practice.reveal');
  await playground.expectText('practice.alpha.field', '1/4, 0, 1/4');
  await playground.type('point.2.x1', '0');
  await playground.expectText('practice.feedback', undefined);
  await playground.click('practice.bound');
  await playground.type('practice.radius.field', 'five');
  await playground.click('practice.check');
  await playground.expectText('practice.feedback', /“five” is not a number/);
  await playground.expectText('practice.radius.field', 'five');
});

test('a pasted table has its first wrong line named, and is kept to be mended', async ({ playground, page }) => {
  await playground.press('End');
  const exported = await playground.saved('table.md');
  await playground.choose('homework', 'check');
  await playground.click('practice.table');
  const check = async (table: string) => {
    await playground.click('practice.edit');
    const before = await page.getByLabel('One line for each update').inputValue();
    await page.getByLabel('One line for each update').fill(table);
    await page.getByRole('button', { name: 'Check' }).click();
    return before;
  };
  const slipped = exported.replace('(0, 0) | -2', '(0, 0) | -1');
  await check(slipped);
  await playground.expectText('practice.feedback', /^Update 4: b has not changed/);
  expect(await check(exported)).toBe(slipped);
  await playground.expectText('practice.feedback', 'Every line is right, and the run ends there.');
});

test('a reload keeps the right updates and the typed table, until practice is left', async ({ playground, page }) => {
  const reload = () => page.reload().then(() => playground.ready());
  const table = page.getByLabel('One line for each update');
  await playground.choose('homework', 'practise');
  await playground.expectText('practice.weights', /^At the start/);
  for (const k of [1, 2]) {
    await playground.click('practice.reveal');
    await playground.expectText('practice.feedback', new RegExp(`^Update ${k}`));
  }
  await reload();
  await playground.expectText('practice.weights', /w = \(2, 2\), +b = 0/);
  await playground.click('practice.table');
  await playground.click('practice.edit');
  await table.fill('x1 (3, 3) 1');
  await playground.press('Escape');
  await playground.call('configure', { algorithm: 'pocket' });
  await playground.click('practice.edit');
  await expect(table).toHaveValue('x1 (3, 3) 1');
  await reload();
  await playground.click('practice.edit');
  await expect(table).toHaveValue('x1 (3, 3) 1');
  await playground.press('Escape');

  await playground.call('configure', { algorithm: 'perceptron' });
  await playground.click('practice.steps');
  await playground.expectText('practice.weights', /^At the start/);
  await playground.click('practice.reveal');
  await playground.expectText('practice.feedback', /^Update 1/);
  await playground.click('practice.leave');
  await playground.expectText('practice.title', undefined);
  await reload();
  await playground.choose('homework', 'practise');
  await playground.expectText('practice.weights', /^At the start/);
});

test('an embed asks for each step, and sends an event for each answer', async ({ post, page }) => {
  await post(
    '<novikoff-playground points="1,0,1; -1/2,1,-1" practice controls="none" panels="none"></novikoff-playground>',
  );
  const figure = new Playground(page);
  await figure.element.evaluate((element) => {
    element.answers = [];
    element.addEventListener('answer', ({ detail }) => element.answers.push(detail));
  });
  const answer = async (place: [number, number], w: string, b: string, feedback: RegExp) => {
    await figure.clickAt(place);
    for (const [part, text] of Object.entries({ w, b })) {
      await figure.click(`practice.${part}.field`);
      await figure.press('Control+a');
      await page.keyboard.type(text);
    }
    await figure.press('Enter');
    await figure.expectText('practice.feedback', feedback);
  };
  await figure.expectText('practice.weights', 'At the start: w = (0, 0),  b = 0');
  await figure.expectText('practice.reveal', undefined);
  await figure.clickAt([0, 0.5]);
  await answer([1, 0], '1 0', '1', /Update 1 is right/);
  await figure.click('practice.done');
  await figure.expectText('practice.feedback', /has not ended/);
  await answer([-0.5, 1], '1/2 1', '0', /wrong way/);
  await answer([-0.5, 1], '3/2 -1', '0', /Update 2 is right/);
  await figure.click('practice.done');
  await figure.expectText('practice.again', /./);
  await expect(page.getByRole('status')).toContainText('the run has ended');
  await figure.expectState({ points: 2 });
  expect(await figure.element.evaluate((element) => element.answers)).toMatchObject([
    { question: 'steps', correct: true, steps: 1, finished: false, revealed: false },
    { correct: false, faults: [{ code: 'unfinished' }] },
    { correct: false, faults: [{ code: 'wrong-sign', point: 1, step: 2 }] },
    { correct: true, steps: 2, finished: false },
    { correct: true, finished: true },
  ]);
  await figure.element.evaluate((element) => element.removeAttribute('practice'));
  await figure.expectText('practice.title', undefined);
});

test('under a strict policy, an embed shows fractions and typesets its working', async ({ post, page }) => {
  await post('<novikoff-playground preset="li-hang-7-1" exact panels="all bound"></novikoff-playground>');
  const figure = new Playground(page);
  await figure.expectText('bound.gamma', '√2/3');
  await figure.click('result.working');
  await expect(paper(page).locator('.katex').first()).toHaveCSS('font-family', /KaTeX_Main/);
  await expect(paper(page).locator('.strut').first()).toHaveAttribute('style', /height/);
  expect(
    await paper(page)
      .locator('body')
      .evaluate(() => [...document.fonts].map(({ family }) => family)),
  ).toContain('KaTeX_Math');
});

test('a sheet and its key are made in the page, and a problem’s link opens it in practice', async ({
  playground,
  page,
}) => {
  await playground.choose('homework', 'exercises');
  await page.getByLabel('Kind').selectOption('svm');
  await page.getByLabel('Points', { exact: true }).selectOption('2');
  await page.getByLabel('Support vectors').selectOption('3');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('2 or 3 support vectors');
  await expect(page.getByRole('button', { name: 'Print' })).toBeDisabled();
  await page.getByLabel('Points', { exact: true }).selectOption('5');
  await page.getByLabel('Variants').fill('3');
  await expect(paper(page).getByRole('link')).toHaveCount(3);
  await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'HTML' }).click()]);
  await page.keyboard.press('Escape');
  await playground.choose('homework', 'exercises');
  await expect(page.getByLabel('Kind')).toHaveValue('svm');
  await expect(paper(page).getByRole('link')).toHaveCount(3);
  const link = await paper(page).getByRole('link').last().getAttribute('href');
  await page.getByLabel('Show').selectOption('key');
  await expect(paper(page).getByRole('heading', { name: 'The KKT conditions' })).toHaveCount(3);
  await page.getByRole('button', { name: 'Practise variant 1' }).click();
  await playground.expectState({ points: 5, algorithm: 'svm' });
  await playground.expectText('practice.prompt', /final model/);

  const first = await playground.call('getPoints');
  await page.goto('about:blank');
  await page.goto(link);
  await playground.ready();
  await playground.click('practice.reveal');
  await playground.expectText('practice.feedback', /^This is the answer/);
  expect(await playground.call('getPoints')).not.toEqual(first);
});
