// The exact solvers, which every playground on a page shares, and a playground's scene as their subject.
import { type Subject, subjectOf } from '../../homework/subject';
import { NovikoffError } from '../../shared/error';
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
  const { test, split } = figure.sceneWithoutPoints();
  const training = figure.state.points - (test?.points.length ?? 0);
  if ((test?.points[0] ?? training) < training) {
    throw new NovikoffError('data', "Exact answers need the training points to come before the test file's.");
  }
  const points = figure.points(0, Math.min(training, MOST_POINTS));
  return subjectOf(solvers, points, figure.settings(), test ? undefined : split);
}
