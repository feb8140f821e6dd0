import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';

const CLI = 'dist/cli.js';
const EXAMPLE = 'tests/data/files/li-hang-2-1.csv';

function check(flags: string[], input?: string | Uint8Array) {
  return spawnSync(process.execPath, [CLI, 'check', ...flags], { input, encoding: 'utf8' });
}

test('--json gives the textbook answer', () => {
  const { status, stdout, stderr } = check([EXAMPLE, '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const near = (value: number) => expect.closeTo(value, 9);
  expect(JSON.parse(stdout)).toMatchObject({
    points: 3,
    features: 2,
    classes: { positive: '1', negative: '-1' },
    separable: true,
    perceptron: { converged: true, mistakes: 7, visits: 18, w: [1, 1], b: -3 },
    novikoff: { radius: near(Math.sqrt(26)), gamma: near(Math.sqrt(2) / 3), bound: near(117) },
    svm: { w: [near(0.5), near(0.5)], b: near(-2), margin: near(Math.SQRT2), supportVectors: [0, 2] },
  });
});

test('the readable report counts points from 1', () => {
  const { stdout } = check([EXAMPLE]);
  expect(stdout).toMatch(/class \+1 +"1", 2 points/);
  expect(stdout).toContain('Perceptron: converged');
  expect(stdout).toContain('k = 7 ≤ (R/γ)² = 117');
  expect(stdout).toContain('point 1 (α = 0.25), point 3 (α = 0.25)');
});

test('the solver flags reach the solver', () => {
  expect(JSON.parse(check([EXAMPLE, '--json', '--rate', '0.5']).stdout).perceptron.w).toEqual([0.5, 0.5]);
  expect(check([EXAMPLE, '--max-epochs', '2']).stdout).toContain('stopped at the cap of 2 epochs');
  expect(check([EXAMPLE, '--no-bias']).stdout).toContain('Not separable through the origin');
});

test('"not separable" is an answer, with its witness', () => {
  const { status, stdout } = check(['-'], '0,0,1\n1,1,1\n0,1,-1\n1,0,-1\n');
  expect(status).toBe(0);
  expect(stdout).toContain('Not separable:');
  expect(stdout).toMatch(/common point +\(0.5, 0.5\)/);
});

test("--json has the file's classes, and its notes go to standard error", () => {
  const file = 'kind;a;b\nant;1,234;9\nbee;2;9\nbee;;9\ncat;3;9\n';
  const flags = '--label 1 --features a --positive ant --negative bee --decimal comma --skip-invalid'.split(' ');
  const { stdout, stderr } = check(['-', '--json', ...flags], file);
  expect(JSON.parse(stdout)).toMatchObject({ points: 2, features: 1, classes: { positive: 'ant', negative: 'bee' } });
  expect(stderr).toMatch(/line 4: a missing.*line 5: in neither/s);
});

test('a bound beyond the range of doubles is neither a number nor null', () => {
  const file = '1e100,1\n1e-100,1\n-1e-100,-1\n';
  expect(JSON.parse(check(['-', '--json'], file).stdout).novikoff.bound).toBe('Infinity');
  expect(check(['-'], file).stdout).toContain('beyond the range of doubles');
});

const refusals: Record<string, [flags: string[], message: RegExp, input?: string | Uint8Array]> = {
  'no file': [[], /missing required argument/],
  'a file that is not there': [['no-such.csv'], /cannot read no-such.csv: no such file/],
  'a folder': [['tests'], /cannot read tests: .*directory/],
  'an unknown flag': [[EXAMPLE, '--jsno'], /unknown option/],
  'a rate above 1': [[EXAMPLE, '--rate', '2'], /--rate.*at most 1/],
  'a fraction of an epoch': [[EXAMPLE, '--max-epochs', '1.5'], /--max-epochs.*whole number/],
  'an unknown encoding': [[EXAMPLE, '--encoding', 'morse'], /"morse" is not a known encoding/],
  'bytes of another encoding': [['-'], /--encoding/, Uint8Array.of(0xd5, 0xfd)],
  'three classes': [['-'], /--positive/, '1,ant\n2,bee\n3,cat\n'],
  'a missing value': [['-'], /Line 3, column 2 \("b"\).*--skip-invalid/, 'a,b,y\n1,2,1\n3,,1\n5,6,-1\n'],
  'a header that does not fit': [['-'], /--no-header/, 'a,b\n1,2,1\n5,6,-1\n'],
};

for (const [what, [flags, message, input]] of Object.entries(refusals)) {
  test(`exits 2 for ${what}`, () => {
    const { status, stdout, stderr } = check(flags, input);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
}

test('control characters from a file or a flag are shown as escapes', () => {
  const name = 'a\u001b[2J\u009b\u202eb';
  const file = `${name},label\n1,${name}\n2,z\n`;
  for (const flags of [[], ['--json'], ['--label', 'absent'], ['--rate', name]]) {
    const { stdout, stderr } = check(['-', ...flags], file);
    expect(stdout + stderr).toContain('a\\u001b[2J\\u009b\\u202eb');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(JSON.parse(check(['-', '--json'], file).stdout).classes.negative).toBe(name);
});

test('a closed pipe ends quietly', async () => {
  const child = spawn(process.execPath, [CLI, 'check', EXAMPLE]);
  child.stdout.destroy();
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
