// How far a student has come in each problem. Our own page keeps it for the tab, since a phone reloads pages unasked.
import { sceneText } from '../../formats/scene/scene-file';
import type { Subject } from '../../homework/subject';
import { pagePath } from '../../site/preferences';

export interface Progress {
  /** The updates that were right, when they are asked one by one. */
  updates: string;
  finished: boolean;
  /** What was last typed as a table. */
  table: string;
}

const keyOf = (subject: Subject) => ['novikoff.practice', pagePath(), sceneText(subject)].join(' ');

export function keptProgress(subject: Subject): Progress | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(subject)) ?? 'null') ?? undefined;
  } catch {
    return undefined; // storage is blocked
  }
}

/** With none, it forgets. */
export function keepProgress(subject: Subject, progress?: Progress): void {
  try {
    if (progress) sessionStorage.setItem(keyOf(subject), JSON.stringify(progress));
    else sessionStorage.removeItem(keyOf(subject));
  } catch {
    // A reload then starts the question again.
  }
}
