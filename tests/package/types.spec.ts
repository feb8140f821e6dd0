import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

test("the package's types resolve under Node's own rules, and catch a wrong argument", () => {
  // Inside the checkout, the package can import itself by name.
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const program = `
    import { load } from 'novikoff';
    const nk = await load();
    export const mistakes: number = nk.check({ x: [[1], [2]], y: [1, -1] }).perceptron.mistakes;
    const data = { x: [[1], [2], [3]], y: ['a', 'b', 'c'] };
    const model = nk.train(data, { algorithm: 'smo', kernel: { type: 'rbf', gamma: 'scale' }, classWeights: { a: 2 } });
    export const labels: (number | string)[] = nk.predict(model, data).labels;
    export const signs: number[] = nk.predict({ w: [1], b: 0 }, data).labels;
    const worker = await (await import('novikoff/worker')).load();
    export const { cells } = await worker.tune(data, {}, { folds: 2, timeLimit: 1, signal: AbortSignal.timeout(1) });
    // @ts-expect-error
    await worker.train(data, { signal: 1 });
    // @ts-expect-error
    nk.check({ x: [[1], [2]], y: [1, -1] }, { rate: 'fast' });`;
  writeFileSync(`${folder}/user.ts`, program);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
  const tsc = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, `${folder}/user.ts`]);
  expect(`${tsc.stdout}`).toBe('');
  expect(tsc.status).toBe(0);
});
