// A lesson's Markdown as HTML. docs/lessons.md describes what it may hold.
import { container } from '@mdit/plugin-container';
import { katex } from '@mdit/plugin-katex';
import MarkdownIt from 'markdown-it';
import { FIGURES, type Figure, type Lesson } from '../../web/lessons/figures';
import { filled, type Words } from '../../web/site/words';
import { TaskError } from '../shell';
import type { Poster } from './posters';
import { stageContents } from './stage';

export interface Text {
  title: string;
  /** The first paragraph, which is plain text. */
  summary: string;
  /** HTML. */
  rest: string;
}

function figureNamed(lesson: Lesson, name: string): Figure {
  const figure = (FIGURES[lesson] as Record<string, Figure>)[name];
  if (!figure) throw new TaskError(`The lesson "${lesson}" has no figure named "${name}".`);
  return figure;
}

function addBlocks(markdown: MarkdownIt, lesson: Lesson, words: Words, poster: Poster): void {
  const block = (name: string, open: (argument: string) => string, close: () => string) =>
    markdown.use(container, {
      name,
      openRender: (tokens, i) => open(tokens[i]?.info.trim().split(' ')[1] ?? ''),
      closeRender: close,
    });

  let figures = 0;
  block(
    'figure',
    (name) => `<figure><div class="stage">${stageContents(figureNamed(lesson, name), words, poster)}</div>
<figcaption><strong>${filled(words.figure, ++figures)}</strong>`,
    () => '</figcaption></figure>',
  );

  let inChallenge = false;
  markdown.renderer.rules.list_item_open = () =>
    inChallenge ? `<li><span class="tick" role="img" aria-label="${words.unmet}"></span>` : '<li>';
  markdown.renderer.rules.list_item_close = () => (inChallenge ? '<span class="why"></span></li>' : '</li>');
  block(
    'challenge',
    () => {
      inChallenge = true;
      return `<div class="stage challenge" data-challenge="${lesson}">`;
    },
    () => {
      inChallenge = false;
      return `${stageContents(FIGURES[lesson].challenge, words, poster, true)}</div>`;
    },
  );

  for (const name of ['hint', 'answer'] as const) {
    block(
      name,
      () => `<details><summary>${words[name]}</summary>`,
      () => '</details>',
    );
  }
}

/** A browser would break the line inside a formula, or between it and its full stop. */
function keepFormulasWhole(markdown: MarkdownIt): void {
  const formula = markdown.renderer.rules.math_inline;
  markdown.renderer.rules.math_inline = (tokens, i, ...rest) => {
    const next = tokens[i + 1];
    const [marks = ''] = (next?.type === 'text' && /^[.,:;?。，、：；？]+/.exec(next.content)) || [];
    if (next) next.content = next.content.slice(marks.length);
    return `<span class="formula">${formula?.(tokens, i, ...rest)}${marks}</span>`;
  };
}

export function renderText(source: string, words: Words, poster: Poster, lesson?: Lesson): Text {
  const [, title, summary, rest] = /^# ([^\n]+)\n\n([^\n]+)\n\n(.*)/s.exec(source) ?? [];
  if (!title || !summary || !rest) throw new TaskError(`${lesson}: begin with a title and a one-line summary.`);
  // \is{name}{value} shows the value. The tests look the name up, and check it.
  const markdown = new MarkdownIt().use(katex, { throwOnError: true, macros: { '\\is': '\\@secondoftwo' } });
  keepFormulasWhole(markdown);
  if (lesson) addBlocks(markdown, lesson, words, poster);
  return { title, summary, rest: markdown.render(rest) };
}
