import { expect, test } from './playground';

test('it opens on Example 2.1, and Step reproduces Table 2.1', async ({ playground }) => {
  await playground.expectState({ points: 3, step: 0, mistakes: 0, converged: false, separable: true, bound: 117 });
  await playground.screenshot('first-screen');
  await playground.press('ArrowRight');
  await playground.expectText('bound.outcome', 'This run makes 7 mistakes. No order can make more than 117.');
  await playground.expectText('bound.radius', '5.099');
  await playground.expectText('bound.gamma', '0.4714');
  await playground.press('Home');

  await playground.click('transport.step');
  await playground.click('transport.step');
  await playground.expectText('step.score', '3×1 + 3×1 + 1 = 7');
  await playground.expectText('step.verdict', '−7 ≤ 0, a mistake');
  await playground.expectText('step.w', '(3, 3) + 1×(−1)×(1, 1) = (2, 2)');
  await playground.expectText('step.b', '1 + 1×(−1) = 0');

  await playground.press('ArrowRight', 2);
  await playground.expectText('plot.caption', 'w = 0, so there is no line: every point scores b = −2');
  await playground.screenshot('no-line');
  await playground.press('ArrowRight', 3);
  await playground.expectState({ step: 7, mistakes: 7, visits: 18, converged: true, w: [1, 1], b: -3, errors: 0 });
  await playground.expectText('steps.row.7', '7 | x₃ | (1, 1) | −3 | x⁽¹⁾ + x⁽²⁾ − 3');
  const rows = (await playground.widgets()).filter(({ name }) => name.startsWith('steps.row.'));
  expect(rows.slice(0, 7).map(({ text }) => text.split(' | ').slice(1, 4).join(' '))).toEqual([
    ' (0, 0) 0',
    'x₁ (3, 3) 1',
    'x₃ (2, 2) 0',
    'x₃ (1, 1) −1',
    'x₃ (0, 0) −2',
    'x₁ (3, 3) −1',
    'x₃ (2, 2) −2',
  ]);
  await playground.screenshot('converged');
});

test('keys and buttons move back and forth, by step, visit and epoch', async ({ playground }) => {
  await playground.press('End');
  await playground.expectState({ step: 7, converged: true });
  await playground.press('ArrowRight');
  await playground.press('ArrowLeft');
  await playground.expectState({ step: 6, converged: false, w: [2, 2], b: -2 });
  await playground.press('Home');
  await playground.click('transport.visit');
  await playground.click('transport.visit');
  await playground.expectState({ step: 1, visits: 2 });
  await playground.expectText('step.verdict', '22 > 0, so nothing changes');
  await playground.click('transport.epoch');
  await playground.expectState({ step: 2, visits: 3, epochs: 1 });
  await playground.press('Shift+ArrowLeft');
  await playground.expectState({ step: 1, visits: 2, epochs: 0 });
  await playground.click('transport.end');
  await playground.click('transport.back');
  await playground.expectState({ step: 6 });
  await playground.click('steps.row.3');
  await playground.expectState({ step: 3 });
});

test('the timeline and the charts scrub, and Play runs to the end', async ({ playground }) => {
  await playground.click('timeline.track', 5 / 7);
  await playground.expectState({ step: 5, w: [3, 3], b: -1 });
  await playground.expectText('curve.loss', 'loss 5');
  await playground.expectText('curve.errors', 'errors 1');
  await playground.click('chart.errors', 2 / 7);
  await playground.expectState({ step: 2 });

  await playground.click('speed.track', 0.3);
  await playground.press('Space');
  await playground.expectState({ step: 7, converged: true, playing: false });
});

test('η rescales the weights and leaves the mistakes', async ({ playground }) => {
  await playground.type('rate', '0.5');
  await playground.press('End');
  await playground.expectState({ mistakes: 7, w: [0.5, 0.5], b: -1.5, bound: 117 });
});

test('the order changes the run and not the bound', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-exercise-7-2');
  await playground.choose('algorithm', 'perceptron');
  await playground.expectState({ steps: 21, bound: 123.5 });
  await playground.choose('order', 'first');
  await playground.expectState({ steps: 12, bound: 123.5 });
});

test("the user's own picks give the textbook's other solution", async ({ playground }) => {
  await playground.choose('order', 'manual');
  const places: [number, number][] = [
    [3, 3],
    [4, 3],
    [1, 1],
  ];
  for (const pick of [1, 3, 3, 3]) await playground.clickAt(places[pick - 1]);
  await playground.expectState({ mistakes: 4, stop: 'waiting' });
  for (const pick of [2, 3, 3, 3, 1, 3, 3]) await playground.clickAt(places[pick - 1]);
  await playground.expectState({ mistakes: 11, w: [2, 1], b: -5, converged: true, points: 3 });
});

test('a typed start brings in the general bound, and says so', async ({ playground }) => {
  await playground.choose('start', 'typed');
  await playground.type('start.b', '300');
  await playground.expectText('bound.form', 'The bound, from any start');
  await playground.expectText('bound.why', /\(R\/γ\)² = 117 does not hold/);
  await playground.press('End');
  const { mistakes, bound } = await playground.state();
  expect(mistakes).toBeGreaterThan(117);
  expect(mistakes).toBeLessThanOrEqual(bound as number);
  await playground.screenshot('general-bound');
});

test('XOR: the theorem does not apply, the hulls meet, and the run meets its cap', async ({ playground }) => {
  await playground.choose('preset', 'li-hang-exercise-2-1');
  await playground.expectState({ separable: false, bound: null });
  await playground.expectText('bound.why', /theorem does not apply/);
  await playground.expectText('legend.witness', '(0.5, 0.5) is in both hulls');
  await playground.type('cap', '10');
  await playground.press('End');
  await playground.expectState({ stop: 'cap', epochs: 10, converged: false });
  await playground.expectText(
    'step.status',
    'Not separable: it stopped at the cap of 10 epochs, and would never converge.',
  );
  await playground.screenshot('not-separable');
});

test('without a bias, the card says when only the origin is in the way', async ({ playground }) => {
  await playground.click('bias');
  await playground.expectState({ separable: false });
  await playground.expectText('bound.why', /Nothing through the origin/);
  await playground.choose('preset', 'bound-is-reached');
  await playground.press('End');
  await playground.expectState({ mistakes: 2, bound: 2, converged: true });
});

test("the SVM's margin in γ's place gives a bound that the run breaks", async ({ playground }) => {
  await playground.choose('preset', 'svm-margin-is-not-gamma');
  await playground.expectState({ steps: 259, bound: 2550, margin: 0.5 });
  await playground.expectText('bound.wrong', /at most 120\./);
  await playground.click('layers');
  await playground.click('layers.gamma');
  await playground.press('Escape');
  await playground.expectText('legend.gamma', 'fixes γ');
  await playground.screenshot('wrong-margin');
});

test('a run of millions of updates shows progress, stops, goes on and can be scrubbed', async ({ playground }) => {
  await playground.choose('preset', 'long-run');
  await playground.type('point.0.x2', '30000', 'Tab');
  await playground.press('Escape');
  await playground.type('point.1.x2', '30000');
  await playground.press('End');
  await playground.expectText('transport.status', /^Working/);
  await playground.click('transport.stop');
  await playground.expectState({ busy: false, steps: null, converged: false });
  const { step } = await playground.state();
  await playground.screenshot('stopped');
  await playground.click('transport.resume');
  await playground.expectText('transport.status', /^Working/);
  expect((await playground.state()).step).toBe(step);

  await playground.choose('preset', 'long-run');
  await playground.press('End');
  await expect.poll(async () => (await playground.state()).converged, { timeout: 100_000 }).toBe(true);
  const { mistakes, bound } = await playground.state();
  expect(mistakes).toBeGreaterThan(1e6);
  expect(mistakes).toBeLessThanOrEqual(bound as number);
  await playground.press('ArrowLeft');
  await playground.expectState({ step: mistakes - 1, busy: false });
  await playground.screenshot('long-run');
});
