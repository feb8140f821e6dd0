// A file of three classes, with a column of text and a gap, from its import to its exports.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readModel } from '../../web/formats/model/model-file';
import { expect, type Playground, test } from './playground';

const BIRDS = `mass,island,kind
3000,Dream,ant
3200,Dream,ant
4000,Dream,bee
4200,Dream,bee
5000,Biscoe,cat
,Biscoe,cat
`;
const NEW_BIRDS = 'island,kind,mass\nDream,ant,3100\nDream,dog,4100\nBiscoe,cat,\nDream,ant,4100\n';

async function importBirds(playground: Playground): Promise<void> {
  const dialog = playground.page.getByRole('dialog');
  await playground.pick('birds.csv', BIRDS);
  await dialog.getByLabel('Fill missing values').check();
  await dialog.getByLabel('island (one-hot)').check();
  await expect(dialog.getByRole('status')).toContainText('Points: 6. Features: 3.There are 3 classes');
  await playground.screenshot('import-classes');
  await playground.accept();
  await playground.call('configure', { algorithm: 'smo', C: 100, scale: 'range', kernel: { type: 'rbf', gamma: 1 } });
}

test('a test file is predicted on, and then kept with the scene', async ({ playground, page }) => {
  const dialog = page.getByRole('dialog');
  await importBirds(playground);
  await playground.pick('new.csv', NEW_BIRDS, 'predict');
  await expect(dialog.getByRole('status')).toHaveText('Predicted right: 2 of 3 labelled points.');
  await expect(dialog.getByRole('table').last().locator('td:nth-child(3)')).toHaveText(['ant', 'bee', 'cat', 'bee']);
  await playground.screenshot('predict-classes');
  await playground.accept('Keep as the test file');
  await playground.expectText('notice', 'Points left out, for want of a known class: 1.');
  const { data, test: kept } = await playground.call('getScene');
  expect(kept).toEqual({ source: 'new.csv', points: [6, 7, 8] });
  expect([data.y.slice(6), data.missing, data.x[7]]).toEqual([
    [0, 2, 0],
    [15, 21],
    [3880, 1, 0],
  ]);

  const choose = async (text: string) => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a test file…' }).press('Enter');
    await (await chooser).setFiles({ name: 'other.csv', mimeType: 'text/plain', buffer: Buffer.from(text) });
  };
  await page.getByText('Keyboard controls').press('Enter');
  await choose('mass,island\n3000,Dream\n');
  await expect(dialog.getByRole('alert')).toContainText('A test file needs labels');
  await page.keyboard.press('Escape');
  await choose('3000,Dream,ant\n');
  await expect(dialog.getByRole('status')).toContainText('Test points: 1.');
  await playground.screenshot('test-file');
  await page.keyboard.press('Enter');
  await playground.expectState({ points: 7 });
  await page.reload();
  await playground.ready();
  expect((await playground.call('getScene')).test).toEqual({ source: 'other.csv', points: [6] });
});

test("a test file's gap takes the training mean, though no training point had one", async ({ playground, page }) => {
  const dialog = page.getByRole('dialog');
  await playground.call('setPoints', { x: [[0], [1], [2], [9]], y: [-1, -1, -1, 1] });
  await playground.call('configure', { algorithm: 'svm' });
  await playground.call('runToEnd');
  // The boundary is at 5.5. The training mean is 3, and this file's own is 20.
  await playground.pick('new.csv', 'x1,label\n20,1\nNA,-1\n', 'predict');
  await dialog.getByLabel('Fill missing values').check();
  await expect(dialog.getByRole('status')).toHaveText('Predicted right: 2 of 2 labelled points.');
  await playground.accept('Keep as the test file');
  await playground.expectState({ points: 6 });
  expect((await playground.call('getPoints')).x.at(-1)).toEqual([3]);
});

test("a test file's first values tell an empty cell from a zero", async ({ playground, page }) => {
  await playground.pick('new.csv', 'x1,x2,label\n0,1,1\n,2,-1\n4,3,1\n', 'predict');
  await expect(page.getByRole('cell', { name: '0, (empty), 4' })).toBeVisible();
});

test("the exports keep the classes, and LIBSVM's programs predict them", async ({ playground, page }) => {
  await importBirds(playground);
  expect((await playground.saved('data.csv')).split('\n').slice(-2)[0]).toBe(',1,0,cat');
  expect(readModel(await playground.saved('model.json'))).toMatchObject({
    classNames: ['ant', 'bee', 'cat'],
    model: { fill: [3880, 1 / 3, 2 / 3], scaling: { shift: [4000, 0.5, 0.5] } },
  });

  const path = (name: string) => test.info().outputPath(name);
  writeFileSync(path('raw'), await playground.saved('data.libsvm'));
  const range = page.waitForEvent('download', (file) => file.suggestedFilename() === 'birds-model.range');
  writeFileSync(path('model'), await playground.saved('model.libsvm'));
  const run = (name: string, ...args: string[]) =>
    execFileSync(join(dirname(process.env.SVM_PREDICT ?? ''), name), args);
  writeFileSync(path('scaled'), run('svm-scale', '-r', await (await range).path(), path('raw')));
  run('svm-predict', path('scaled'), path('model'), path('labels'));
  expect(readFileSync(path('labels'), 'utf8')).toBe('1\n1\n2\n2\n3\n3\n');
});

test('attributes give many classes and the new settings', async ({ playground }) => {
  const attributes = {
    points: '0,2,1; 3,1,2; -1,-1,3',
    algorithm: 'smo',
    settings: '{"kernel": {"type": "rbf"}}',
    scale: 'standard',
    multiclass: 'one-vs-rest',
    loss: 'squared-hinge',
    'class-weights': '1=2, 3=1/2',
    gamma: 'scale',
  };
  await playground.element.evaluate((element, all) => {
    for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
  }, attributes);
  expect(await playground.call('settled')).toMatchObject({ classes: 3, hasModel: true });
  expect(await playground.call('getPoints')).toMatchObject({ y: [0, 1, 2], classNames: ['1', '2', '3'] });
  expect(await playground.call('getSettings')).toMatchObject({
    scale: 'standard',
    multiclass: 'one-vs-rest',
    loss: 'squared-hinge',
    classWeights: { 1: 2, 2: 1, 3: 0.5 },
    kernel: { type: 'rbf', gamma: 'scale' },
  });
});
