// The breast cancer data and the second part of the WebAssembly are fetched only when they are wanted.
import { expect, Playground, test } from './playground';

const NAMED = { format: 'novikoff-scene', version: 1, preset: 'breast-cancer', settings: { algorithm: 'svm' } };

test('a scene and a link that name the breast cancer data open whole in a new page', async ({ playground, page }) => {
  await playground.call('setScene', NAMED);
  await playground.expectState({ preset: 'breast-cancer', points: 569 });
  const [scene, link] = [await playground.call('getScene'), await playground.call('link')];

  await page.goto('about:blank');
  await page.goto(link);
  await playground.ready();
  await playground.expectState({ preset: 'breast-cancer', points: 569 });

  // With its points in the scene, the file is not needed.
  await page.route('**/breast-cancer.csv', (route) => route.abort());
  await page.goto('about:blank');
  await page.goto(link.split('#')[0]);
  await playground.ready();
  await playground.call('setScene', scene);
  await playground.expectState({ preset: 'breast-cancer', points: 569 });
});

test('if that data cannot be fetched, the page says so and keeps its points', async ({ page, site }) => {
  await page.goto(site);
  const playground = new Playground(page);
  await playground.ready();
  await page.route('**/breast-cancer.csv', (route) => route.fulfill({ status: 503 }));
  await playground.choose('preset', 'breast-cancer');
  await playground.expectText('notice', /breast-cancer\.csv is missing \(503\)/);
  await playground.expectState({ points: 3 });
  await page.unroute('**/breast-cancer.csv');
  await playground.choose('preset', 'breast-cancer');
  await playground.expectState({ points: 569 });
});

test('a call that comes before the second part has arrived fetches it', async ({ playground }) => {
  const state = await playground.call('configure', { algorithm: 'soft-svm' });
  expect([state.w, state.b]).toEqual([[0.5, 0.5], -2]);
});

test('if the second part cannot be fetched, the page says so, and goes on with the same scene', async ({
  page,
  site,
}) => {
  await page.goto(site);
  const playground = new Playground(page);
  await playground.ready();
  await page.route('**/deferred.wasm', (route) => route.fulfill({ status: 503 }));
  await playground.call('setPoints', { x: [[0], [1], [2], [3]], y: [-1, 1, -1, 1] });
  await expect(playground.call('configure', { algorithm: 'soft-svm' })).rejects.toThrow(/503/);
  await page.unroute('**/deferred.wasm');
  await page.getByRole('button', { name: 'Try again' }).click();
  await playground.ready();
  await playground.call('runToEnd');
  await playground.expectState({ points: 4, algorithm: 'soft-svm', converged: true });
});
