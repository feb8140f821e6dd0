// The exact solvers, which every playground on a page shares, and a playground's scene as their subject.
import { type Subject, subjectOf } from '../../homework/subject';
import { type Solvers, startSolvers } from '../../shared/solvers';
import type { Figure } from '../figure';
import { asset } from '../lifecycle/assets';

/** With nine in ten held out, this is still more than the solvers take, so they refuse it as they would the whole. */
const MOST_POINTS = 1200;

let instance: (() => Solvers) | undefined;

/** It throws if the figure has ended meanwhile. */
export async function solversFor(figure: Figure): Promise<Solvers> {
  const bytes = await asset('solvers.wasm');
  figure.signal.throwIfAborted();
  instance ??= startSolvers(bytes);
  return instance();
}

export function subjectIn(figure: Figure, solvers: Solvers): Subject {
  const { settings, split } = figure.sceneWithoutPoints();
  return subjectOf(solvers, figure.points(0, MOST_POINTS), settings, split);
}
