// Turns the playground's status into the element's events.
import type { Figure, Status } from './figure';
import type { PlaygroundEvents } from './types';

/** What the playground opens with is no change, step or end. */
export function sendEvents(figure: Figure, target: EventTarget): void {
  let told: (Pick<Status, 'sceneRevision' | 'step'> & { doneAt?: number }) | undefined;
  let wasBusy = false;
  figure.listen((status) => {
    const { sceneRevision, step, ended, busy } = status;
    told ??= { sceneRevision, step, doneAt: ended ? sceneRevision : undefined };
    const due: (keyof PlaygroundEvents)[] = [];
    if (!busy && sceneRevision !== told.sceneRevision) {
      told.sceneRevision = sceneRevision;
      due.push('change');
    }
    if (step !== null) {
      if (told.step !== null && step !== told.step) due.push('step');
      if (ended && told.doneAt !== sceneRevision) due.push('done');
      told.step = step;
      told.doneAt = ended ? sceneRevision : undefined;
    }
    if (wasBusy && !busy) due.push('settled');
    wasBusy = busy;
    if (due.length === 0) return;
    // Afterwards, so that a listener is free to drive the playground or remove it.
    const detail = figure.state;
    for (const type of due) queueMicrotask(() => target.dispatchEvent(new CustomEvent(type, { detail })));
  });
}
