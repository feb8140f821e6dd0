// The module's HTML as a page that stands alone: its formulas typeset, and their fonts inside it.
import katex from 'katex';
import formulaStyle from 'katex/dist/katex.min.css';
import { encode } from 'uqr';
import style from './document.css';

/** The module escapes all text, so these tags are only ever its own. */
const FORMULA = /<tex-(inline|block)>(.*?)<\/tex-\1>([.,:;。，、：；]?)/gs;

/** The code of a longer one would be too fine to scan. */
const LONGEST_CODED_LINK = 800;

export function typeset(body: string): string {
  return body.replace(FORMULA, (_, kind: string, tex: string, punctuation: string) => {
    const formula = katex.renderToString(tex, { displayMode: kind === 'block', fleqn: true });
    return kind === 'block'
      ? `<div class="wide">${formula}</div>`
      : `<span class="formula">${formula}${punctuation}</span>`;
  });
}

/** On paper, a link is a code for a phone's camera. Each run of dark cells is one stroke. */
export function withCode(problem: string, link: string): string {
  if (link.length > LONGEST_CODED_LINK) return problem;
  const { size, data } = encode(link, { border: 0 });
  const strokes = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y + 0.5}h${run.length}`),
  );
  const code = `<svg class="code" viewBox="0 0 ${size} ${size}" aria-hidden="true"><path stroke="black" d="${strokes.join('')}"/></svg>`;
  return `${problem.replace('<h2>', `<section>${code}<h2>`)}</section>\n`;
}

export function htmlPage(body: string, language: string): string {
  const title = /<h1>([^<]*)/.exec(body)?.[1];
  return `<!doctype html>
<html lang="${language === 'zh' ? 'zh-Hans' : 'en'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${formulaStyle}\n${style}</style>
</head>
<body><main>
${body}</main></body>
</html>
`;
}
