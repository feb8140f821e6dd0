// The attributes as properties, which is how Vue and React set them.
import { expect, Playground, test } from './playground';

test('properties take objects and lists, before the element is defined and after, and hide no method', async ({
  page,
}) => {
  await page.setContent('<novikoff-playground></novikoff-playground>');
  const playground = new Playground(page);
  const set = (values: object) =>
    playground.element.evaluate((element, each) => void Object.assign(element, each), values);
  const points = [
    [3, 3, 1],
    [4, 3, 1],
    [1, 1, -1],
  ];
  await set({ points, settings: { rate: 0.5 }, step: 'end', controls: ['rewind', 'step'], readonly: true });
  await page.addScriptTag({ path: 'dist/novikoff-inline.js', type: 'module' });
  await playground.ready();
  await playground.expectState({ step: 7, b: -1.5 });
  expect([await playground.find('transport.step'), await playground.find('transport.play')]).toEqual([
    expect.anything(),
    undefined,
  ]);

  await set({ step: 0 });
  expect(await playground.call('step')).toMatchObject({ step: 1 });
  await set({ points, settings: { rate: 0.5 }, step: 0 });
  expect(await playground.call('settled'), 'equal values change nothing').toMatchObject({ step: 1 });

  const scene = { format: 'novikoff-scene', version: 1, preset: 'xor' };
  await set({ step: undefined, readonly: false, classWeights: null, scene });
  await playground.expectState({ preset: 'xor' });
  const attributes = await playground.element.evaluate((element) => element.getAttributeNames().sort());
  expect(attributes).toEqual(['controls', 'points', 'scene', 'settings']);

  const unreflected = await playground.element.evaluate((element) => {
    const fresh = document.createElement(element.localName);
    return element.constructor.observedAttributes.filter(
      (name) => Object.assign(fresh, { [name]: 'a' }).getAttribute(name) !== 'a',
    );
  });
  expect(unreflected).toEqual([]);
});
