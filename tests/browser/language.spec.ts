import type { Page } from '@playwright/test';
import { wordsIn } from '../../scripts/strings';
import { test } from './blog';
import { PIXELS } from './painting';
import { expect, Playground } from './playground';

/** The fonts and the catalogue that the page asks for from now on, beyond those that English needs. */
function extrasFetched(page: Page): string[] {
  const paths: string[] = [];
  page.on('request', (request) => paths.push(...(/(?<=fonts\/)\w+\/.*/.exec(request.url()) ?? [])));
  return paths;
}

async function switchLanguage(playground: Playground, stepButton: RegExp): Promise<void> {
  await playground.click('language');
  await playground.expectText('transport.step', stepButton);
}

async function expectNoEnglish(playground: Playground): Promise<void> {
  await playground.call('settled');
  await playground.settle();
  // Some widgets record a value for tests, and draw no text.
  const texts = (await playground.widgets()).map(({ text }) => text).filter((text) => !/^(?:on|off)$/.test(text));
  expect(texts.filter((text) => wordsIn(text).length > 0)).toEqual([]);
}

test('English fetches no Chinese; the header switches, the work stays, and the choice is kept', async ({
  playground,
  page,
}) => {
  const extras = extrasFetched(page);
  await page.reload();
  await playground.ready();
  await playground.press('ArrowRight', 2);
  await playground.settle();
  expect(extras).toEqual([]);

  await switchLanguage(playground, /单步/);
  expect(extras.filter((path) => path.startsWith('zh/'))).toHaveLength(3);
  await playground.expectState({ step: 2, bound: 117 });
  await expect(page).toHaveTitle('Novikoff：感知机与支持向量机');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');

  await page.reload();
  await playground.ready();
  expect(await playground.text('transport.step')).toMatch(/单步/);
  await switchLanguage(playground, /Step/);
  await expect(page).toHaveTitle('Novikoff: the perceptron and the SVM');
});

test('where Chinese cannot be fetched, English stays and says so, and a second try works', async ({
  playground,
  page,
}) => {
  await page.route('**/zh/*', (route) => route.abort());
  await playground.click('language');
  await playground.expectText('notice', /^The Chinese text could not be fetched/);
  await page.unroute('**/zh/*');
  await switchLanguage(playground, /单步/);
});

test('a guest follows its own lang, or its page’s, and stores nothing', async ({ post, page }) => {
  await post(`<novikoff-playground id="plain"></novikoff-playground>
    <div lang="zh-CN"><novikoff-playground id="inner"></novikoff-playground></div>`);
  const [plain, inner] = [new Playground(page, '#plain'), new Playground(page, '#inner')];
  expect([await plain.text('transport.step'), await inner.text('transport.step')]).toEqual([
    expect.stringMatching(/Step/),
    expect.stringMatching(/单步/),
  ]);
  await inner.element.evaluate((element) => element.setAttribute('lang', 'en'));
  await inner.expectText('transport.step', /Step/);
  await switchLanguage(plain, /单步/);
  expect(await page.evaluate(() => [document.title, document.documentElement.lang, localStorage.length])).toEqual([
    'A post',
    'en',
    0,
  ]);
});

test('in English, the user’s Chinese is drawn from the slices that it needs', PIXELS, async ({ playground, page }) => {
  const extras = extrasFetched(page);
  const picture = async (name: string) => {
    await playground.element.evaluate((element, preset) => element.setAttribute('preset', preset), name);
    await playground.expectText('notice', `There is no preset named “${name}”.`);
    await playground.settle();
    const { x, y, width, height } = await playground.locate('notice');
    return (await page.screenshot({ clip: { x, y, width, height } })).toString('base64');
  };
  // Two names would be the same boxes.
  await expect.poll(async () => (await picture('鸢')) === (await picture('鸣'))).toBe(false);
  expect(extras).toEqual(['slices/9e00.ttf']);
});

test('the names of the user’s columns are on the plot in either language, untranslated', async ({
  playground,
  page,
}) => {
  const extras = extrasFetched(page);
  await playground.pick('花.csv', '花萼长度,Data,类别\n3,3,鸢尾\n4,3,鸢尾\n1,1,Start\n');
  await playground.accept();
  const expectNames = async () => {
    await playground.expectText('plot.across', '花萼长度');
    await playground.expectText('plot.up', 'Data');
    await playground.expectText('legend.negative', /Start$/);
  };
  await expectNames();
  await expect.poll(() => extras).toContain('slices/8400.ttf'); // 萼
  expect(extras.filter((path) => path.startsWith('zh/'))).toEqual([]);
  await playground.screenshot('chinese-names-in-english');
  await switchLanguage(playground, /单步/);
  await expectNames();
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the first frame, the live region and the keyboard’s controls are Chinese', async ({ playground, page }) => {
    expect(await playground.text('transport.step')).toMatch(/单步/);
    await playground.press('ArrowRight');
    await expect(page.getByRole('status')).toContainText('第 1 步。第 1 个点被误分类。');
    await playground.screenshot('chinese');
    await playground.press('Tab');
    await playground.press('Enter');
    await expect(page.getByLabel('算法')).toContainText('感知机（对偶形式）');
    expect(wordsIn(await page.locator('.access').innerText())).toEqual([]);
    await playground.screenshot('chinese-keyboard');

    await page.getByLabel('新点的坐标').fill('1, Data');
    await playground.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('“Data”不是数。');
    await page.getByRole('button', { name: 'English / 中文' }).press('Enter');
    await expect(page.getByLabel('Algorithm')).toContainText('Dual perceptron');
  });

  test('no panel of any algorithm, nor of the laboratory, has English in it', async ({ playground }) => {
    const visitTabs = async (prefix: string, title: string) => {
      const tabs = (await playground.widgets()).filter(({ name }) => name.startsWith(prefix));
      expect(tabs.length).toBeGreaterThan(1);
      for (const { name } of tabs) {
        await playground.click(name);
        await expectNoEnglish(playground);
        await playground.screenshot(`chinese-${title}-${name}`);
      }
    };
    for (const algorithm of ['smo', 'svm', 'dual']) {
      await playground.choose('algorithm', algorithm);
      await playground.press('End');
      await expectNoEnglish(playground);
      await visitTabs('tab.', algorithm);
    }
    await playground.click('lab.open');
    await expectNoEnglish(playground);
    await visitTabs('lab.tab.', 'dual');
  });

  test('an import is explained in Chinese, with the file’s own words left alone', async ({ playground, page }) => {
    await playground.pick('花.csv', '调查\nData,宽度,类别\n1,2,Start\n2,x,Start\n3,4,乙\n');
    const dialog = page.getByRole('dialog', { name: '导入 花.csv' });
    await expect(dialog.getByRole('alert')).toHaveText(
      '第 4 行，第 2 列（“宽度”）：“x”不是数。可用“跳过无法使用的行”略过这些行，或用“特征”选择作为特征的列。',
    );
    await dialog.getByLabel('跳过无法使用的行').check();
    await expect(dialog.getByRole('status')).toContainText('+1 是“乙”（1 个），−1 是“Start”（1 个）。');
    await expect(dialog.getByRole('status')).toContainText('已跳过第 1 行：数据上方的文字。');
    await expect(dialog.getByLabel('Data')).toBeChecked();
    await playground.screenshot('chinese-import');
  });

  test('columns without names get Chinese ones', async ({ playground }) => {
    await playground.pick('bare.csv', '3,3,1\n1,1,-1\n');
    await playground.accept('导入');
    await playground.expectText('plot.up', '第 2 列');
  });

  test('the messages of the scene’s reader and of the core are Chinese', async ({ playground, page }) => {
    const scene = (settings: object) =>
      JSON.stringify({ format: 'novikoff-scene', version: 1, preset: 'xor', settings });
    for (const [file, message] of [
      ['{"format":', '场景已损坏：不是完整的 JSON。'],
      [scene({ rate: 'fast' }), 'scene.settings.rate 必须是数。'],
      [scene({ rate: 2 }), '学习率 η 必须大于 0（至少为 1e-100）且不超过 1。'],
    ]) {
      await playground.pick('scene.json', file);
      await playground.expectText('notice', message);
      await expect(page.getByRole('alert')).toHaveText(message);
    }
  });
});
