// Whole tasks, as a student, a lecturer and an experimenter run them: with the pointer and the keys alone.
import { readFileSync } from 'node:fs';
import { readModel } from '../../web/formats/model/model-file';
import { expect, test } from './playground';

test('a student steps to 7 mistakes of at most 117, and asks what R and γ are', async ({ playground }) => {
  for (let step = 0; step < 7; step++) await playground.click('transport.step');
  await playground.expectText('bound.k', '7');
  await playground.expectText('bound.limit', '117');
  await playground.hover('bound.radius');
  await playground.expectText('tooltip', /^R is how far the points reach from the origin/);
  await playground.hover('bound.gamma');
  await playground.expectText('tooltip', /^γ is the widest margin/);
});

test.describe('on a projector', () => {
  test.use({ viewport: { width: 1024, height: 768 }, layout: 'settings=1 points=1 charts=1' });

  test('a lecturer types in Exercise 7.2, steps three algorithms, and sends step 5', async ({ playground, page }) => {
    await playground.click('points.clear');
    const points = [
      [1, 2, 1],
      [2, 3, 1],
      [3, 3, 1],
      [2, 1, -1],
      [3, 2, -1],
    ];
    for (const [i, [across, up, label]] of points.entries()) {
      await playground.click('points.add');
      await playground.type(`point.${i}.x1`, String(across), 'Tab');
      await page.keyboard.type(`${up}\n`);
      if (label < 0) await playground.click(`point.${i}.y`);
    }
    await playground.expectState({ points: 5, margin: expect.closeTo(1 / Math.sqrt(5), 12) });

    const fiveSteps = async (algorithm: string) => {
      await playground.choose('algorithm', algorithm);
      for (let step = 0; step < 5; step++) await playground.click('transport.step');
      await playground.expectState({ algorithm, step: 5 });
      const { w, b } = await playground.state();
      return { w, b };
    };
    await fiveSteps('smo');
    expect(await fiveSteps('dual')).toEqual(await fiveSteps('perceptron'));

    for (let press = 0; press < 3; press++) await playground.click('text.larger');
    await playground.press('Escape');
    await playground.screenshot('projector');
    expect(await playground.saved('table.tex')).toContain('$5$ & $x_');
    expect(await playground.saved('plot.svg')).toContain('x₅');
    await playground.click('share');
    const link = await page.getByLabel('A link that opens').inputValue();
    await page.goto('about:blank');
    await page.goto(link);
    await playground.ready();
    await playground.expectState({ points: 5, step: 5 });
  });
});

test('an experimenter learns why unscaled breast cancer does not finish, and exports a model', async ({
  playground,
}) => {
  await playground.pick('breast-cancer.csv', readFileSync('tests/data/cases/breast-cancer.csv'));
  await playground.accept();
  await playground.expectText('bound.slow', /separable.*R is 1\.2×10⁸ times γ/);
  await playground.click('bound.rescale');
  await playground.expectText('lab.rescale.uneven', /differ in size/);
  await playground.screenshot('unscaled');
  await playground.click('lab.rescale.standardise');
  await playground.expectText('lab.rescale.row.0', /^before .*×10¹⁶/);
  await playground.expectText('lab.rescale.row.1', /^now /);

  await playground.choose('algorithm', 'svm');
  await playground.expectState({ converged: true, errors: 0 });
  const { rescalings, featureNames } = readModel(await playground.saved('model.json'));
  expect([rescalings.length, featureNames.length]).toEqual([1, 30]);
});
