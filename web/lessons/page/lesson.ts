// The script of the lessons and their contents page.
import { isOwnPage } from '../../site/own-page';
import { takeLanguageFromAddress } from '../../site/preferences';
import { WORDS } from '../../site/words';
import { LESSONS } from '../figures';
import { challengeChecker } from './challenge';
import { preferences, solvedLessons } from './memory';
import { connectStage } from './stage';

function connectPage(): void {
  const language = document.documentElement.lang === WORDS.zh.tag ? 'zh' : 'en';
  // The switch of language names it in its link, so that a click counts even before this script has come.
  if (takeLanguageFromAddress() === language) preferences.set('language', language);

  // Also on coming Back, when the page is not loaded afresh.
  addEventListener('pageshow', () => {
    for (const badge of document.querySelectorAll<HTMLElement>('[data-solved]')) {
      badge.hidden = !solvedLessons().includes(badge.dataset.solved ?? '');
    }
  });

  for (const stage of document.querySelectorAll<HTMLElement>('.stage')) {
    const lesson = LESSONS.find((each) => each === stage.dataset.challenge);
    connectStage(stage, lesson && challengeChecker(stage, lesson, WORDS[language]));
  }
}

if (isOwnPage()) connectPage();
