import { readFile } from 'node:fs/promises';
import { expect, type Playground, test } from './playground';

async function openTab(playground: Playground, tab: string, preset?: string): Promise<void> {
  if (preset) await playground.element.evaluate((element, id) => element.setAttribute('preset', id), preset);
  await playground.click('lab.open');
  await playground.click(`lab.tab.${tab}`);
}

async function savedRows(playground: Playground, menu: string): Promise<string[]> {
  const [download] = await Promise.all([playground.page.waitForEvent('download'), playground.choose(menu, 'csv')]);
  return (await readFile(await download.path(), 'utf8')).trimEnd().split('\n');
}

test("the proof's chart and the timeline move each other", async ({ playground }) => {
  await openTab(playground, 'proof');
  await playground.expectText('lab.proof.end', 'they meet at k = 117');
  await playground.press('ArrowRight');
  await playground.expectText('lab.proof.floor', '0.4714');
  await playground.expectText('lab.proof.length', '4.359');
  await playground.expectText('lab.proof.ceiling', '5.099');

  await playground.click('lab.proof.chart', 4 / 117);
  await playground.expectState({ step: 4 });
  await playground.expectText('lab.proof.length', '2');
  await playground.click('lab.proof.log');
  await playground.click('lab.proof.chart', Math.log(6) / Math.log(117));
  await playground.expectState({ step: 6 });

  await playground.press('End');
  await playground.expectText('lab.slack.progress', '×1');
  await playground.expectText('lab.slack.growth', '×16.5');
  await playground.expectText('lab.slack.total', /×16\.7/);
  await playground.expectText('lab.proof.angle', '5.77°');
  expect(await savedRows(playground, 'lab.proof')).toHaveLength(9);
});

test('a bar of the histogram loads one of its runs, and an edit drops the histogram', async ({ playground }) => {
  await openTab(playground, 'orders');
  await playground.click('lab.shuffles.run');
  await playground.expectText('lab.shuffles.spread', /^4 to 11 mistakes/);
  await playground.expectText('lab.shuffles.status', '1,000 shuffles');
  await playground.expectText('lab.bar.7', /^11 mistakes: \d+ runs/);
  await playground.click('lab.bar.7');
  await playground.expectState({ mistakes: 11, converged: true });
  await playground.click('lab.bar.0');
  await playground.expectState({ mistakes: 4, converged: true });
  expect(await savedRows(playground, 'lab.shuffles')).toHaveLength(1001);

  await playground.drag([1, 1], [1, 2]);
  await playground.expectText('lab.histogram', undefined);
});

test('the worst order is proved and replays, and past the limit is only searched for', async ({ playground }) => {
  await openTab(playground, 'orders', 'li-hang-exercise-7-2');
  await playground.click('lab.orders.run');
  await playground.click('lab.orders.worst');
  await playground.expectText('lab.orders.most', '32');
  await playground.expectState({ mistakes: 32, converged: true });
  await playground.screenshot('states');

  await playground.call('configure', { algorithm: 'dual', order: 'cyclic', kernel: { type: 'rbf' } });
  await playground.click('lab.orders.run');
  await playground.expectText('lab.orders.note', /This is a beam search/);
});

test('runs that meet their cap are shown as such', async ({ playground }) => {
  await openTab(playground, 'orders', 'li-hang-exercise-2-1');
  await playground.click('lab.shuffles.run');
  await playground.expectText('lab.shuffles.capped', /^1,000 runs met the cap/);
  await playground.expectText('lab.shuffles.spread', undefined);
  expect(await playground.find('lab.orders.run')).toMatchObject({ enabled: false });
});

test('a long experiment shows its progress, leaves the page usable, and can be cancelled', async ({ playground }) => {
  await openTab(playground, 'orders', 'long-run');
  await playground.click('lab.shuffles.run');
  await playground.expectText('lab.shuffles.status', /^[1-9]\d* of 1,000 shuffles/);
  await playground.press('ArrowRight');
  await playground.expectState({ step: 1, busy: true });
  await playground.click('lab.shuffles.cancel');
  await playground.expectText('lab.shuffles.status', /^Cancelled after \d+ run/);
  await playground.expectState({ busy: false });
});

test('the sweeps show the inverse square, and no effect of N', async ({ playground }) => {
  await openTab(playground, 'sweeps');
  await playground.expectText('lab.sweep.status', /^Generated/);
  await playground.expectText('lab.sweep.bound', 'bound: slope −2');
  expect((await savedRows(playground, 'lab.sweep.save'))[0]).toBe('margin,seed,mistakes,stop,bound');
  await playground.click('lab.sweep.points');
  await playground.expectText('lab.sweep.bound', 'bound: slope 0');
});

test('centring shows the bound before and after, and the original units can be had back', async ({ playground }) => {
  await openTab(playground, 'rescale', 'svm-margin-is-not-gamma');
  await playground.expectText('lab.rescale.row.1', /^centred .* \| 6 \| /);
  await playground.click('lab.rescale.centre');
  await playground.expectState({ bound: 6 });
  await playground.expectText('lab.rescale.row.0', /^before .* \| 2,550 \| 259$/);
  await playground.click('lab.rescale.undo');
  await playground.expectState({ bound: 2550 });
  expect((await playground.call('getPoints')).x.flat()).toEqual([4, 1, 5, 1, 4, 2, 5, 2]);
});
