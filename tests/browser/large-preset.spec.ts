// The breast cancer data is fetched only when it is wanted.
import { expect, test } from './playground';

const NAMED = { format: 'novikoff-scene', version: 1, preset: 'breast-cancer' };

test('a scene, a link and saved work that name it open whole in a new page', async ({ playground, page }) => {
  await playground.call('setScene', NAMED);
  await playground.expectState({ preset: 'breast-cancer', points: 569 });
  const [scene, link] = [await playground.call('getScene'), await playground.call('getLink')];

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

test('if it cannot be fetched, the page says so and keeps its points', async ({ playground, page }) => {
  await page.route('**/breast-cancer.csv', (route) => route.fulfill({ status: 503 }));
  await playground.choose('preset', 'breast-cancer');
  await playground.expectText('notice', /breast-cancer\.csv is missing \(503\)/);
  await playground.expectState({ points: 3 });
  await page.unroute('**/breast-cancer.csv');
  await playground.choose('preset', 'breast-cancer');
  await playground.expectState({ points: 569 });
});
