// The lessons' pages: each lesson and the contents in both languages, and the page that chooses between them.
import { readFileSync } from 'node:fs';
import { LESSONS, type Lesson } from '../../web/lessons/figures';
import { filled, LANGUAGES, type Language, WORDS } from '../../web/site/words';
import { escaped, type Page } from './layout';
import { renderText, type Text } from './markdown';
import type { Poster } from './posters';

/** Paths within the site. */
export interface LessonScripts {
  lesson: string;
  choose: string;
}

const read = (language: Language, poster: Poster, lesson?: Lesson) =>
  renderText(readFileSync(`web/lessons/${language}/${lesson ?? 'index'}.md`, 'utf8'), WORDS[language], poster, lesson);

const heading = ({ title, summary }: Text) => `<h1>${escaped(title)}</h1>\n<p class="lead">${escaped(summary)}</p>`;

function pagesIn(language: Language, scripts: LessonScripts, poster: Poster): Page[] {
  const words = WORDS[language];
  const other = language === 'en' ? 'zh' : 'en';
  const lessons = LESSONS.map((name, i) => ({ name, number: i + 1, ...read(language, poster, name) }));
  const page = (name: string, { title, summary }: Text, body: string): Page => ({
    path: `lessons/${language}/${name}.html`,
    translation: { language: other, path: `lessons/${other}/${name}.html` },
    scripts: name === 'index' ? [scripts.lesson] : ['novikoff-playground.js', scripts.lesson],
    ...{ language, title, description: summary, body },
  });

  const contents = read(language, poster);
  const entries = lessons.map(
    ({ name, title, summary }) => `<li><h2><a href="${name}.html">${escaped(title)}</a></h2>
<p>${escaped(summary)}</p><span class="badge" data-solved="${name}" hidden>${words.solved}</span></li>`,
  );

  const neighbour = (i: number, rel: string, label: string) => {
    const { name, title } = lessons[i] ?? { name: 'index', title: words.contents };
    return `<a href="${name}.html" rel="${rel}"><small>${label}</small>${escaped(title)}</a>`;
  };

  return [
    page('index', contents, `${heading(contents)}${contents.rest}<ol class="contents">${entries.join('\n')}</ol>`),
    ...lessons.map((lesson, i) =>
      page(
        lesson.name,
        lesson,
        `<p class="eyebrow">${filled(words.lesson, lesson.number, lessons.length)}</p>${heading(lesson)}${lesson.rest}
<nav class="neighbours" aria-label="${words.neighbours}">${neighbour(i - 1, 'prev', words.previous)}${neighbour(i + 1, 'next', words.next)}</nav>`,
      ),
    ),
  ];
}

function choosingPage(script: string, poster: Poster): Page {
  const { title, summary } = read('en', poster);
  const links = LANGUAGES.map(
    (language) => `<li><a href="${language}/index.html" lang="${WORDS[language].tag}">${WORDS[language].name}</a></li>`,
  );
  const body = `<h1>${WORDS.en.lessons}</h1><ul>${links.join('')}</ul>`;
  return { path: 'lessons/index.html', language: 'en', title, description: summary, body, scripts: [script] };
}

export function lessonPages(scripts: LessonScripts, poster: Poster): Page[] {
  return [choosingPage(scripts.choose, poster), ...LANGUAGES.flatMap((language) => pagesIn(language, scripts, poster))];
}
