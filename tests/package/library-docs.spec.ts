import { spawnSync } from 'node:child_process';

import { expect, test } from '@playwright/test';
import { blocksOf } from './manual';

for (const page of ['docs/library.md', 'docs/homework.md', 'docs/experiments.md']) {
  test(`the examples of ${page} run, and give what their comments say`, () => {
    const checked = blocksOf(page, 'js')
      .join('')
      .replace(/^(.+); \/\/ → (.+)$/gm, 'assert.deepEqual($1, $2);');
    expect(checked).toContain('assert.deepEqual');
    const input = `import assert from 'node:assert/strict';\n${checked}`;
    const { status, stderr } = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
}
