// An import, and any change past 500,000 values, is prepared in slices while the page goes on.
import type { NovikoffPlayground } from '../../web/element';
import { expect, test } from './playground';

/** 5,100 × 100, of one class, so that there is no margin to solve for. */
const ROWS = `globalThis.rows = () => ({
  x: Array.from({ length: 5100 }, (_, i) => Array.from({ length: 100 }, (_, j) => (j === 0 ? i : (i * j) % 7))),
  y: Array(5100).fill(1),
})`;

test("a script's commands on many points keep their order, and a refused one changes nothing", async ({
  playground,
  page,
}) => {
  await page.evaluate(ROWS);
  const seen = await playground.element.evaluate(async (element: NovikoffPlayground) => {
    const data = { ...rows(), missing: [400_001, 3] };
    data.x[4000][1] = Number.NaN;
    const calls = [element.setPoints(data), element.configure({ scale: 'range' }), element.configure({ rate: 0.5 })];
    const meanwhile = element.state.points;
    await Promise.all([...calls, element.undo()]);

    const refusals = [];
    for (const value of [Number.POSITIVE_INFINITY, '1']) {
      const bad = rows();
      bad.x[5000][7] = value;
      refusals.push(await element.setPoints(bad).catch(({ message }) => message));
    }
    refusals.push(await element.setPoints({ ...rows(), missing: [510_000] }).catch(({ message }) => message));
    const { x, missing } = element.getPoints();
    return { meanwhile, refusals, missing, last: x[5099], settings: element.getSettings() };
  });
  expect(seen).toMatchObject({
    meanwhile: 3,
    refusals: [
      'x[5000][7] is not a finite number.',
      'x[5000][7] is not a number.',
      'missing must list places in x, counted row by row from 0.',
    ],
    missing: [3, 400_001],
    last: Array.from({ length: 100 }, (_, j) => (j === 0 ? 5099 : (5099 * j) % 7)),
    settings: { scale: 'range', rate: 1 },
  });
});

test('clicks and keys that come while an edit waits are taken in their order', async ({ playground, page }) => {
  await page.evaluate(ROWS);
  await playground.element.evaluate((element: NovikoffPlayground) =>
    element.setScene({ format: 'novikoff-scene', version: 6, data: rows() }),
  );
  const buttons = [await playground.locate('point.0.y'), await playground.locate('undo')];
  // In one task, so that no frame can finish the flip before the rest come.
  const seen = await playground.element.evaluate(async (element: NovikoffPlayground, [flip, undo]) => {
    const canvas = element.shadowRoot.querySelector('canvas');
    const press = (key: string, ctrlKey = false) =>
      canvas.dispatchEvent(new KeyboardEvent('keydown', { key, ctrlKey }));
    const click = ({ x, y }) => {
      for (const type of ['pointerdown', 'pointerup'])
        canvas.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX: x + 9, clientY: y + 9 }));
    };
    click(flip);
    press('y', true); // there is nothing to redo yet
    click(undo);
    press('ArrowRight');
    const meanwhile = { label: element.getPoints().y[0], step: element.state.step };
    const { step } = await element.settled();
    return { meanwhile, step, label: element.getPoints().y[0], points: element.state.points };
  }, buttons);
  expect(seen).toEqual({ meanwhile: { label: 1, step: 0 }, step: 1, label: 1, points: 5100 });
});

test("a script's commands wait for what the visitor has just imported, kept or opened", async ({
  playground,
  page,
}) => {
  const csv = 'a,label\n0,no\n1,no\n5,yes\n6,yes\n';
  // Each command is called in the same task as the visitor's input.
  const pressThenRun = (name: string) =>
    page.locator(`button[name=${name}]:enabled`).evaluate(async (button: HTMLElement) => {
      const element = button.getRootNode().host;
      button.click();
      return { ...(await element.runToEnd()), test: element.getScene().test };
    });
  await playground.pick('train.csv', csv);
  expect(await pressThenRun('import')).toMatchObject({ points: 4, converged: true });
  const scene = JSON.stringify({ ...(await playground.call('getScene')), position: { steps: 0 } });

  await playground.pick('test.csv', csv, 'predict');
  expect((await pressThenRun('keep')).test).toBeDefined();

  await playground.choose('preset', 'xor');
  const dropThen = (method: string, text: string) =>
    playground.element.evaluate(
      (element, [command, contents]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([contents], 'scene.json'));
        element.dispatchEvent(new DragEvent('drop', { dataTransfer }));
        return element[command]();
      },
      [method, text],
    );
  expect(await dropThen('settled', scene.replace('"version":', '"version":99'))).toMatchObject({ preset: 'xor' });
  await playground.expectText('notice', /newer/);
  expect(await dropThen('runToEnd', scene)).toMatchObject({ preset: null, features: 1, converged: true });
});

test('among hundreds of columns, the label is typed', async ({ playground, page }) => {
  const row = (cell: (j: number) => unknown) => Array.from({ length: 400 }, (_, j) => cell(j)).join();
  await playground.pick('wide.csv', [row((j) => `c${j + 1}`), row((j) => j), row((j) => j + 1)].join('\n'));
  const label = page.getByLabel('Label column');
  await expect(label).toHaveValue('c400');
  await label.fill('c401');
  await label.press('Enter');
  await expect(label).toHaveJSProperty('validationMessage', 'No single column has that name or number.');
  await label.fill('250');
  await label.press('Enter');
  await expect(label).toHaveValue('c250');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('+1 is “250” (1), and −1 is “249” (1).');
});
