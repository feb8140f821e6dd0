// Which language a playground speaks.
import type { Preferences } from '../../site/preferences';

export type Language = 'en' | 'zh';

const nearest = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh' : 'en');

/** A guest follows its own `lang`, or its page's. Our own page has `preferences`, and follows its address, them or the browser. */
export function languageOf(element: HTMLElement, preferences?: Preferences): Language {
  const stated = preferences
    ? element.lang || new URLSearchParams(location.search).get('lang') || preferences.get('language')
    : element.closest('[lang]')?.getAttribute('lang');
  return nearest(stated || navigator.language);
}
