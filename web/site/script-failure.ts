// Stands in our own pages' heads. If the element's script cannot be fetched or read, nothing else is there to say so.
import { languageOf } from '../element/language/language';
import { FAILURE_WORDS } from './failure-words';
import { isTooOld } from './old-browser';
import { pagePreferences } from './preferences';

function tell(element: HTMLElement): void {
  const words = FAILURE_WORDS[languageOf(element, element.hasAttribute('standalone') ? pagePreferences() : undefined)];
  const notice = Object.assign(document.createElement('p'), { className: 'failure', role: 'alert' });
  const retry = Object.assign(document.createElement('button'), {
    textContent: words.retry,
    onclick: () => location.reload(),
  });
  notice.append(`${words.failed} `, ...(isTooOld() ? [words.old] : [`${words.network} `, retry]));
  element.querySelector('progress')?.remove();
  element.append(notice);
}

// By then every module has been run, or found to be missing.
addEventListener('DOMContentLoaded', () => {
  if (!customElements.get('novikoff-playground'))
    document.querySelectorAll<HTMLElement>('novikoff-playground').forEach(tell);
});
