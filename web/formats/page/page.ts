// A scene, or a list of them, as one HTML file with the playground in it.
import { sceneText } from '../scene/scene-file';

export interface PageContents {
  /** The element, from `inlineScript`. */
  script: string;
  scene: object;
  title: string;
  language: 'en' | 'zh';
}

/** Mail programs and cloud drives preview a page without its scripts. */
const WITHOUT_SCRIPTS = {
  en: 'This is an interactive Novikoff figure. Save the file, and open it in a browser with JavaScript.',
  zh: '这是一幅 Novikoff 交互式图形。请保存此文件，再用启用了 JavaScript 的浏览器打开。',
};

/** For text, and for an attribute in single quotes, which leave JSON's own as they are. */
const escaped = (text: string) => text.replace(/[&'<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The page shows the scene of a link to it, and without one its own. */
const FOLLOW_LINKS = `{
  const playground = document.querySelector('novikoff-playground');
  const own = playground.getAttribute('scene');
  const show = () => playground.setAttribute('scene', location.hash.startsWith('#scene=') ? location.hash : own);
  addEventListener('hashchange', show);
  show();
}`;

export function webPage({ script, scene, title, language }: PageContents): string {
  return `<!doctype html>
<html lang="${language === 'zh' ? 'zh-Hans' : 'en'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>body { margin: 0 } novikoff-playground { height: 100dvh } noscript p { margin: 2em }</style>
</head>
<body>
<noscript><p>${WITHOUT_SCRIPTS[language]}</p></noscript>
<novikoff-playground site="" panels="all bound" autofocus scene='${escaped(sceneText(scene))}'></novikoff-playground>
<script>${FOLLOW_LINKS}</script>
<script type="module">
${script}</script>
</body>
</html>
`;
}
