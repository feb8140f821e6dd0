import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

test("the manual's examples run, and give what their comments say", () => {
  const blocks = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const checked = blocks.join('').replace(/^(.+); \/\/ → (.+)$/gm, 'assert.deepEqual($1, $2);');
  expect(checked).toContain('assert.deepEqual');
  const input = `import assert from 'node:assert/strict';\n${checked}`;
  const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
