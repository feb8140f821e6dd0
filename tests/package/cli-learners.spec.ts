// Each learner's own theorem on the command line.
import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { EXAMPLE, nk, readModel } from './library-loaded';

const TWO = 'a,b,label\n3,3,1\n4,3,1\n1,1,-1\n';
const THREE = 'a,b,label\n0,2,A\n1,3,A\n3,1,B\n4,1,B\n-1,-1,C\n-2,0,C\n';

function novikoff(line: string, input = TWO) {
  const [command = '', ...flags] = line.split(' ');
  return spawnSync(process.execPath, ['dist/cli.js', command, '-', ...flags], { input, encoding: 'utf8' });
}

test('train states the theorem of the learner that it ran, in words and as JSON', () => {
  const { stdout, stderr } = novikoff('train -a margin-perceptron --json');
  expect(stderr).toContain('updates = 14 ≤ (R² + 2θ/η)/γ² = 126');
  const { theorem, model } = JSON.parse(stdout);
  expect(theorem).toEqual(nk.marginPerceptron(EXAMPLE, { theorem: true }).theorem);
  expect(readModel(JSON.stringify(model)).model).toEqual({ w: [2, 2], b: -6 });
  expect(novikoff('train -a multiclass-perceptron', THREE).stderr).toMatch(
    /Converged after 4 mistakes in .*mistakes = 4 ≤ 2\(R\/γ\)² = 22.78414/s,
  );
});

test("check sets a learner's run beside its theorem, or says why it has none", () => {
  expect(novikoff('check -a passive-aggressive -C Infinity').stdout).toMatch(/Σℓ² = 47.2358\d* ≤ \(R\/γ\)² = 117/);
  expect(novikoff('check -a pegasos').stdout).toMatch(/No theorem limits .*The least objective is 0.25,/s);
  expect(novikoff('check -a multiclass-perceptron', `${THREE}0,2,B\n`).stdout).toMatch(
    /Not separable.*point 1 over "B" \(weight 0.5\), point 7 over "A" \(weight 0.5\)/s,
  );
});

test('flags that would be ignored, and formats that would be false, are refused', () => {
  for (const [line, message] of [
    ['train --first-point 1 --order worst', '--first-point has no effect'],
    ['train -a voted --kernel rbf --start random', '--start has no effect'],
    ['train -a voted --format libsvm', 'cannot hold a vote'],
    ['check --threshold 2', '--threshold has no effect'],
  ]) {
    expect(novikoff(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  }
});
