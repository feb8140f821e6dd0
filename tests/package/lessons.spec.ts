import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { filesUnder } from '../../scripts/shell';
import { FIGURES, LESSONS } from '../../web/lessons/figures';
import { TARGETS } from '../../web/lessons/goals';
import { LANGUAGES } from '../../web/site/words';
import { FACTS, svmOf, without } from './lessons/facts';
import { FORMULA, QUOTE, quoted, quotesIn, sourceOf } from './lessons/text';

const lookUp = (facts: unknown, name: string) =>
  name.split('.').reduce((part, key) => (part as Record<string, unknown> | undefined)?.[key], facts);

/** Each line without its words: how it begins, and its formulas and links in any order. */
const skeleton = (source: string) =>
  source.split('\n').map((line) => ({
    mark: /^(:::.*|#+ |[->|] |\d\. |$)/.exec(line)?.[0],
    formulas: line.match(FORMULA)?.sort(),
    links: line.match(/\]\(.*?\)/g)?.sort(),
    terms: line.split('**').length,
  }));

for (const lesson of LESSONS) {
  test(`${lesson}: in each language, every number is quoted by name and is the library's`, () => {
    const facts = FACTS[lesson]();
    for (const language of LANGUAGES) {
      const source = sourceOf(language, lesson);
      const quotes = quotesIn(source);
      expect(quotes.length).toBe(source.split('\\is').length - 1);
      for (const { name, numbers } of quotes) {
        const truth = [lookUp(facts, name)].flat(2) as number[];
        const agrees = numbers.every(({ value, within }, i) => Math.abs(value - truth[i]) <= within);
        expect.soft(agrees && numbers.length === truth.length, `${language}: ${name} is ${truth}`).toBe(true);
      }

      // Left over: subscripts, the 0, 1 and 2 of algebra, and the book's own numbering.
      const rest = source.replace(QUOTE, '?').replace(/_\d|(Example|Exercise|例|习题) \d\.\d|CS229|^\d\. /gm, '');
      expect(rest.match(/[\d.]*\d/g)?.filter((number) => !/^[012]$/.test(number))).toEqual([]);
      expect(rest.replace(FORMULA, '').match(/\d+/g)).toBeNull();
    }
  });

  test(`${lesson}: the languages have the same structure, and show every figure`, () => {
    expect(skeleton(sourceOf('zh', lesson))).toEqual(skeleton(sourceOf('en', lesson)));
    const blocks = [...sourceOf('en', lesson).matchAll(/^::: (?:figure )?(\w+)/gm)].map(([, name]) => name);
    expect(blocks).toEqual([...Object.keys(FIGURES[lesson]), 'hint', 'answer']);
  });
}

test('support: the hint is true, and the printed answer is the only one', () => {
  const { x, y } = FIGURES.support.challenge.points;
  const marginWithout = (...gone: number[]) => svmOf(without({ x, y }, ...gone)).margin;
  const all = [...y.keys()];
  const pairs = all.flatMap((j) => all.slice(0, j).map((i) => [i, j]));
  const answers = pairs.filter((pair) => marginWithout(...pair) >= TARGETS.support);
  expect(answers.map((pair) => pair.map((i) => x[i]))).toEqual([[0, 1].map((i) => quoted('support', `removed.${i}`))]);
  const [bestAlone] = all.toSorted((i, j) => marginWithout(j) - marginWithout(i));
  expect(answers[0]).not.toContain(bestAlone);
});

test("the Chinese lessons use the textbook's terms", () => {
  const text = LESSONS.map((lesson) => sourceOf('zh', lesson)).join();
  for (const term of ['感知机', '对偶形式', '函数间隔', '几何间隔', '支持向量']) expect(text).toContain(`**${term}**`);
});

test('no page has a broken link, or Markdown left in its text', () => {
  const pages = filesUnder(['dist/site/lessons'], /\.html$/);
  expect(pages).toHaveLength(1 + LANGUAGES.length * (LESSONS.length + 1));
  for (const page of pages) {
    const html = readFileSync(page, 'utf8');
    const links = [...html.matchAll(/ (?:href|src|srcset)="(.*?)[?"]/g)].map(([, link]) => join(dirname(page), link));
    expect(
      links.filter((link) => !existsSync(link)),
      page,
    ).toEqual([]);
    expect(html.slice(html.indexOf('<body')).match(/\*\*|\$|:::|\]\(/g), page).toBeNull();
  }
});
