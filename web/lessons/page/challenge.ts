// Ticks off a challenge's goals as they are met, and says why the others are not.
import { setText } from '../../element/dom';
import { filled, type Words } from '../../site/words';
import type { Lesson } from '../figures';
import { GOALS, type Verdict } from '../goals';
import { type Attempt, shown } from '../measures';
import { rememberSolved, solvedLessons } from './memory';

const reasonFor = ({ why, value = Number.NaN }: Verdict, words: Words) =>
  filled(words.why[why], typeof value === 'number' ? shown(value) : value.replaceAll('-', '−'));

/** Gives the function that checks each attempt. A challenge that was solved before looks so until it is tried again. */
export function challengeChecker(stage: HTMLElement, lesson: Lesson, words: Words): (attempt: Attempt) => void {
  const status = stage.querySelector('[role=status]');
  let resting = solvedLessons().includes(lesson);
  stage.classList.toggle('solved', resting);
  if (resting) setText(status, words.solvedEarlier);
  const wake = () => {
    resting = false;
  };
  stage.addEventListener('reset', wake);
  for (const type of ['change', 'step']) stage.querySelector('novikoff-playground')?.addEventListener(type, wake);

  return (attempt) => {
    if (resting) return;
    const verdicts = GOALS[lesson](attempt);
    const [ticks, reasons] = [stage.querySelectorAll('.tick'), stage.querySelectorAll('.why')];
    verdicts.forEach((verdict, i) => {
      ticks[i]?.classList.toggle('met', verdict.met);
      ticks[i]?.setAttribute('aria-label', verdict.met ? words.met : words.unmet);
      setText(reasons[i], verdict.met ? '' : reasonFor(verdict, words));
    });
    const met = verdicts.filter((verdict) => verdict.met).length;
    const solved = met === verdicts.length;
    stage.classList.toggle('solved', solved);
    const praise = solved && (rememberSolved(lesson) ? words.solved : words.solvedButNotKept);
    setText(status, praise || filled(words.tally, met, verdicts.length));
  };
}
