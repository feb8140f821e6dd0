import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { ROUNDS } from '../package/mangling';
import { mangledScenes } from './mangled-scenes';
import { expect, Playground, test } from './playground';

const ENVELOPE = { format: 'novikoff-scene', version: 1 };
const frozen = (name: string) => readFileSync(`tests/data/scenes/${name}`, 'utf8').trim();
const codeFor = (json: string) => deflateSync(json).toString('base64url');

async function visit(playground: Playground, address: string): Promise<void> {
  await playground.page.goto('about:blank');
  await playground.page.goto(address);
  await playground.ready();
}

test('a link reopens on the same step, with the same view', async ({ playground, page }) => {
  await playground.choose('preset', 'li-hang-exercise-7-2');
  await playground.choose('algorithm', 'perceptron');
  await playground.press('Home');
  await playground.press('ArrowRight', 5);
  await playground.click('zoom.out');
  await playground.click('share');
  const link = await page.getByLabel('A link that opens').inputValue();
  await playground.screenshot('share');
  const [state, { view }] = [await playground.call('settled'), await playground.call('getScene')];

  await visit(playground, link);
  expect(await playground.call('settled')).toEqual({ ...state, step: 5 });
  await playground.settle();
  expect(view.window).toBeDefined();
  expect((await playground.call('getScene')).view).toEqual(view);
});

test('the files and links of format 1 open whole', async ({ playground, site }) => {
  const scene = JSON.parse(frozen('version-1.json'));
  await playground.pick('scene.json', frozen('version-1.json'));
  await playground.expectState({ points: 8, step: 3, algorithm: 'pocket' });
  const opened = JSON.parse(await playground.saved('save'));
  expect(opened).toEqual({
    ...scene,
    view: { ...scene.view, window: { centre: [0.5, -1], span: expect.closeTo(12, 9) } },
  });
  await visit(playground, site + frozen('version-1.link'));
  expect(await playground.call('getScene')).toEqual(opened);
});

test('the files and links of format 5 open whole, and outlast a reload', async ({ playground, page, site }) => {
  const scene = JSON.parse(frozen('version-5.json'));
  await playground.pick('scene.json', frozen('version-5.json'));
  await playground.expectState({ points: 9, classes: 3, algorithm: 'smo', hasModel: true });
  expect(JSON.parse(await playground.saved('save'))).toMatchObject(scene);
  await page.reload();
  await playground.ready();
  expect(await playground.call('getScene')).toMatchObject(scene);
  await visit(playground, site + frozen('version-5.link'));
  expect(await playground.call('getScene')).toMatchObject(scene);
});

test('the files and links of format 6 open whole, and run their experiment', async ({ playground, site }) => {
  const scene = JSON.parse(frozen('version-6.json'));
  await playground.pick('scene.json', frozen('version-6.json'));
  await playground.expectState({ algorithm: 'margin-perceptron', experiment: { kind: 'repeat', done: true } });
  const { experiment } = await playground.state();
  expect(JSON.parse(await playground.saved('save'))).toMatchObject(scene);
  await visit(playground, site + frozen('version-6.link'));
  await playground.expectState({ experiment });
  expect(await playground.call('getScene')).toMatchObject(scene);
});

test('a scene is of format 6 only for what is new, such as an average with a kernel', async ({ playground }) => {
  const saved = async (more: object) => {
    const state = await playground.call('setScene', { ...ENVELOPE, preset: 'li-hang-2-1', position: 'end', ...more });
    return { ...(await playground.call('getScene')), state };
  };
  const settings = { algorithm: 'averaged', kernel: { type: 'rbf' } };
  expect(await saved({ version: 5, settings })).toMatchObject({ version: 1, settings, state: { step: 7 } });
  expect((await playground.call('configure', await playground.call('getSettings'))).step).toBe(7);
  expect(await saved({ version: 6, settings })).toMatchObject({ version: 6, settings, state: { w: null } });
  expect(await saved({ version: 6, experiments: { repeat: { trials: 1000 } } })).toMatchObject({ version: 1 });
  for (const more of [
    { preset: 'target', view: { layers: [] } },
    { pinned: { algorithm: 'voted' } },
    { settings: { firstPoint: 1 } },
    { view: { tab: 'losses' } },
    { view: { layers: ['target'] } },
    { view: { laboratory: 'step-curves' } },
    { experiments: { stepCurves: { samples: 9 } } },
  ]) {
    expect(await saved({ version: 6, ...more })).toMatchObject({ version: 6, ...more });
  }
});

test("a class may have any name in a scene's weights", async ({ playground }) => {
  const saved = await playground.element.evaluate(async (element) => {
    await element.setPoints({ x: [[0], [1], [2]], y: [0, 1, 2], classNames: ['length', '__proto__', 'c'] });
    await element.configure(JSON.parse('{"algorithm": "smo", "classWeights": {"length": 2, "__proto__": 3}}'));
    element.setAttribute('scene', await element.link());
    await element.settled();
    return JSON.stringify(element.getSettings().classWeights);
  });
  expect(saved).toBe('{"length":2,"__proto__":3,"c":1}');
});

test('before format 5, an SVM has a bias whatever the perceptron has', async ({ playground }) => {
  const scene = { ...ENVELOPE, preset: 'li-hang-2-1', settings: { algorithm: 'smo', bias: false }, position: 'end' };
  expect((await playground.call('setScene', scene)).b).toBeCloseTo(-2, 5);
  expect((await playground.call('configure', await playground.call('getSettings'))).b).toBeCloseTo(-2, 5);
  expect((await playground.call('setScene', { ...scene, version: 5 })).b).toBe(0);
});

test('a scene too large for a link is offered as a file, and as a page that opens again', async ({
  playground,
  page,
}) => {
  const x = Array.from({ length: 4000 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]);
  const data = { features: 2, x, y: x.map(([first]) => (first > 0 ? 1 : -1)) };
  await playground.call('setScene', { ...ENVELOPE, data, names: { source: '成绩 "1".csv' } });
  await playground.click('share');
  await expect(page.getByRole('dialog')).toContainText('too large for a link');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the scene' }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8')).data.x).toEqual(x);
  const address = encodeURIComponent((await download).suggestedFilename());
  expect(await page.getByLabel('For a page of your own').inputValue()).toContain(`src="${address}"`);

  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a web page' }).click();
  const html = readFileSync(await (await saved).path());
  await playground.call('reset');
  await playground.pick('saved.html', html);
  await playground.expectState({ points: 4000 });
});

test('a damaged, newer or inflating link gets a message', async ({ playground, site }) => {
  const sound = codeFor(JSON.stringify({ ...ENVELOPE, preset: 'xor' }));
  for (const [code, message] of [
    [sound.slice(0, -6), /damaged/],
    [codeFor(JSON.stringify({ ...ENVELOPE, version: 7 })), /newer Novikoff/],
    [codeFor(' '.repeat(100_000_000)), /limit of 4 MB/],
  ] as const) {
    await visit(playground, `${site}#scene=${code}`);
    await playground.expectText('notice', message);
    await playground.expectState({ bound: 117 });
  }
});

test("work outlasts a reload, and someone's link leaves it alone", async ({ playground, page, site }) => {
  const link = `${site}#scene=${codeFor(JSON.stringify({ ...ENVELOPE, preset: 'li-hang-exercise-2-1' }))}`;
  const reload = async () => {
    await page.reload();
    await playground.ready();
  };
  await playground.clickAt([5, 4]);
  await playground.press('ArrowRight', 2);
  await reload();
  await playground.expectState({ points: 4, step: 2, separable: true });

  await visit(playground, link);
  await playground.expectState({ points: 4, separable: false });
  await playground.clickAt([0.5, 0.25]);
  await playground.expectState({ points: 5 });
  await reload();
  await playground.expectState({ points: 5, separable: false });
  await playground.screenshot('visiting');
  await visit(playground, link);
  await playground.expectState({ points: 4, separable: false });

  await Promise.all([page.waitForURL(site), playground.click('own')]);
  await playground.ready();
  await playground.expectState({ points: 4, step: 2, separable: true });
});

test('two tabs each keep their own work', async ({ playground, page, context, site }) => {
  await playground.choose('preset', 'li-hang-exercise-7-2');
  await page.reload();
  const other = new Playground(await context.newPage());
  await visit(other, site);
  await other.choose('preset', 'moons');
  await other.expectState({ preset: 'moons' });
  await page.bringToFront();
  await page.reload();
  await playground.ready();
  await playground.expectState({ preset: 'li-hang-exercise-7-2' });
});

for (const [fault, script] of [
  ['blocked', "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"],
  ['full', "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }"],
]) {
  test(`storage that is ${fault} is reported and harmless`, async ({ playground, page, site }) => {
    await page.addInitScript(script);
    await visit(playground, site);
    await playground.press('ArrowRight');
    await playground.expectText('notice', /storage is full or blocked/);
    await playground.press('End');
    await playground.expectState({ mistakes: 7 });
  });
}

const coordinate = fc.oneof(
  fc.integer({ min: -5, max: 5 }),
  fc.double({ min: -1e6, max: 1e6, noNaN: true }).map((value) => value + 0),
);
const name = fc.string({ unit: 'binary', maxLength: 8 });
const anyScene = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 0, max: 9 }))
  .chain(([features, points]) => {
    const list = <T>(item: fc.Arbitrary<T>, length: number) => fc.array(item, { minLength: length, maxLength: length });
    const point = list(coordinate, features);
    const count = fc.integer({ min: 0, max: 12 });
    return fc.record({
      data: fc.record({
        features: fc.constant(features),
        x: list(point, points),
        y: list(fc.constantFrom(1, -1), points),
      }),
      names: fc.record({
        source: name.map((stem) => `${stem}.csv`),
        featureNames: list(name, features),
        labelName: name,
        classes: fc.record({ positive: name, negative: name }),
      }),
      settings: fc.record({
        algorithm: fc.constantFrom('perceptron', 'dual', 'pocket', 'averaged', 'svm', 'smo', 'adaline'),
        rate: fc.double({ min: 0.001, max: 1, noNaN: true }),
        bias: fc.boolean(),
        order: fc.constantFrom('cyclic', 'first', 'shuffled', 'random', 'worst'),
        start: fc.oneof(fc.constantFrom('zero', 'random'), fc.record({ w: point, b: coordinate })),
        seed: fc.nat(),
        maxEpochs: fc.integer({ min: 1, max: 30 }),
        maxSteps: fc.integer({ min: 1, max: 200 }),
        C: fc.constantFrom(0.1, 10, 'Infinity'),
        kernel: fc.record({ type: fc.constantFrom('linear', 'polynomial', 'rbf'), gamma: fc.constantFrom(0.1, 1) }),
      }),
      split: fc.record({ testShare: fc.constantFrom(0, 0.3), seed: fc.nat() }),
      queries: fc.array(fc.record({ x: point }), { minLength: 1, maxLength: 2 }),
      position: fc.oneof(
        fc.constant('end'),
        fc.record({ steps: count }),
        fc.record({ visits: count }),
        fc.record({ epochs: count }),
      ),
    });
  });

test('saving and then loading changes nothing, as a file or as a link', async ({ playground }) => {
  const scenes = JSON.parse(JSON.stringify(fc.sample(anyScene, { seed: 5, numRuns: 150 })));
  const trips = await playground.element.evaluate(async (element, all) => {
    element.hidden = true; // so that no time goes on drawing
    const results = [];
    for (const scene of all) {
      const state = await element.setScene({ format: 'novikoff-scene', version: 1, ...scene });
      const [saved, link] = [element.getScene(), await element.link()];
      await element.setPoints({ x: [[0, 0]], y: [1] });
      const fromFile = [await element.setScene(JSON.parse(JSON.stringify(saved))), element.getScene()];
      await element.setPoints({ x: [[0, 0]], y: [1] });
      element.setAttribute('scene', link);
      results.push({ state, saved, fromFile, fromLink: [await element.settled(), element.getScene()] });
    }
    return results;
  }, scenes);
  for (const [i, { state, saved, fromFile, fromLink }] of trips.entries()) {
    const { position: _, ...contents } = scenes[i];
    expect(saved).toMatchObject(contents);
    expect(fromFile).toEqual([state, saved]);
    expect(fromLink).toEqual([state, saved]);
  }
});

for (let round = 1; round <= ROUNDS; round++) {
  test(`a mangled scene opens, or is refused and changes nothing (seed ${round})`, async ({ playground }) => {
    const scenes = mangledScenes(round, 200);
    // Or a scene that waits for the second download would open while the next is being refused.
    await playground.call('setScene', {
      format: 'novikoff-scene',
      version: 1,
      preset: 'xor',
      settings: { algorithm: 'smo' },
    });
    const outcomes = await playground.element.evaluate(async (element, all) => {
      const counts = { opened: 0, refused: 0, faults: [] };
      for (const json of all) {
        const before = JSON.stringify(element.getScene().data);
        // Some of them ask for a very long run, which need not be waited for.
        const outcome = await Promise.race([
          element.setScene(JSON.parse(json)).catch((error) => error),
          new Promise(requestAnimationFrame),
        ]);
        const refused = outcome instanceof Error;
        counts[refused ? 'refused' : 'opened']++;
        if (refused && (outcome.name !== 'NovikoffError' || JSON.stringify(element.getScene().data) !== before))
          counts.faults.push([outcome.message, json]);
        if (refused) continue;
        await new Promise(requestAnimationFrame);
        if (element.widgets.some(({ text }) => text.includes('NaN'))) counts.faults.push(['NaN', json]);
      }
      return counts;
    }, scenes);
    expect(outcomes.faults).toEqual([]);
    expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(10);
  });
}
