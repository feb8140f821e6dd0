// embed.html, for an iframe: one playground, whose attributes are the fragment's parameters.
import { ADJUSTMENTS, APPEARANCE, PARTS, SOURCES } from '../element/attribute-names';
import { isOwnPage } from './own-page';

/** A link may not make the page fetch something, or take over its storage. */
const ALLOWED = [...SOURCES, ...ADJUSTMENTS, ...PARTS, ...APPEARANCE].filter((name) => name !== 'src');

function show(): void {
  const playground = document.createElement('novikoff-playground');
  playground.lang = ''; // the reader's, unless the link names one
  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    if (ALLOWED.includes(name)) playground.setAttribute(name, value);
  }
  document.querySelector('main')?.replaceChildren(playground);
}

if (isOwnPage()) {
  show();
  window.addEventListener('hashchange', show);
}
