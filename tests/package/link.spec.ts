import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { codeIn, decodeScene } from '../../web/formats/scene/link';
import { contentsOf, ENVELOPE } from '../../web/formats/scene/scene-file';
import { NovikoffError } from '../../web/shared/error';
import { mangled, ROUNDS } from './mangling';

const scene = JSON.parse(readFileSync('tests/data/scenes/version-1.json', 'utf8'));
const code = codeIn(readFileSync('tests/data/scenes/version-1.link', 'utf8').trim()) as string;

test('a link survives what mail does to it', async () => {
  for (const sent of [code, `${code}.`, code.replace(/.{70}/g, '$&\r\n'), code.replace(/.{70}/g, '$&%20')]) {
    expect(await decodeScene(sent)).toEqual(scene);
  }
});

test('a link survives what prose puts after it', async () => {
  const marks = [...').,;:!?\'"]}>*_-/`%…—”’»。，、；：！？）》」』】'];
  const endings = [
    ...marks,
    ').',
    '.)',
    '").',
    '...',
    '--',
    '__.',
    '）。',
    '。”',
    '，然后按 Step 键',
    ' and then step.',
  ];
  for (const ending of endings.flatMap((each) => [each, encodeURIComponent(each)])) {
    expect(await decodeScene(code + ending), ending).toEqual(scene);
  }
});

test('a code that itself ends in a dash or an underscore keeps it', async () => {
  const linkOf = (source: string) => deflateSync(JSON.stringify({ ...scene, names: { source } })).toString('base64url');
  const sources = Array.from(
    { length: 900 },
    (_, i) => String.fromCharCode(48 + (i % 75)) + 'qwzxjkvbpyg'.slice(0, i / 75),
  );
  for (const mark of '-_') {
    const source = sources.find((each) => linkOf(each).endsWith(mark)) as string;
    for (const ending of ['', '_', ').'])
      expect(await decodeScene(linkOf(source) + ending)).toMatchObject({ names: { source } });
  }
});

const splice = fc.tuple(
  fc.nat(code.length),
  fc.nat(4),
  fc.oneof(fc.string({ maxLength: 3 }), fc.stringMatching(/^[\w-]{1,4}$/)),
);
const JSON_WORDS = [...'{}[]",:\\\0-.e09', 'null', '1e999', '"version":2,', '"__proto__":{},', '"data":[],', '\\ud800'];

for (let seed = 1; seed <= ROUNDS; seed++) {
  test(`a mangled link gives its own scene or a message, and never another scene (seed ${seed})`, async () => {
    const property = fc.asyncProperty(splice, async ([at, cut, put]) => {
      const outcome = await decodeScene(code.slice(0, at) + put + code.slice(at + cut)).catch((error) => error);
      if (outcome instanceof Error) expect(outcome.message).toMatch(/^This link is damaged/);
      else expect(outcome).toEqual(scene);
    });
    await fc.assert(property, { seed, numRuns: 500 });
  });

  test(`a link opens whatever prose follows its punctuation (seed ${seed})`, async () => {
    const mark = fc.constantFrom(...' \n).,;:!?\'"]>*`#…”。，）');
    const property = fc.asyncProperty(
      mark,
      fc.string({ unit: 'grapheme' }),
      fc.boolean(),
      async (first, prose, encoded) => {
        const ending = encoded ? encodeURIComponent(first + prose) : first + prose;
        expect(await decodeScene(codeIn(`#scene=${code}${ending}`) ?? '')).toEqual(scene);
      },
    );
    await fc.assert(property, { seed, numRuns: 200 });
  });

  // The checksum stops nearly all of those, so these are mangled before they are packed.
  test(`a sound link with mangled contents gives a scene or a message (seed ${seed})`, async () => {
    let opened = 0;
    const property = fc.asyncProperty(mangled([JSON.stringify(scene)], JSON_WORDS), async (json) => {
      const packed = deflateSync(json);
      const outcome = await decodeScene(packed.toString('base64url'))
        .then(contentsOf)
        .catch((error) => error);
      if (outcome instanceof Error) return expect(outcome).toBeInstanceOf(NovikoffError);
      opened++;
      expect({ ...ENVELOPE, ...outcome }).toEqual(JSON.parse(inflateSync(packed).toString()));
    });
    await fc.assert(property, { seed, numRuns: 500 });
    expect(opened).toBeGreaterThan(0);
  });
}
