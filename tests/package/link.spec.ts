import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { codeIn, decodeScene } from '../../web/scene/link';

const scene = JSON.parse(readFileSync('tests/data/scenes/version-1.json', 'utf8'));
const code = codeIn(readFileSync('tests/data/scenes/version-1.link', 'utf8').trim()) as string;

test('a link survives what mail does to it', async () => {
  for (const sent of [code, `${code}.`, code.replace(/.{70}/g, '$&\r\n'), code.replace(/.{70}/g, '$&%20')]) {
    expect(await decodeScene(sent)).toEqual(scene);
  }
});

test('a mangled link gives its own scene or a message, and never another scene', async () => {
  const splice = fc.tuple(
    fc.nat(code.length),
    fc.nat(4),
    fc.oneof(fc.string({ maxLength: 3 }), fc.stringMatching(/^[\w-]{1,4}$/)),
  );
  const property = fc.asyncProperty(splice, async ([at, cut, put]) => {
    const outcome = await decodeScene(code.slice(0, at) + put + code.slice(at + cut)).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.message).toMatch(/^This link is damaged/);
    else expect(outcome).toEqual(scene);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 * Number(process.env.NOVIKOFF_FUZZ_ROUNDS ?? 1) });
});
