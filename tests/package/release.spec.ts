// The library and the command line give what every release gave, and read the models that it wrote.
import { expect, test } from '@playwright/test';
import { askCommand, askLibrary } from '../release/ask';
import { departures, frozen, RELEASES, toJson } from '../release/frozen';
import * as library from './library-loaded';

test('a build may add fields and round differently, and may do nothing else', () => {
  const released = { w: [1, 2], stop: 'cap', csv: 'k,0.30000000000000004' };
  expect(departures(released, { w: [1, 2 + 1e-12], stop: 'cap', csv: 'k,0.3', more: 1 })).toEqual([]);
  for (const change of [{ w: [1, 2.000001] }, { w: [1, 2, 3] }, { stop: undefined }, { csv: 'n,0.3' }, { csv: 'k,3' }])
    expect(departures(released, { ...released, ...change })).toHaveLength(1);
});

for (const release of RELEASES) {
  test(`the library answers as in ${release}`, () => {
    const found = frozen(release, 'library').flatMap(({ call, answer }) =>
      departures(answer, askLibrary(library, release, call), toJson(call)),
    );
    expect(found).toEqual([]);
  });

  test(`the command line answers as in ${release}`, () => {
    const found = frozen(release, 'commands').flatMap(({ args, answer }) =>
      departures(answer, askCommand('dist', release, args), args.join(' ')),
    );
    expect(found).toEqual([]);
  });

  test(`the models in ${release} predict as they did`, () => {
    const models = frozen(release, 'commands').filter(({ predictions }) => predictions);
    expect(models.length).toBeGreaterThan(0);
    const found = models.flatMap(({ args, answer, predictions }) => {
      const now = askCommand('dist', release, ['predict', '-', args[1]], toJson(answer.output));
      return departures(predictions, now, args.join(' '));
    });
    expect(found).toEqual([]);
  });
}
