import { readFileSync } from 'node:fs';
import { expect, test } from './playground';

test('two learners are repeated on fresh data, a trial is loaded, and its link gives the same results', async ({
  playground,
  page,
}) => {
  for (const name of ['lab.open', 'lab.section.experiments', 'repeat.target']) await playground.click(name);
  await playground.type('repeat.trials', '200');
  await playground.choose('repeat.against', 'svm');
  await playground.expectState({ experiment: { done: true, learners: [{ id: 'perceptron' }, { id: 'svm' }] } });
  const { experiment } = await playground.state();
  expect(experiment.learners[1].testError).toBeLessThan(experiment.learners[0].testError);
  await playground.expectText('repeat.status', '200 trials');
  await playground.screenshot('repeat');

  await playground.click('repeat.bar.0.5');
  await playground.expectState({ converged: true, experiment });
  const { recipe } = await playground.call('getScene');
  const download = page.waitForEvent('download');
  await playground.choose('repeat.save', 'svg');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`trial ${recipe.seed}: `);

  const link = await playground.call('link');
  await page.goto('about:blank');
  await page.goto(link);
  await playground.ready();
  await playground.expectState({ experiment });
});

test('Esc stops a long experiment, which keeps its trials and can go on', async ({ playground }) => {
  const scene = { format: 'novikoff-scene', version: 6, preset: 'target', view: { laboratory: 'repeat' } };
  await playground.element.evaluate((element, long) => void element.setScene(long), {
    ...scene,
    experiments: { repeat: { trials: 100_000 } },
  });
  await playground.click('repeat.measure.testError');
  await playground.press('Escape');
  await playground.expectState({ busy: false, experiment: { done: false } });
  await playground.expectText('repeat.status', /^[\d,]+ of 100,000 trials$/);
  await playground.click('repeat.resume');
  await playground.click('repeat.cancel');
  await playground.expectState({ busy: false });
});
