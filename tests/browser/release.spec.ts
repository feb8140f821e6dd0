// The scenes and links that every release saved open whole, on the same run and step.
import { departures, frozen, RELEASES } from '../release/frozen';
import { expect, Playground, test } from './playground';

for (const release of RELEASES) {
  test(`the scenes and links in ${release} open as they were`, async ({ playground, page }) => {
    await page.evaluate(() => {
      const guest = Object.assign(document.createElement('novikoff-playground'), { id: 'guest' });
      document.querySelector('novikoff-playground').replaceWith(guest);
    });
    const guest = new Playground(playground.page, '#guest');
    for (const [i, { scene, link, state }] of frozen(release, 'scenes').entries()) {
      const expectOpened = async (from: string) => {
        const now = { state: await guest.call('settled'), scene: await guest.call('getScene') };
        expect(departures({ state, scene }, now, `${from} ${i}`)).toEqual([]);
      };
      await guest.element.evaluate((element, code) => element.setAttribute('scene', code), link);
      await expectOpened('link');
      await guest.call('setPoints', { x: [[0]], y: [1] });
      await guest.call('setScene', scene);
      await expectOpened('scene');
    }
  });
}
