// The element as one script that carries its files.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, Playground, test } from './playground';

test('from a blob, twice over, it needs no request for Chinese, fractions, the second part or the large preset', async ({
  page,
}, info) => {
  const file = info.outputPath('page.html');
  writeFileSync(file, '<novikoff-playground lang="zh" algorithm="svm" exact panels="all bound"></novikoff-playground>');
  await page.goto(pathToFileURL(file).href);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().startsWith('blob:') || faults.push(request.url()));
  await page.evaluate(
    async (script) => {
      for (const _ of [1, 2]) await import(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    },
    readFileSync('dist/novikoff-inline.js', 'utf8'),
  );

  const playground = new Playground(page);
  expect(await playground.call('runToEnd')).toMatchObject({ w: [0.5, 0.5], b: -2 });
  await expect.poll(async () => (await playground.widgets()).map(({ text }) => text).join()).toContain('支持向量');
  await expect.poll(async () => (await playground.widgets()).map(({ text }) => text).join()).toContain('1/2');
  const scene = { format: 'novikoff-scene', version: 6, preset: 'breast-cancer', settings: { algorithm: 'pegasos' } };
  expect(await playground.call('setScene', scene)).toMatchObject({ points: 569 });
  expect(await playground.call('step')).toMatchObject({ algorithm: 'pegasos', step: 1 });
  expect(faults).toEqual([]);
});
