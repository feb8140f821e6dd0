// What surrounds each page of text: its head, the site's header and the footer.
import { posix } from 'node:path';
import { OWN_PAGE } from '../../web/site/own-page';
import { type Language, WORDS } from '../../web/site/words';

export interface Page {
  /** Within the site. */
  path: string;
  language: Language;
  title: string;
  description: string;
  /** HTML. */
  body: string;
  /** The same page in the other language. */
  translation?: { language: Language; path: string };
  scripts?: string[];
}

export const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** `scriptFailure` is the HTML of the script that tells when the element's own cannot be fetched. */
export function layout(page: Page, stylesheet: string, scriptFailure: string): string {
  const words = WORDS[page.language];
  // Every link is relative, so that the site works under any path.
  const to = (target: string) => posix.relative(posix.dirname(page.path), target);
  const playground = to('index.html') + (page.translation ? `?lang=${page.language}` : '');
  const scripts = [...(page.scripts ?? []), 'offline.js'];
  const other = page.translation && { ...page.translation, ...WORDS[page.translation.language] };
  const languageSwitch = other
    ? `<a class="switch" href="${to(other.path)}?lang=${other.language}" lang="${other.tag}" hreflang="${other.tag}">${other.name}</a>`
    : '';
  return `<!doctype html>
<html lang="${words.tag}" ${OWN_PAGE}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="${escaped(page.description)}">
<title>${escaped(page.title)} · Novikoff</title>
<link rel="icon" href="${to('icon.svg')}">
<link rel="stylesheet" href="${to(stylesheet)}">
${scripts.includes('novikoff-playground.js') ? scriptFailure : ''}
${scripts.map((script) => `<script type="module" src="${to(script)}"></script>`).join('\n')}
</head>
<body>
<header>
<a class="brand" href="${playground}"><img src="${to('icon.svg')}" alt="" width="22" height="22"><span>Novikoff</span></a>
<nav aria-label="${words.site}">
<a href="${to(page.translation ? `lessons/${page.language}/index.html` : 'lessons/index.html')}">${words.lessons}</a>
<a href="${playground}">${words.playground}</a>
${languageSwitch}
</nav>
</header>
<main>
${page.body}
</main>
<footer><p>${words.follows}</p><a href="${to('licences.html')}">${words.licences}</a></footer>
</body>
</html>
`;
}
