// The Chinese catalogue against the source, and both against the built fonts.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import * as harfbuzz from 'harfbuzzjs';
import { filesUnder } from '../../scripts/shell';
import { sourceTexts, wordsIn } from '../../scripts/strings';
import { ReadError, readData, wordingOf } from '../../web/formats/data/index';
import { isSliced } from '../../web/language/slices';
import { Phrase, phrase } from '../../web/shared/phrase';

const FILES = { playground: 'web/language/zh.json', documents: 'web/language/zh-documents.json' };
const catalogueIn = (file: string): Record<string, string> => JSON.parse(readFileSync(file, 'utf8'));
const chinese = catalogueIn(FILES.playground);
const inChinese = (pattern: string) => chinese[pattern] ?? pattern;

/** The parts that a pattern takes, by number, however it orders them. */
const partsOf = (pattern: string) =>
  [...pattern.matchAll(/\{(\d?)\}/g)].map(([, number], place) => (number ? Number(number) : place)).sort();

function charactersOf(fonts: RegExp): Set<string> {
  const codes = filesUnder(['dist/site'], fonts).flatMap((file) => [
    ...new harfbuzz.Face(new harfbuzz.Blob(readFileSync(file))).collectUnicodes(),
  ]);
  return new Set(codes.map((code) => String.fromCodePoint(code)));
}

const lacking = (texts: Iterable<string>, fonts: Set<string>) =>
  [...new Set([...texts].join(''))].filter((character) => character >= ' ' && !fonts.has(character));

for (const part of ['playground', 'documents'] as const) {
  const file = FILES[part];
  const catalogue = catalogueIn(file);

  test(`every text for the user has a translation: ${part}`, () => {
    const missing = [...sourceTexts(part).prose].filter(([text]) => !Object.hasOwn(catalogue, text));
    const lines = missing.map(([text]) => `  ${JSON.stringify(text)}: "",`);
    const files = [...new Set(missing.map(([, file]) => file))];
    expect(missing.length, `Add to ${file}, for ${files.join(', ')}:\n${lines.join('\n')}\n`).toBe(0);
  });

  test(`every entry of the catalogue is still in the source, and is there once: ${part}`, () => {
    const { all } = sourceTexts(part);
    expect(Object.keys(catalogue).filter((text) => !all.has(text))).toEqual([]);
    expect(readFileSync(file, 'utf8').match(/^ *"/gm)).toHaveLength(Object.keys(catalogue).length);
  });

  test(`a translation is in Chinese, and takes the same parts: ${part}`, () => {
    const entries = Object.entries(catalogue);
    expect(entries.filter(([english, text]) => `${partsOf(english)}` !== `${partsOf(text)}`)).toEqual([]);
    expect(entries.filter(([, text]) => /\{\d\}/.test(text) && text.includes('{}'))).toEqual([]);
    expect(
      entries.filter(([, text]) => text === '' || (wordsIn(text).length > 0 && !/\p{sc=Han}/u.test(text))),
    ).toEqual([]);
  });
}

test('the terms are the textbook’s', () => {
  const terms = {
    perceptron: '感知机',
    'dual form': '对偶形式',
    'functional margin': '函数间隔',
    'geometric margin': '几何间隔',
    'support vector': '支持向量',
  };
  for (const [term, translation] of Object.entries(terms)) {
    const entries = Object.entries({ ...chinese, ...catalogueIn(FILES.documents) }).filter(([english]) =>
      english.toLowerCase().includes(term),
    );
    expect(entries.length).toBeGreaterThan(0);
    expect(entries.filter(([, text]) => !text.includes(translation))).toEqual([]);
  }
});

for (const weight of ['regular', 'bold']) {
  test(`the ${weight} fonts have every character of both languages`, () => {
    const english = charactersOf(new RegExp(`fonts/(?:${weight}|symbols|icons)\\.ttf$`));
    // Only the language button and what a Chinese keyboard types may wait for a slice.
    const isLate = (character: string) => character >= '\u3000' && isSliced(character.charCodeAt(0));
    expect(lacking(sourceTexts().drawn, english).filter((character) => !isLate(character))).toEqual([]);
    const both = new Set([...english, ...charactersOf(new RegExp(`fonts/zh/${weight}\\.ttf$`))]);
    expect(lacking(Object.values(chinese), both)).toEqual([]);
  });
}

test('the slices have the characters of everyday column names', () => {
  const names = '花萼长度（厘米） 鸢尾 類別 體重 Größe Длина βάρος ラベル ℃ ㎡ €'.split(' ');
  expect(lacking(names, charactersOf(/fonts\/(?:regular|slices\/\w+)\.ttf$/))).toEqual([]);
});

test('a phrase translates its pattern, and never the user’s text', () => {
  expect(phrase`${'the rest'} and ${new Phrase('the rest')} more`.in(inChinese)).toBe('the rest，另有 其余各类 项');
  expect(String(phrase`Line ${'{}'}, ${'$&'}`)).toBe('Line {}, $&');
});

test('the reader’s notes and refusals can be said in Chinese, and stay English for the library', () => {
  const { notes } = readData('Survey\nid,Data,label\n1,2,yes\n2,3,no\n');
  expect(notes.map((note) => wordingOf(note, inChinese))).toEqual([
    '已跳过第 1 行：数据上方的文字。',
    '已略去“id”：行号或编号。',
  ]);
  expect(notes[0]).toEqual({ message: 'Skipped line 1: text above the data.', lines: [1] });

  const refusal = (file: string) => {
    try {
      return readData(file);
    } catch (error) {
      return error instanceof ReadError && [error.message, error.in(inChinese)];
    }
  };
  expect(refusal('1,2,1\n3,4,-1\n5,6,7,1\n8,9,1\n')).toEqual([
    'Line 3 has 4 cells where the table has 3 columns (a cell with a comma in it needs quotes). Use `skipInvalid` to skip such rows.',
    '第 3 行有 4 个单元格，而表格有 3 列（含逗号的单元格须加引号）。可用`skipInvalid`略过这些行。',
  ]);
});
