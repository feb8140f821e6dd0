// Whatever a user calls things stays text in a saved page and in a Python program.
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { webPage } from '../../web/formats/page/page';
import { sceneInFile } from '../../web/formats/scene/in-file';
import { ENVELOPE } from '../../web/formats/scene/scene-file';
import { listOf } from '../../web/formats/scene/scene-list';
import { writeScikitLearn } from '../../web/library/scikit-learn';
import { mangled, ROUNDS } from './mangling';

const WORDS = [
  ...'\'"\\<>&#\n\r\0\u2028\u202e\ufeff😀',
  ...[
    '\ud800',
    '</script>',
    '</title>',
    '<!--',
    '&#39;',
    '&amp;',
    '$&',
    '"""',
    '\\N{',
    '\\U0',
    "\n<novikoff-playground scene='1'",
  ],
];
const name = mangled(['length (cm)', '身高（厘米）', 'a=b, c'], WORDS);
const bytesOf = (text: string) => new TextEncoder().encode(text);

const STRING = /"(?:[^"\\\p{C}\p{Zl}\p{Zp}]|\\(?:["\\bfnrt]|u[\da-f]{4}|U[\da-f]{8}))*"/gu;
/** Python's escapes are JSON's, and one more for any code point. */
const unquoted = (literal: string): string =>
  JSON.parse(
    literal.replace(/\\(?:U([\da-f]{8})|.)/g, (whole, code) =>
      code ? JSON.stringify(String.fromCodePoint(Number.parseInt(code, 16))).slice(1, -1) : whole,
    ),
  );

function programWith(feature: string, label: string): string {
  const data = { x: [[1], [-1]], y: [1, -1], featureNames: [feature], classes: { positive: label, negative: 'no' } };
  return writeScikitLearn(data, {}, { w: [2], b: 0, stop: 'converged', updates: 2, visits: 4, epochs: 2 }).program;
}

for (let seed = 1; seed <= ROUNDS; seed++) {
  test(`any names come back out of a saved page, and add no markup to it (seed ${seed})`, () => {
    const markupOf = (page: string) => page.replace(/[^<>']/g, '');
    const plain = markupOf(webPage({ script: '', scene: {}, title: '', language: 'en' }));
    const property = fc.property(name, name, fc.boolean(), (title, source, isList) => {
      const one = { ...ENVELOPE, preset: 'xor', names: { source, featureNames: [title] } };
      const scene = isList ? listOf([{ title, scene: one }]) : one;
      const page = webPage({ script: '', scene, title, language: 'en' });
      expect(markupOf(page)).toBe(plain);
      expect(sceneInFile(bytesOf(page))).toEqual(scene);
    });
    fc.assert(property, { seed, numRuns: 200 });
  });

  test(`any names are whole strings in a Python program, and add no code to it (seed ${seed})`, () => {
    const codeOf = (program: string) => program.replace(STRING, '""').replace(/[\s,]/g, '');
    const plain = codeOf(programWith('mass', 'yes'));
    const property = fc.property(name, name, (feature, label) => {
      const program = programWith(feature, label);
      expect(codeOf(program)).toBe(plain);
      expect(program.match(STRING)?.slice(0, 2).map(unquoted)).toEqual([feature, label]);
    });
    fc.assert(property, { seed, numRuns: 200 });
  });
}
