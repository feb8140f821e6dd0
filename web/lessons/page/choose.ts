// lessons/index.html: goes on to the language in the address, else the one chosen before, else the browser's.
import { languageOf } from '../../element/language/language';
import { LANGUAGES } from '../../site/words';
import { preferences } from './memory';

const asked = new URLSearchParams(location.search).get('lang');
location.replace(
  `${LANGUAGES.find((language) => language === asked) ?? languageOf(document.body, preferences)}/index.html`,
);
