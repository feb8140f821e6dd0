import { expect, test } from './playground';

test('each algorithm shows only its own controls and tabs', async ({ playground }) => {
  const shown = async () => {
    await playground.settle();
    const names = (await playground.widgets()).map(({ name }) => name);
    return names.filter((name) => /^(tab\..*|rate|start|kernel|penalty)$/.test(name)).join(' ');
  };
  expect(await shown()).toBe('rate start tab.steps tab.margins tab.predict');
  await playground.choose('algorithm', 'dual');
  expect(await shown()).toBe('kernel rate tab.steps tab.alpha tab.gram tab.margins tab.predict');
  await playground.choose('algorithm', 'svm');
  expect(await shown()).toBe('tab.support tab.kkt tab.steps tab.margins tab.losses tab.predict');
  await playground.choose('algorithm', 'smo');
  await playground.choose('kernel', 'rbf');
  expect(await shown()).toBe('kernel penalty tab.support tab.kkt tab.steps tab.predict');
});

test('the dual perceptron reproduces Example 2.2', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-2-2');
  await playground.press('ArrowRight', 3);
  await playground.expectText('step.score', '1×6 − 1×2 + 0 = 4');
  await playground.expectText('step.alpha', '1 + 1 = 2');
  await playground.expectText('steps.row.3', '3 | x₃ | 1 | 0 | 2 | −1');
  await playground.press('End');
  await playground.click('tab.alpha');
  await playground.expectText('alpha.w', '= 2×(3, 3) − 5×(1, 1) = (1, 1)');
  await playground.expectText('alpha.row.2', 'x₃ | 5 | 5 | 1');
  await playground.expectText('plot.alpha.0', 'α₁ = 2');
  await playground.screenshot('dual-alpha');

  await playground.click('tab.gram');
  await playground.expectText('gram.row.1', 'x₂ | 21 | 25 | 7');
  await playground.expectText('gram.note', /row in use is that of x₃/);
  await playground.type('cost.features', '1000');
  await playground.expectText('cost.primal', '2n = 2,000');
  await playground.expectText('cost.verdict', 'The dual form is ahead after 4 steps.');
  await playground.screenshot('dual-gram');
});

test('a kernel lets the dual perceptron learn circles, within its bound', async ({ playground }) => {
  await playground.choose('preset', 'circles');
  await playground.choose('algorithm', 'dual');
  await playground.expectState({ separable: false });
  await playground.choose('kernel', 'rbf');
  await playground.press('End');
  await playground.expectState({ separable: true, converged: true, errors: 0, w: null, radius: Math.SQRT2 });
  await playground.expectText('bound.form', 'The bound, with a kernel');
  const { mistakes, bound } = await playground.state();
  expect(mistakes).toBeLessThanOrEqual(bound as number);
  await playground.click('tab.gram');
  await playground.expectText('gram.map', /^x/);
  await playground.screenshot('dual-kernel');
});

test('the pocket keeps the fewest errors; the average is another model', async ({ playground }) => {
  await playground.choose('preset', 'two-sides');
  await playground.type('recipe.noise', '0.1');
  await playground.type('cap', '20');
  await playground.press('End');
  const last = await playground.state();
  await playground.choose('algorithm', 'pocket');
  await playground.press('End');
  const pocket = await playground.state();
  expect(pocket.mistakes).toBe(last.mistakes);
  expect(pocket.errors).toBeLessThan(last.errors as number);
  await playground.expectText('step.kept', new RegExp(`${pocket.errors} errors, from step`));
  await playground.screenshot('pocket');
  await playground.choose('algorithm', 'averaged');
  await playground.press('End');
  await playground.expectState({ mistakes: last.mistakes });
  expect((await playground.state()).w).not.toEqual(last.w);
});

test('Adaline counts updates apart from mistakes, claims no bound, and outlasts a reload', async ({
  playground,
  page,
}) => {
  await playground.choose('algorithm', 'adaline');
  await playground.press('End');
  await playground.expectText('step.status', /Lower the rate η/);
  await playground.screenshot('adaline-diverged');
  await playground.type('rate', '1/32');
  await playground.press('Home');
  await playground.press('ArrowRight', 2);
  await playground.expectState({ step: 2, mistakes: 1, bound: null, w: [136 / 1024, 126 / 1024] });
  await playground.expectText('bound.why', /No theorem limits Adaline's mistakes/);
  await playground.expectText('step.factor', '0.3125');
  await playground.screenshot('adaline');
  await page.reload();
  await playground.ready();
  await playground.expectState({ algorithm: 'adaline', step: 2, w: [136 / 1024, 126 / 1024] });
});

test("the state has each learner's own count, limit and aim", async ({ playground }) => {
  await playground.choose('algorithm', 'margin-perceptron');
  await playground.press('End');
  await playground.expectState({
    updates: 14,
    mistakes: 12,
    bound: expect.closeTo(126, 9),
    boundOn: 'updates',
    marginReached: expect.closeTo(2 / Math.sqrt(44), 12),
    marginGuaranteed: expect.closeTo(Math.sqrt(2 / 9) / 28, 12),
  });
  await playground.choose('algorithm', 'voted');
  await playground.press('End');
  await playground.expectState({ updates: 7, boundOn: 'mistakes', w: null, b: null, marginReached: null });
  await playground.choose('algorithm', 'pegasos');
  await playground.expectState({ bound: null, boundOn: null, objective: 3, optimum: expect.closeTo(0.25, 6) });
});

test('scaling moves one margin only, and no line by hand beats the SVM', async ({ playground, page }) => {
  await playground.press('End');
  await playground.click('tab.margins');
  await playground.expectText('margins.row.1', 'x₂ | 4 | 2.828');
  await playground.type('margins.scale', '3');
  await playground.expectText('margins.functional', '3');
  await playground.expectText('margins.geometric', '0.7071');
  await playground.expectText('margins.verdict', "That is 50% of the SVM's margin, 1.414.");

  await playground.click('snap');
  await playground.click('margins.hand');
  for (const [handle, place] of [
    [0, [1, 3]],
    [1, [3, 1]],
  ] as [number, [number, number]][]) {
    await playground.hover(`plot.handle.${handle}`);
    await page.mouse.down();
    await playground.moveTo(place, 3);
    await page.mouse.up();
  }
  await playground.expectText('margins.verdict', 'This is the widest margin: no line can beat it.');
  await playground.click('layers');
  await playground.click('layers.other');
  await playground.press('Escape');
  await playground.expectText('legend.other', 'hard-margin SVM');
  await playground.screenshot('margins');
  await playground.choose('algorithm', 'svm');
  await playground.expectText('legend.other', 'perceptron');
});

test('the hard-margin SVM solves Exercise 7.2 and rests on its support vectors', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-exercise-7-2');
  await playground.choose('algorithm', 'svm');
  await playground.expectState({ converged: true, w: [-1, 2], b: -2 });
  await playground.expectText('support.row.2', 'x₅ | 2.5 | 1');
  await playground.expectText('support.b', '= y₁ − Σαy x·x₁ = 1 − 3 = −2');
  await playground.expectText('legend.gap', 'shortest segment, 0.8944');
  await playground.clickAt([3, 2]);
  await playground.expectText('support.b', '= y₅ − Σαy x·x₅ = −1 − 1 = −2');
  await playground.screenshot('svm');

  await playground.press('ArrowLeft');
  await playground.expectState({ converged: false });
  await playground.press('ArrowRight');
  await playground.click('support.keep');
  await playground.expectState({ points: 3, converged: true, w: [-1, 2], b: -2 });
});

test('a point on the margin with α = 0 is told apart', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-7-1');
  await playground.click('snap');
  await playground.clickAt([4, 2]);
  await playground.expectState({ points: 4, w: [0.5, 0.5], b: -2 });
  await playground.expectText('legend.touching', 'on the margin, α = 0');
  await playground.click('tab.kkt');
  await playground.expectText('kkt.row.3', 'x₄ | 0 | 1 | on it, α = 0');
  await playground.expectText('kkt.row.1', 'x₂ | 0 | 1.5 | outside');
  await playground.screenshot('touching');
});

test('data with no hard margin gets the witness, and the offer of a soft one', async ({ playground }) => {
  await playground.choose('preset', 'clusters');
  await playground.type('recipe.noise', '0.1');
  await playground.choose('algorithm', 'svm');
  await playground.expectState({ stop: 'not-separable' });
  await playground.expectText('legend.witness', /in both hulls/);
  await playground.screenshot('no-hard-margin');
  await playground.click('step.soften');
  await playground.expectState({ algorithm: 'soft-svm', converged: true });
  await playground.expectText('legend.slack', 'slack');
  await playground.click('tab.kkt');
  await playground.screenshot('soft-margin');
});

test('SMO shows its pair and its clipping, and closes the gap', async ({ playground }) => {
  await playground.choose('algorithm', 'smo');
  await playground.type('penalty', '0.1');
  await playground.click('tab.kkt');
  await playground.expectText('kkt.feasibility', 'fails: 1');
  await playground.press('ArrowRight');
  await playground.click('fold.step'); // this one step is the whole run
  await playground.expectText('step.why', /x₁ has the lowest E.* x₃ promises/);
  await playground.expectText('step.unclipped', 'α₃ = 0 + (−1)×(−1 − 1)/8 = 0.25');
  await playground.expectText('step.clipped', 'to [0, 0.1]: α₃ = 0.1');

  await playground.choose('preset', 'li-hang-exercise-7-2');
  await playground.choose('algorithm', 'smo');
  await playground.click('soft');
  await playground.press('Home');
  await playground.press('ArrowRight', 3);
  await playground.screenshot('smo-step');
  await playground.press('End');
  await playground.expectState({
    converged: true,
    w: [expect.closeTo(-1, 4), expect.closeTo(2, 4)],
    b: expect.closeTo(-2, 4),
  });
  await playground.expectText('curve.primal', 'primal 2.5');
  await playground.expectText('curve.dual', 'dual 2.5');
  for (const condition of ['stationarity', 'balance', 'box', 'feasibility', 'complementarity']) {
    await playground.expectText(`kkt.${condition}`, /^holds/);
  }
  await playground.press('ArrowLeft');
  await playground.expectState({ converged: false });
});

test('SMO with kernels separates moons and XOR', async ({ playground }) => {
  await playground.choose('preset', 'moons');
  await playground.choose('algorithm', 'smo');
  await playground.choose('kernel', 'rbf');
  await playground.press('End');
  await playground.expectState({ converged: true, errors: 0 });
  await playground.expectText('legend.contour.positive', 'f = +1');
  await playground.screenshot('smo-rbf');
  await playground.choose('preset', 'xor');
  await playground.choose('kernel', 'polynomial');
  await playground.press('End');
  await playground.expectState({ converged: true, errors: 0 });
  await playground.screenshot('smo-polynomial');
});

test('a placed or hovered point is predicted, as a sum over the support vectors', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-7-1');
  await playground.click('snap');
  await playground.click('tool.predict');
  await playground.clickAt([2, 1]);
  await playground.expectText('predict.query.0', '(2, 1):  f = 0.25×9 − 0.25×3 − 2 = −0.5 → −1');
  await playground.moveTo([2, 2]);
  await playground.expectText('plot.readout', '(2, 2)   f = 0 → +1');
  await playground.expectState({ points: 3 });
  await playground.screenshot('predict');
  await playground.press('Control+z');
  await playground.expectText('predict.query.0', undefined);
});

test('a split holds points out of training and of the bound', async ({ playground }) => {
  await playground.choose('preset', 'two-sides');
  const whole = await playground.state();
  await playground.click('tab.predict');
  await playground.type('split.share', '0.75');
  await playground.press('End');
  await playground.expectText('accuracy.train', '100%  (10 of 10)');
  await playground.expectText('accuracy.test', /of 30\)$/);
  expect((await playground.state()).bound).toBeLessThan(whole.bound as number);
  const cells = async (row: number) =>
    (await playground.text(`confusion.row.${row}`))?.split(' | ').slice(1).map(Number) ?? [];
  const [[truePositive, falseNegative], [falsePositive, trueNegative]] = [await cells(0), await cells(1)];
  expect([truePositive + falseNegative, falsePositive + trueNegative]).toEqual([15, 15]);
  await playground.expectText('accuracy.test', new RegExp(`\\(${truePositive + trueNegative} of`));
  await playground.screenshot('split');
});
