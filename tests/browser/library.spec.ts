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
