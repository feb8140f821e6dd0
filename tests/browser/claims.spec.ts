// The page gives the library's warnings and verdicts, and offers their remedies.
import { readFileSync } from 'node:fs';
import { nk, readData } from '../package/library-loaded';
import { expect, type Playground, test } from './playground';

async function open(playground: Playground, name: string, algorithm: string) {
  const data = readData(readFileSync(`tests/data/faults/${name}.csv`));
  const x = [...data.y].map((_, i) => [...data.x.subarray(i * data.features, (i + 1) * data.features)]);
  await playground.choose('algorithm', algorithm);
  await playground.call('setPoints', { x, y: [...data.y] });
}

test('a kernel that is too narrow is widened with a click', async ({ playground }) => {
  await open(playground, 'wide-range-train', 'smo');
  await playground.choose('kernel', 'rbf');
  await playground.press('End');
  await playground.expectText('step.warning.narrow-kernel', /too narrow/);
  await playground.screenshot('narrow-kernel');
  await playground.click('step.widen');
  await playground.call('settled');
  await playground.expectText('step.warning.narrow-kernel', undefined);
  expect((await playground.state()).supportVectors?.length).toBeLessThan(30);
});

test('features that keep SMO from its optimum are standardised with a click', async ({ playground }) => {
  await open(playground, 'unscaled', 'smo');
  await playground.press('End');
  await playground.call('settled');
  await playground.expectText('step.warning.unscaled', /2,000 times/);
  await playground.screenshot('unscaled');
  await playground.click('step.standardise');
  await playground.press('End');
  await playground.expectState({ converged: true });
});

test('a plane that doubles cannot hold is not called solved', async ({ playground }) => {
  await open(playground, 'rounded-plane', 'svm');
  await playground.press('End');
  await playground.expectText('step.warning.rounded-plane', /doubles cannot hold/);
  await playground.expectText('step.status', undefined);
  await playground.screenshot('rounded-plane');
});

test("points that only rounding parts get the library's verdict on both cards", async ({ playground }) => {
  const data = {
    x: [
      [0.1, 0.3],
      [0.2, 0.6],
      [0.3, 0.9],
    ],
    y: [1, -1, 1],
  };
  const svm = nk.maxMargin(data);
  if (svm.separable === true) throw new Error('The points are in line.');
  expect(svm.witness.undecided).toBe(true);
  await playground.call('setPoints', data);
  await playground.expectText('bound.why', svm.witness.message);
  await playground.screenshot('within-rounding');
  await playground.choose('algorithm', 'svm');
  await playground.expectText('step.status', svm.witness.message);
});

test('a button is not offered for what the page has turned off', async ({ playground }) => {
  const set = (name: string, value: string) =>
    playground.element.evaluate((element, [key, text]) => element.setAttribute(key, text), [name, value]);
  await playground.choose('preset', 'xor');
  await playground.choose('algorithm', 'svm');
  await playground.expectText('step.soften', 'Use a soft margin');
  await set('controls', 'preset');
  await playground.expectText('step.soften', undefined);
  await playground.choose('preset', 'li-hang-7-1');
  await playground.expectText('support.keep', 'Delete all but the support vectors');
  await set('readonly', '');
  await playground.expectText('support.keep', undefined);
});
