// lessons/index.html: goes on to the language in the address, else the one chosen before, else the browser's.
import { languageOf } from '../../element/language/language';
import { isOwnPage } from '../../site/own-page';
import { LANGUAGES } from '../../site/words';
import { preferences } from './memory';

if (isOwnPage()) {
  const asked = new URLSearchParams(location.search).get('lang');
  const language = LANGUAGES.find((each) => each === asked) ?? languageOf(document.body, preferences);
  location.replace(`${language}/index.html`);
}
