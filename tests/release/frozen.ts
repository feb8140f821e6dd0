// What each release answered and saved, and what it means for a later build to agree with that.
import { readdirSync, readFileSync } from 'node:fs';

export const RELEASES = readdirSync('tests/data/release').map((commit) => `tests/data/release/${commit}`);

/** JSON has no infinity, so the frozen files spell it out. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) => {
    if (typeof item === 'number' && !Number.isFinite(item)) return { number: String(item) };
    return ArrayBuffer.isView(item) ? [...(item as Float64Array)] : item;
  });

export const frozen = (release: string, name: string) =>
  JSON.parse(readFileSync(`${release}/${name}.json`, 'utf8'), (_, item) =>
    typeof item?.number === 'string' ? Number(item.number) : item,
  );

/** Sums may be taken in another order, which moves their last digits. */
const ROUNDING = 1e-9;
const NUMBER = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)/;

/** Where `now` departs from what was `released`. It may have more fields, and its numbers may round differently. */
export function departures(released: unknown, now: unknown, path = 'result'): string[] {
  if (released === now) return [];
  if (typeof released === 'number' && typeof now === 'number' && Number.isFinite(released)) {
    if (Math.abs(now - released) <= ROUNDING * Math.max(1, Math.abs(released))) return [];
  } else if (typeof released === 'string' && typeof now === 'string') {
    const parts = (text: string) => text.split(NUMBER).map((part, i) => (i % 2 ? Number(part) : { text: part }));
    if (NUMBER.test(released) && departures(parts(released), parts(now)).length === 0) return [];
  } else if (released && now && typeof released === 'object' && typeof now === 'object') {
    if (!Array.isArray(released) || released.length === (now as unknown[]).length) {
      return Object.entries(released).flatMap(([key, part]) => departures(part, now[key], `${path}.${key}`));
    }
  }
  return [`${path} is ${toJson(now)}, and was ${toJson(released)}`];
}
