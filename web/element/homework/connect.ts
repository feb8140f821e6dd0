// Fetches the exact solvers once fractions or practice are wanted, and keeps their results up with the scene.
import type { Figure } from '../figure';

export function connectHomework(figure: Figure): void {
  let followed = '';
  figure.listen(({ homeworkRevision, exact, practice, pressed }) => {
    const wanted = `${homeworkRevision} ${exact} ${practice} ${figure.language}`;
    if (pressed || followed === wanted) return;
    followed = wanted;
    if (!exact && !practice) return;
    figure.homework = figure.attempt(async () => (await import('./follow')).follow(figure));
  });
}
