// An author with a blank site, who follows docs/embedding.md and docs/formats.md to the letter.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { blocksOf } from '../package/manual';
import { test as base, expect, Playground } from './playground';
import { startHost } from './static-host';

const MANUAL = readFileSync('docs/embedding.md', 'utf8');
const [TWO_LINES, THREE_CONTROLS, EXERCISE] = blocksOf('docs/embedding.md', 'html');
const SCRIPT = TWO_LINES.split('\n')[0];
const [SCENE] = blocksOf('docs/formats.md', 'json');

/** What stands in backticks in a row of one of the manual's tables, after its first cell. */
function namesIn(row: string): string[] {
  const [, , cell] =
    MANUAL.split('\n')
      .find((line) => line.startsWith(`| ${row} `))
      ?.split('|') ?? [];
  return [...cell.matchAll(/`(.+?)`/g)].map(([, name]) => name);
}

const test = base.extend<{ publish(html: string, path?: string): Promise<Playground> }>({
  publish: async ({ page }, use) => {
    const folder = test.info().outputPath('site');
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/scene.json`, SCENE);
    const host = await startHost({ '/novikoff/': 'dist/site', '/': folder });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    let pages = 0;
    await use(async (html, path = `${++pages}.html`) => {
      writeFileSync(`${folder}/${pages}.html`, `<!doctype html><meta charset="utf-8">${html}`);
      await page.goto(`${host.origin}/${path}`);
      const figure = new Playground(page);
      await figure.ready();
      return figure;
    });
    host.close();
    expect(faults).toEqual([]);
  },
});
test.use({ viewport: { width: 760, height: 700 } });

test('two lines give the whole playground', async ({ publish }) => {
  expect(blocksOf('docs/embedding.md', 'html'), 'each example has a test').toHaveLength(3);
  const figure = await publish(TWO_LINES);
  expect((await figure.element.boundingBox())?.height).toBe(640);
  await figure.click('transport.end');
  await figure.expectState({ mistakes: 7, bound: 117 });
  await figure.screenshot('author-two-lines');
});

test('the figure with three controls has those three, and its points stay', async ({ publish }) => {
  const figure = await publish(SCRIPT + THREE_CONTROLS);
  const names = (await figure.widgets())
    .map(({ name }) => name)
    .filter((name) => !/^(bound|plot|legend|splitter)\b/.test(name));
  expect(names).toEqual(['transport.rewind', 'transport.step', 'rate.track', 'rate']);
  const points = await figure.call('getPoints');
  await figure.clickAt([2, 3]);
  await figure.drag([1, 1], [2, 2]);
  await figure.press('Control+a');
  await figure.press('Delete');
  expect(await figure.call('getPoints')).toEqual(points);
  await figure.type('rate', '0.5');
  await figure.click('transport.step');
  await figure.expectState({ w: [1.5, 1.5] });
  await figure.screenshot('author-three-controls');
  await figure.click('transport.rewind');
  await figure.expectState({ step: 0 });
});

test('the exercise is marked', async ({ publish, page }) => {
  const figure = await publish(SCRIPT + EXERCISE);
  await figure.drag([1, 1], [1.5, 1.5]);
  expect((await figure.call('settled')).bound).toBeGreaterThan(117);
  await expect(page.locator('#verdict')).toContainText('Move a point');
  await figure.drag([1.5, 1.5], [2.5, 2.5]);
  await expect(page.locator('#verdict')).toHaveText('Done.');
  await figure.screenshot('author-exercise');
});

test("the tables name exactly the element's panels and controls, and only values that it takes", async ({
  publish,
}) => {
  const figure = await publish(`${SCRIPT}<novikoff-playground></novikoff-playground>`);
  const noticeAfter = async (name: string, value: string) => {
    await figure.element.evaluate((element, attribute) => element.setAttribute(...attribute), [name, value]);
    await figure.settle();
    return figure.text('notice');
  };
  const values = {
    algorithm: namesIn('`algorithm`'),
    settings: namesIn('`settings`').map((json) => json.replaceAll("'", '')),
    scale: namesIn('`scale`'),
    multiclass: namesIn('`multiclass`'),
    loss: namesIn('`loss`'),
    tab: namesIn('`tab`'),
    layers: namesIn('`layers`'),
    laboratory: namesIn('`laboratory`'),
  };
  for (const [name, all] of Object.entries(values)) {
    expect(all.length, name).toBeGreaterThan(0);
    for (const value of all) expect(await noticeAfter(name, value), `${name}="${value}"`).toBeUndefined();
  }
  expect(await figure.call('getSettings')).toMatchObject({ algorithm: 'smo', C: 10, kernel: { type: 'rbf' } });

  const controls = [...namesIn('controls that change the view'), ...namesIn('controls that change the scene')];
  expect(
    (await noticeAfter('controls', '?'))
      ?.match(/: (.*)\./)?.[1]
      .split(' ')
      .sort(),
  ).toEqual(controls.sort());
  expect(await noticeAfter('panels', '?')).toBe(`“?” is not one of: ${namesIn('panels').join(' ')}.`);
});

test("the iframe's address takes attributes", async ({ publish }) => {
  const figure = await publish('', `novikoff/${/embed\.html#[^`]+/.exec(MANUAL)}`);
  await figure.click('transport.step');
  await figure.expectState({ preset: 'xor', step: 1 });
  expect(await figure.find('transport.rewind')).toBeUndefined();
});

test('the scene on the page of formats opens as a file, and as a link made as that page says', async ({ publish }) => {
  const shown = { algorithm: 'dual', step: 5, w: [1.5, 1.5], b: -0.5 };
  const figure = await publish(`${SCRIPT}<novikoff-playground src="scene.json"></novikoff-playground>`);
  await figure.expectState(shown);
  await publish('', `novikoff/#scene=${deflateSync(SCENE).toString('base64url')}`);
  await figure.expectState(shown);
});
