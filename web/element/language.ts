// Which language a playground speaks.

export type Language = 'en' | 'zh';

const STORED = 'novikoff.language';

const nearest = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh' : 'en');

function stored(): string | null {
  try {
    return localStorage.getItem(STORED);
  } catch {
    return null; // storage is blocked
  }
}

/** A guest follows its own `lang`, or its page's. Our own page follows the user's choice, or the browser. */
export function languageOf(element: HTMLElement, wholePage: boolean): Language {
  const stated = wholePage ? element.lang || stored() : element.closest('[lang]')?.getAttribute('lang');
  return nearest(stated || navigator.language);
}

export function storeLanguage(language: Language): void {
  try {
    localStorage.setItem(STORED, language);
  } catch {
    // The choice then lasts until the page is closed.
  }
}
