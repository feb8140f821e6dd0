// What the lessons remember in the browser. Where storage is blocked, they remember nothing.
const SOLVED = 'novikoff.solved';

export function solvedLessons(): string[] {
  try {
    return localStorage.getItem(SOLVED)?.split(' ') ?? [];
  } catch {
    return [];
  }
}

export function rememberSolved(lesson: string): void {
  try {
    localStorage.setItem(SOLVED, [...new Set([...solvedLessons(), lesson])].join(' '));
  } catch {
    // The challenge still shows as solved on this page.
  }
}
