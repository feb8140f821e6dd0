// What a release's page saves: scenes, their links and models, and the browser's storage.
import { chromium } from '@playwright/test';
import { Playground } from '../browser/playground';
import { startHost } from '../browser/static-host';
import { FILES } from './questions';

const ENVELOPE = { format: 'novikoff-scene', version: 1 };
const PRESETS =
  `li-hang-2-1 li-hang-2-2 li-hang-7-1 li-hang-exercise-7-2 li-hang-exercise-2-1 two-sides clusters xor circles
  moons iris-setosa-versicolor iris-versicolor-virginica penguins svm-margin-is-not-gamma bound-is-reached`.split(
    /\s+/,
  );

function scenesToSave(readData): object[] {
  const { x, y, features, featureNames, labelName, classes } = readData(FILES['separable.csv']);
  const data = { features, x: [...y].map((_, i) => [...x.subarray(i * features, (i + 1) * features)]), y: [...y] };
  const rescalings = [{ shift: [1, 2, 3], scale: [2, 4, 8] }];
  const names = { source: '测量.csv', featureNames, labelName, classes, rest: 'negative', rescalings };
  const recipe = { shape: 'moons', points: 150, margin: 0.3, offset: 2, noise: 0.05, seed: 9 };
  const view = { window: { centre: [1, 2], span: 7 }, layers: ['gamma', 'hulls'], tab: 'predict' };
  return [
    ...PRESETS.map((preset) => ({ preset, position: { steps: 2 } })),
    { data, names, settings: { algorithm: 'svm' }, view: { axes: { kind: 'features', across: 2, up: 0 } } },
    { data, settings: { order: 'manual', picks: [2, 0, 5] }, position: 'end', view: { laboratory: 'orders' } },
    { data, settings: { algorithm: 'averaged', start: { w: [1, 0, -1], b: 2 }, rate: 0.5 }, position: { visits: 9 } },
    { recipe, settings: { algorithm: 'pocket', order: 'shuffled', seed: 4, maxEpochs: 9 }, position: 'end' },
    { preset: 'xor', settings: { algorithm: 'dual', kernel: { type: 'polynomial' }, bias: false }, position: 'end' },
    {
      preset: 'circles',
      settings: { algorithm: 'smo', kernel: { type: 'rbf', gamma: 0.3 }, C: 'Infinity' },
      split: { testShare: 0.3, seed: 2 },
      queries: [{ x: [0.5, 1] }],
      position: 'end',
      view,
    },
  ];
}

/** Each typed array becomes `{ type, values }`. */
const READ_STORAGE = `(async () => {
  const done = (request) => new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const databases = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    databases[name] = {};
    for (const store of database.objectStoreNames) {
      const entries = database.transaction(store).objectStore(store);
      const [keys, values] = await Promise.all([done(entries.getAllKeys()), done(entries.getAll())]);
      databases[name][store] = Object.fromEntries(keys.map((key, i) => [key, values[i]]));
    }
  }
  const typed = (_, item) => (ArrayBuffer.isView(item) ? { type: item.constructor.name, values: [...item] } : item);
  return JSON.stringify({ databases, localStorage: { ...localStorage }, historyState: history.state }, typed);
})()`;

export async function recordPage(dist: string, readData) {
  const host = await startHost({ '/': `${dist}/site` });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const open = async (context, address = '') => {
    const playground = new Playground(await context.newPage());
    await playground.page.goto(`${host.origin}/${address}`);
    await playground.ready();
    return playground;
  };
  const newContext = () => browser.newContext({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });

  const playground = await open(await newContext());
  const scenes = [];
  for (const each of scenesToSave(readData)) {
    const state = await playground.call('setScene', { ...ENVELOPE, ...each });
    const link = new URL(await playground.call('link')).hash;
    scenes.push({ scene: await playground.call('getScene'), link, state });
  }

  // One tab with a file of the user's, one with a changed link, and a lesson that is solved.
  const context = await newContext();
  const own = await open(context);
  await own.pick('rings.csv', FILES['rings.csv']);
  await own.element.getByRole('button', { name: 'Import' }).click();
  await own.call('configure', { algorithm: 'dual', kernel: { type: 'rbf', gamma: 0.4 } });
  await own.call('seek', 3);
  await (await open(context, scenes[0].link)).call('configure', { rate: 0.5 });
  await own.element.evaluate((element) => element.setAttribute('lang', 'zh'));
  const lesson = await context.newPage();
  await lesson.goto(`${host.origin}/lessons/en/plane.html`);
  await new Playground(lesson, '[data-challenge] novikoff-playground').call('runToEnd');
  await lesson.locator('.stage.solved').waitFor();
  const storage = { ...JSON.parse(await own.page.evaluate(READ_STORAGE)), ownState: await own.state() };

  await browser.close();
  host.close();
  return { scenes, storage };
}
