// How far a student has come in practice. Our own page keeps it for the tab, since a phone reloads pages unasked.
import { sceneText } from '../../formats/scene/scene-file';
import type { Subject } from '../../homework/subject';
import { pagePath } from '../../site/preferences';
import type { Figure } from '../figure';

export interface Progress {
  /** The updates that were right, when they are asked one by one. */
  updates: string;
  finished: boolean;
  /** What was last typed as a table. */
  table: string;
}

const key = () => ['novikoff.practice', pagePath()].join(' ');

/** Undefined unless it was made on this very problem. */
export function keptProgress(figure: Figure, subject: Subject): Progress | undefined {
  try {
    const kept = figure.autosave && JSON.parse(sessionStorage.getItem(key()) ?? 'null');
    return kept?.problem === sceneText(subject) ? kept.progress : undefined;
  } catch {
    return undefined; // storage is blocked
  }
}

/** With nothing to keep, it forgets. */
export function keepProgress(figure: Figure, kept?: { subject: Subject; progress: Progress }): void {
  if (!figure.autosave) return;
  try {
    if (kept)
      sessionStorage.setItem(key(), JSON.stringify({ problem: sceneText(kept.subject), progress: kept.progress }));
    else sessionStorage.removeItem(key());
  } catch {
    // A reload then starts the question again.
  }
}
