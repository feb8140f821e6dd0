// What the lessons remember in the browser.
import { Preferences } from '../../site/preferences';

/** Shared with the playground at the site's root. The lessons' scripts are served from assets/, just below it. */
export const preferences = new Preferences(new URL('..', import.meta.url).pathname);

export function solvedLessons(): string[] {
  return preferences.get('solved')?.split(' ') ?? [];
}

/** False if storage is full or blocked. */
export function rememberSolved(lesson: string): boolean {
  return preferences.set('solved', [...new Set([...solvedLessons(), lesson])].join(' '));
}
