// Ticks off a challenge's goals as they are met.
import { filled, type Words } from '../../site/words';
import type { Lesson } from '../figures';
import { GOALS } from '../goals';
import type { Attempt } from '../measures';
import { rememberSolved } from './memory';

export function checkChallenge(stage: HTMLElement, lesson: Lesson, attempt: Attempt, words: Words): void {
  const verdicts = GOALS[lesson](attempt);
  stage.querySelectorAll('.tick').forEach((tick, i) => {
    tick.classList.toggle('met', verdicts[i]);
    tick.ariaLabel = verdicts[i] ? words.met : words.unmet;
  });
  const solved = verdicts.every(Boolean);
  stage.classList.toggle('solved', solved);
  const praise = solved && (rememberSolved(lesson) ? words.solved : words.solvedButNotKept);

  const status = stage.querySelector('[role=status]');
  const text = praise || filled(words.tally, verdicts.filter(Boolean).length, verdicts.length);
  // A screen reader would repeat it for every write.
  if (status && status.textContent !== text) status.textContent = text;
}
