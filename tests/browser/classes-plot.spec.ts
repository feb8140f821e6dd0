import { expect, test } from './playground';

const IRIS = { format: 'novikoff-scene', version: 5, preset: 'iris', position: 'end' } as const;

test('the keyboard changes one of many classes, and slices through a point that the scene then keeps', async ({
  playground,
  page,
}) => {
  await playground.call('setScene', { ...IRIS, settings: { algorithm: 'soft-svm' } });
  await page.getByText('Keyboard controls').focus();
  await page.keyboard.press('Enter');
  await page.getByLabel('Class of point 2', { exact: true }).selectOption({ label: 'virginica' });
  await playground.expectText('point.1.y', /^virg/);
  await page.getByRole('button', { name: 'Slice', exact: true }).press('Enter');
  await page.getByRole('button', { name: 'Through x₂' }).press('Enter');
  await playground.expectText('plot.projection', /^A slice through x₂/);

  const scene = await playground.call('getScene');
  expect(scene.view?.axes).toEqual({ kind: 'slice', across: 0, up: 1, through: [4.9, 3, 1.4, 0.2] });
  await playground.call('setScene', IRIS);
  await playground.call('setScene', scene);
  await playground.expectText('plot.projection', /^A slice through x₂/);
});
