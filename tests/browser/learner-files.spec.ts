// The models that the page saves for the learners that are no one plane, and their fractions.
import { readFileSync } from 'node:fs';
import { nk, readData, readModel, readPoints } from '../package/library-loaded';
import { clouds } from '../peers/problems';
import { expect, test } from './playground';

function tableOf(seed: number, classes: number): string {
  const { x, y } = clouds(seed, classes, 30);
  return `a,b,c,label\n${x.map((point, i) => `${point},class ${y[i]}`).join('\n')}\n`;
}

for (const [classes, settings] of [
  [2, { algorithm: 'voted', kernel: { type: 'rbf', gamma: 0.5 }, scale: 'standard' }],
  [3, { algorithm: 'multiclass-perceptron', firstPoint: 4 }],
] as const) {
  test(`${settings.algorithm} is saved at its step, and predicts a file as the page does`, async ({
    playground,
    page,
  }) => {
    const [training, fresh] = [tableOf(1, classes), tableOf(2, classes)];
    const dialog = page.getByRole('dialog');
    await playground.pick('training.csv', training);
    await playground.accept();
    await playground.call('configure', settings);
    await playground.call('seek', 5);

    const saved = readModel(await playground.saved('model.json'));
    expect(saved.unfinished).toBe('running');
    const { trace } = nk.train(readData(training, { manyClasses: true }), { ...settings, maxEpochs: 9, trace: 5 });
    if (classes === 2) expect(saved.model.vote.updates).toHaveLength(5);
    else expect(saved.model.models).toMatchObject(trace[4].byClass);

    await playground.pick('fresh.csv', fresh, 'predict');
    const download = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'Save as CSV' }).click();
    const rows = readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    const { scores } = nk.predict(saved.model, readPoints(fresh, saved));
    expect(rows.map((row) => Number(row.split(',')[2]))).toEqual(scores.map((score) => expect.closeTo(score, 12)));
  });
}

test("passive-aggressive's weights are fractions, and Pegasos's stay decimals", async ({ playground }) => {
  await playground.call('configure', { algorithm: 'passive-aggressive' });
  await playground.call('seek', 2);
  await playground.choose('homework', 'exact');
  await playground.press('Escape');
  await playground.expectText('steps.row.2', '2 | x₃ | 26/19 | 26/57 | (−17/57, −17/57) | −23/57');
  await playground.call('configure', { algorithm: 'pegasos' });
  await playground.expectText('exact.why', /^These are decimals. This learner's updates cannot be followed/);
});
