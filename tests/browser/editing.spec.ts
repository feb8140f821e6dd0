import { expect, test } from './playground';

test('a click adds a point, and undo and redo take it away and back', async ({ playground }) => {
  await playground.clickAt([2, 3.5]);
  await playground.expectState({ points: 4, preset: null });
  await playground.expectText('point.3.y', '+1');
  await playground.clickAt([0.5, 2], 'right');
  await playground.expectText('point.4.y', '−1');
  await playground.press('Control+z', 2);
  await playground.expectState({ points: 3, bound: 117, preset: 'li-hang-2-1' });
  await playground.press('Control+Shift+z');
  await playground.expectState({ points: 4 });
  await playground.click('redo');
  await playground.expectState({ points: 5 });
  await playground.click('undo');
  await playground.expectState({ points: 4 });
});

test('the bound and the outcome follow a drag, which is one step of undo', async ({ playground, page }) => {
  await playground.click('snap');
  await playground.press('End');
  await playground.moveTo([1, 1]);
  await page.mouse.down();
  await playground.moveTo([2, 2], 4);
  // With −(2, 2): u ∝ (1, 1, −5), so (R/γ)² = 26 × 27.
  await playground.expectState({ bound: 702, converged: true });
  expect((await playground.state()).steps).toBeGreaterThan(7);
  await playground.moveTo([3.5, 3], 4);
  await playground.moveTo([3, 3], 2);
  await playground.expectState({ separable: false });
  await playground.moveTo([2, 1], 4);
  await page.mouse.up();
  await playground.expectText('point.2.x1', '2');
  await playground.expectState({ points: 3, converged: true });

  await playground.press('Meta+z');
  await playground.expectState({ bound: 117, steps: 7 });
  await expect.poll(async () => (await playground.find('undo'))?.enabled).toBe(false);
});

test('a box selects points to move, flip and delete', async ({ playground }) => {
  await playground.click('snap');
  await playground.click('tool.select');
  await playground.drag([2.5, 3.6], [4.5, 2.5]);
  await playground.drag([3, 3], [3, 2]);
  await playground.expectText('point.1.x2', '2');
  await playground.screenshot('selection');
  await playground.press('f');
  await playground.expectText('bound.why', /one class only\. Choose \+1/);
  await playground.press('Delete');
  await playground.expectState({ points: 1, separable: null, bound: null });
  await playground.press('Control+z', 3);
  await playground.expectState({ points: 3, bound: 117 });
});

test('the spray, flip and erase tools, and Clear', async ({ playground }) => {
  await playground.click('class.negative');
  await playground.click('tool.spray');
  await playground.drag([0.2, 2], [2, 0.2]);
  expect((await playground.state()).points).toBeGreaterThan(8);
  await playground.expectText('point.4.y', '−1');
  await playground.press('Control+z');
  await playground.expectState({ points: 3 });

  await playground.click('tool.flip');
  await playground.clickAt([4, 3]);
  await playground.expectText('point.1.y', '−1');
  await playground.click('tool.erase');
  await playground.clickAt([4, 3]);
  await playground.expectState({ points: 2, bound: 85.5 });
  await playground.click('points.clear');
  await playground.expectText('bound.why', /no points/);
  await playground.press('ArrowRight');
  await playground.expectState({ points: 0, step: 0, converged: false });
  await playground.screenshot('empty');
});

test('coordinates are typed; what is no number is refused and loses nothing', async ({ playground }) => {
  await playground.type('point.2.x1', '4/2', 'Tab');
  await playground.page.keyboard.type('2,0');
  await playground.press('Enter');
  await playground.expectState({ bound: 702 });

  for (const [typed, message] of [
    ['two', '“two” is not a number.'],
    ['1,500', '“1,500” can be read two ways. Leave out the comma, or use a point.'],
    ['1e300', 'Coordinates must be within ±1e100.'],
  ]) {
    await playground.type('point.2.x1', typed);
    await playground.expectText('notice', message);
    await playground.expectText('point.2.x1', '2');
  }
  await playground.type('point.2.x1', '9', 'Escape');
  await playground.expectState({ bound: 702 });
  await playground.click('points.add');
  await playground.expectState({ points: 4 });
});

test('the generators follow their sliders and their seed', async ({ playground }) => {
  await playground.choose('preset', 'two-sides');
  const plot = await playground.locate('plot');
  expect((await playground.toClient([-3, -3])).y, 'the view fits the new points').toBeLessThan(plot.y + plot.height);
  await playground.type('recipe.points', '200');
  await playground.type('recipe.margin', '0.25');
  await playground.expectState({ points: 200, margin: expect.closeTo(0.25, 4) });
  const centred = (await playground.state()).bound as number;
  await playground.press('End');
  await playground.screenshot('generated');

  await playground.click('recipe.offset.track', 0.2);
  await playground.expectState({ margin: expect.closeTo(0.25, 4) });
  expect((await playground.state()).bound).toBeGreaterThan(10 * centred);
  await playground.press('Control+z');
  await playground.click('recipe.seed.next');
  expect((await playground.state()).bound).not.toBe(centred);
  await playground.type('recipe.seed', '1');
  await playground.expectState({ bound: centred });
  await playground.type('recipe.noise', '0.1');
  await playground.expectState({ separable: false });
  await playground.screenshot('noisy');
});

test('the plot has equal scales with y up, and pans, zooms and fits', async ({ playground, page }) => {
  const unit = async () => {
    await playground.settle();
    const [origin, corner] = [await playground.toClient([0, 0]), await playground.toClient([1, 1])];
    expect(corner.x - origin.x).toBeCloseTo(origin.y - corner.y, 2);
    return corner.x - origin.x;
  };
  const fitted = await unit();
  expect(fitted).toBeGreaterThan(50);
  const before = await playground.toClient([2, 2]);
  await playground.moveTo([2, 2]);
  await page.mouse.wheel(0, -300);
  await expect.poll(unit).toBeCloseTo(fitted * 1.2 ** 3, 1);
  expect(Math.abs((await playground.toClient([2, 2])).x - before.x)).toBeLessThan(1);

  await page.mouse.down();
  await page.mouse.move(before.x + 60, before.y, { steps: 3 });
  await page.mouse.up();
  expect(Math.abs((await playground.toClient([2, 2])).x - before.x - 60)).toBeLessThan(2);
  await playground.expectState({ points: 3 });
  await playground.click('fit');
  expect(await unit()).toBeCloseTo(fitted, 2);
});
