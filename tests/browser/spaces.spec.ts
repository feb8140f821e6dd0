import { readFileSync } from 'node:fs';
import { expect, type Playground, test } from './playground';

test.use({ viewport: { width: 1280, height: 720 }, layout: '' });

const frozen = (extension: string) => readFileSync(`tests/data/scenes/version-3.${extension}`, 'utf8');

async function visit(playground: Playground, address: string): Promise<void> {
  await playground.page.goto('about:blank');
  await playground.page.goto(address);
  await playground.ready();
}

async function download(playground: Playground, menu: string, item: string): Promise<Buffer> {
  const file = playground.page.waitForEvent('download');
  await playground.choose(menu, item);
  return readFileSync(await (await file).path());
}

test('the theorem is drawn beside the plot, follows a drag, and comes back from a link as it was turned', async ({
  playground,
  page,
}) => {
  await playground.press('End');
  await playground.choose('spaces', 'lifted');
  await playground.expectText('space.caption', "γ = 0.4714, and the SVM's margin is 1.414");
  await playground.drag([1, 1], [2, 2]);
  await playground.expectText('space.caption', /margin is 0.7071$/);

  await playground.hover('space');
  await page.mouse.wheel(0, -200);
  await page.mouse.down();
  await page.mouse.move(600, 300, { steps: 3 });
  await page.mouse.up();
  await playground.settle();
  const { version, view } = await playground.call('getScene');
  expect([version, view.space.zoom > 1, 'direction' in view.space]).toEqual([3, true, true]);
  await visit(playground, await playground.call('link'));
  expect((await playground.call('getScene')).view).toEqual(view);

  await playground.click('space.close');
  await playground.settle();
  expect((await playground.call('getScene')).version).toBe(1);
});

test('a 3-D picture saves as SVG and PNG, and stands for the plot when it is alone', async ({ playground, page }) => {
  const recipe = { shape: 'clusters', points: 16, margin: 0.4, offset: 1.5, noise: 0, seed: 2 };
  await playground.call('setScene', { format: 'novikoff-scene', version: 1, recipe, position: 'end' });
  await playground.choose('spaces', 'lifted');
  await page.mouse.move(0, 0);
  await playground.screenshot('readme');
  const svg = (await download(playground, 'space.save', 'svg')).toString();
  expect(svg).toContain(`R = ${await playground.text('bound.radius')}`);
  expect((await download(playground, 'space.save', 'png')).toString('latin1', 1, 4)).toBe('PNG');
  expect(await playground.saved('plot.svg')).not.toContain('sphere');
  await playground.click('space.beside');
  expect(await playground.saved('plot.svg')).toContain('sphere of radius R');
});

test('typed features train, predict on a file, and leave in the model', async ({ playground, page }) => {
  await playground.choose('preset', 'circles');
  await playground.choose('spaces', 'features');
  await playground.type('space.features', 'sqrt(x1^2 + x2^2');
  await playground.expectText('space.features.fault', /“\)” is missing/);
  await playground.choose('space.features.lifts', 'cone');
  await playground.click('transport.end');
  await playground.expectState({ separable: true, converged: true });
  expect(JSON.parse(await playground.saved('model.json'))).toMatchObject({
    version: 2,
    model: { featureMap: 'x1, x2, sqrt(x1^2 + x2^2)' },
  });
  await playground.pick('test.csv', 'x1,x2,label\n0,0,1\n9,0,-1\n0,-9,-1\n', 'predict');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Predicted right: 3 of 3 labelled points.');
});

test('the files and links of format 3 open whole', async ({ playground, site }) => {
  const scene = JSON.parse(frozen('json'));
  await playground.pick('scene.json', frozen('json'));
  await playground.expectState({ points: 4, step: 2 });
  expect(await playground.call('getScene')).toMatchObject(scene);
  await visit(playground, site + frozen('link').trim());
  await playground.locate('pinned.plot');
  expect(await playground.call('getScene')).toMatchObject(scene);
  await playground.screenshot('three-pictures');

  scene.view.space.zoom = 0;
  await expect(playground.call('setScene', scene)).rejects.toThrow('space.zoom must be from 0.01 to 1000');
});

test('an embed names its pictures and its pinned run', async ({ playground, site }) => {
  await visit(playground, `${site}embed.html#view=weights&pinned={"rate":0.5}&step=end&panels=explanation`);
  await playground.expectText('space', 'Weight space');
  await playground.expectText('compare.w.pinned', '(0.5, 0.5)');
  await playground.expectText('plot.across', undefined);
  await playground.element.evaluate((element) => element.setAttribute('view', 'plot pinned'));
  await playground.locate('pinned.plot');
  await playground.expectText('space', undefined);
  await playground.element.evaluate((element) => element.setAttribute('pinned', 'none'));
  await playground.expectText('pinned.plot', undefined);
});
