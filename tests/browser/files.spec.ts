// Test files, workbooks, and what the page's exports say of themselves.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { GARDEN } from '../package/workbooks';
import { expect, Playground, test } from './playground';
import { startHost } from './static-host';

const fault = (name: string) => readFileSync(`tests/data/faults/${name}`);
const dialogOf = (page: Page) => page.getByRole('dialog');

async function train(playground: Playground, name: string, settings: object = { algorithm: 'svm' }): Promise<void> {
  await playground.pick(name, fault(name));
  await playground.accept();
  await playground.call('configure', settings);
  await playground.call('runToEnd');
}

test('a scene remembers that the label came first, and only then needs format 2', async ({ playground, page }) => {
  expect((await playground.call('getScene')).version).toBe(1);
  await playground.pick('first.csv', fault('label-first.csv'));
  await dialogOf(page).getByLabel('Label column').selectOption('1');
  await playground.accept();
  await playground.call('runToEnd');
  const scene = await playground.saved('save');
  expect(JSON.parse(scene)).toMatchObject({ version: 2, names: { layout: { label: 1, features: [2, 3] } } });
  await playground.choose('preset', 'xor');
  await playground.pick('scene.json', scene);
  await playground.expectState({ preset: null, converged: true });

  await playground.pick('first.csv', fault('label-first.csv'), 'predict');
  await expect(dialogOf(page).getByRole('status')).toHaveText('Predicted right: 4 of 4 labelled points.');
  await expect(dialogOf(page).getByLabel('Label column')).toHaveValue('1');
  await expect(dialogOf(page).getByLabel('Features')).toHaveValue('2-3');
  await expect(dialogOf(page).getByRole('note')).toHaveCount(0);
});

test('the files and links of format 2 open whole', async ({ playground, page, site }) => {
  const frozen = (extension: string) => readFileSync(`tests/data/scenes/version-2.${extension}`, 'utf8');
  const scene = { ...JSON.parse(frozen('json')), position: 'end' }; // its one step is the whole run
  await playground.pick('scene.json', frozen('json'));
  await playground.expectState({ points: 4, features: 2 });
  expect(await playground.call('getScene')).toMatchObject(scene);
  await page.goto('about:blank');
  await page.goto(site + frozen('link').trim());
  await playground.ready();
  expect(await playground.call('getScene')).toMatchObject(scene);

  scene.names.layout.label = 9;
  await expect(playground.call('setScene', scene)).rejects.toThrow('layout.label must be');
});

test('a renamed column is asked about, and its menu settles it', async ({ playground, page }) => {
  await train(playground, 'renamed-train.csv');
  await playground.pick('test.csv', fault('renamed-test.csv'), 'predict');
  const dialog = dialogOf(page);
  const predicted = dialog.getByRole('table').last().locator('td:nth-child(3)');
  await expect(dialog.getByRole('alert')).toContainText(/"height".*"height_cm".*Use “Features”/);
  await expect(dialog.getByRole('button', { name: 'Save as CSV' })).toBeDisabled();
  await expect(dialog.getByLabel('Column for width')).toHaveValue('1');
  await playground.screenshot('predict-doubt');
  await dialog.getByLabel('Column for height').selectOption('height_cm');
  await expect(predicted).toHaveText(['1', '-1']);

  await dialog.getByLabel('Column for height').selectOption('width');
  await expect(dialog.getByRole('alert')).toContainText('No column is chosen for "width"');
  await dialog.getByLabel('Features').fill('1-2');
  await page.keyboard.press('Enter');
  await expect(predicted).toHaveText(['-1', '1']);
});

test('an index that training never saw counts in the page too', async ({ playground, page }) => {
  await train(playground, 'unseen-index-train.svm', { algorithm: 'smo', C: 1, kernel: { type: 'rbf', gamma: 1 } });
  await playground.pick('test.svm', fault('unseen-index-test.svm'), 'predict');
  await expect(dialogOf(page).getByRole('status')).toHaveText('Predicted right: 1 of 1 labelled points.');
});

test("a model that is not a finished run's says so", async ({ playground, page }) => {
  const expectSaid = async (unfinished: string, words: RegExp) => {
    expect(JSON.parse(await playground.saved('model.json')).unfinished).toBe(unfinished);
    await playground.expectText('notice', words);
    await playground.pick('test.csv', '1,2\n', 'predict');
    await expect(dialogOf(page).getByRole('note')).toHaveText(words);
    await page.keyboard.press('Escape');
  };
  await expectSaid('untrained', /Nothing has been trained/);
  await playground.call('seek', 2);
  await expectSaid('running', /at step 2/);
  await playground.call('configure', { maxEpochs: 1 });
  await playground.call('runToEnd');
  await expectSaid('cap', /stopped at its cap/);
  await playground.call('configure', { order: 'manual', picks: [0], maxEpochs: 9 });
  await playground.call('runToEnd');
  await expectSaid('waiting', /waiting for its next point/);
});

test('exported LIBSVM data predicts with its own model, and rescaled data is named so', async ({
  playground,
  page,
}) => {
  await playground.pick('plants.csv', 'a,b,kind\n3,3,1\n4,3,1\n1,1,2\n0,1,2\n');
  await dialogOf(page).getByLabel('Class +1').selectOption('1');
  await playground.accept();
  await playground.call('configure', { algorithm: 'svm' });
  await playground.call('runToEnd');
  const [data, theirs, ours] = ['data.libsvm', 'model.libsvm', 'model.json'].map((name) =>
    test.info().outputPath(name),
  );
  for (const path of [data, theirs, ours]) writeFileSync(path, await playground.saved(path.split('/').at(-1)));
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' });
  expect(run(process.env.SVM_PREDICT ?? 'svm-predict', data, theirs, `${data}.out`)).toContain('(4/4)');
  expect(JSON.parse(run(process.execPath, 'dist/cli.js', 'predict', ours, data, '--json')).correct).toBe(4);

  await playground.choose('algorithm', 'perceptron');
  await playground.click('lab.open');
  await playground.click('lab.tab.rescale');
  await playground.click('lab.rescale.standardise');
  const download = page.waitForEvent('download');
  await playground.choose('file', 'data.csv');
  expect((await download).suggestedFilename()).toBe('plants-standardised-data.csv');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a workbook is imported and predicted on, with a choice of sheet', async ({ page }) => {
    const host = await startHost({ '/novikoff/': 'dist/site' });
    await page.goto(`${host.origin}/novikoff/`);
    const playground = new Playground(page);
    await playground.ready();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    host.close();
    await page.context().setOffline(true);

    await playground.pick('garden.xlsx', GARDEN);
    await expect(dialogOf(page).getByRole('status')).toContainText('Points: 3. Features: 2.');
    await expect(dialogOf(page).getByLabel('Encoding')).toHaveCount(0);
    await playground.accept();
    await playground.call('runToEnd');
    await playground.pick('garden.xlsx', GARDEN, 'predict');
    await dialogOf(page).getByLabel('Sheet').selectOption('秋');
    await expect(dialogOf(page).getByRole('status')).toHaveText('Predicted right: 2 of 2 labelled points.');
  });
});
