// The accessible form, a drop and a paste obey `controls` and `readonly`, also when those change.
import { test } from './blog';
import { expect, Playground } from './playground';
import { OWN } from './tabs';

test('the accessible form follows the attributes while it is open', async ({ post, page }) => {
  await post('<novikoff-playground></novikoff-playground>');
  const figure = new Playground(page);
  const set = (name: string, value: string) =>
    figure.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await page.getByText('Keyboard controls').press('Enter');
  const buttons = page.getByRole('button', {
    name: /^(Step|Run to the end|Open a file|Save the scene|Add the point|Recent work…)$/,
  });
  await expect(buttons).toHaveText(['Step', 'Run to the end', 'Open a file', 'Save the scene', 'Add the point']);

  await set('controls', 'step file');
  await expect(buttons).toHaveText(['Step', 'Open a file', 'Save the scene', 'Add the point']);
  await set('readonly', '');
  await expect(buttons).toHaveText(['Step', 'Save the scene']);
  await buttons.first().press('Enter');
  await figure.expectState({ step: 1 });

  // The button is still there for a moment after its control has gone.
  await buttons.first().evaluate((step: HTMLElement) => {
    document.querySelector('novikoff-playground').setAttribute('controls', 'none');
    step.click();
  });
  await expect(buttons).toHaveCount(0);
  expect((await figure.call('settled')).step).toBe(1);
});

for (const [attributes, takesFiles] of Object.entries({
  'controls="file"': true,
  'controls="step"': false,
  'controls="file" readonly': false,
})) {
  test(`with ${attributes}, a dropped or pasted file is ${takesFiles ? 'opened' : 'left alone'}`, async ({
    post,
    page,
  }) => {
    await post(`<novikoff-playground ${attributes}></novikoff-playground>`);
    const figure = new Playground(page);
    const scripts: string[] = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
    for (const type of ['drop', 'paste']) {
      await page.locator('canvas').evaluate(
        (canvas, [kind, text]) => {
          const files = new DataTransfer();
          files.items.add(new File([text], 'own.csv'));
          const options = { bubbles: true, composed: true, dataTransfer: files, clipboardData: files };
          canvas.dispatchEvent(new (kind === 'drop' ? DragEvent : ClipboardEvent)(kind, options));
        },
        [type, OWN],
      );
      if (takesFiles) await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
    }
    // Opening begins by fetching the reader.
    await figure.settle();
    expect(scripts.length > 0).toBe(takesFiles);
    if (!attributes.includes('file')) return;
    await figure.click('file');
    await figure.locate('file.save');
    expect((await figure.find('file.open')) !== undefined).toBe(takesFiles);
  });
}
