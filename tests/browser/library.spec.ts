import { expect, test } from './playground';

test('the library runs in a browser', async ({ page, site }) => {
  const address = new URL('../index.js', site).href;
  await page.goto(new URL('icon.svg', site).href);
  const report = await page.evaluate(
    `import('${address}').then(({ load }) => load()).then((nk) => nk.check({ x: [[3, 3], [4, 3], [1, 1]], y: [1, 1, -1] }))`,
  );
  expect(report).toMatchObject({
    perceptron: { mistakes: 7 },
    novikoff: { bound: 117 },
    svm: { w: [0.5, 0.5], b: -2 },
  });
});

test("so does its worker, off the page's thread", async ({ page, site }) => {
  await page.goto(new URL('icon.svg', site).href);
  const found = await page.evaluate(`(async () => {
    const nk = await (await import('${new URL('../worker.js', site).href}')).load();
    const data = { x: [[0], [1], [2]], y: ['a', 'b', 'a'] };
    const controller = new AbortController();
    const endless = { maxEpochs: 1e15, signal: controller.signal, onProgress: () => controller.abort() };
    const stopped = await nk.train(data, endless).catch(({ name }) => name);
    const model = await nk.train(data, { algorithm: 'smo', C: 100, kernel: { type: 'rbf' } });
    return [stopped, (await nk.predict(model, data)).labels];
  })()`);
  expect(found).toEqual(['AbortError', ['a', 'b', 'a']]);
  expect(page.workers()).toHaveLength(1);
});
