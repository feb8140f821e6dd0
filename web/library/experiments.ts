// The experiments on generalisation: generated data with its target, repeated trials, and curves.
import { unwrap } from '../shared/answer';
import { flatPoints, isObject, plain } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import type { Solvers } from '../shared/solvers';
import { classified, inClassesOf } from './classes';
import { flatModel } from './model';
import { jobOf } from './work';

/** The `test` option holds points, which are copied apart from the rest. */
export function testApart(options: unknown): { test?: unknown; rest: unknown } {
  if (!isObject(options) || options.test === undefined) return { rest: plain(options) };
  return { test: options.test, rest: plain({ ...options, test: undefined }) };
}

function pointsOf(solvers: Solvers, source: unknown, test: unknown) {
  if (!isObject(source) || !('shape' in source || 'x' in source)) {
    throw new NovikoffError('data', "The points must be data, with x and y, or a recipe such as { shape: 'target' }.");
  }
  const { flat, classLabels } = 'x' in source ? classified(solvers, source) : {};
  return {
    ...(flat ? { train: flat } : { recipe: plain(source, 'recipe') }),
    test: test === undefined ? undefined : inClassesOf(solvers, test, classLabels),
  };
}

function oneOrTwo(learners: unknown): unknown[] {
  if (!Array.isArray(learners)) return [learners];
  if (learners.length === 1 || learners.length === 2) return Array.from(learners);
  throw new NovikoffError('option', 'An experiment takes one or two learners.');
}

export function longTrialMethods(solvers: () => Solvers) {
  const experiment =
    (name: 'repeat' | 'stepCurves' | 'learningCurve', listOf: (learners: unknown) => unknown[]) =>
    (source: unknown, given: unknown, options: unknown) => {
      const { test, rest } = testApart(options);
      const learners = listOf(given).map((settings) => plain(settings, 'settings'));
      return jobOf(solvers()[name]({ ...pointsOf(solvers(), source, test), learners }, rest));
    };
  return {
    repeat: experiment('repeat', oneOrTwo),
    stepCurves: experiment('stepCurves', (settings) => [settings]),
    learningCurve: experiment('learningCurve', oneOrTwo),
  };
}

export const shortTrialMethods = (solvers: () => Solvers) => ({
  generate: (recipe: unknown) => unwrap(solvers().generate(plain(recipe, 'recipe'))),
  testPoints: (recipe: unknown, options: unknown) =>
    unwrap(solvers().testPoints(plain(recipe, 'recipe'), plain(options))),
  target: (recipe: unknown) => unwrap(solvers().target(plain(recipe, 'recipe'))),
  disagreement(model: unknown, recipe: unknown) {
    const point = flatPoints(solvers(), { x: [[1, 1]] });
    return unwrap(solvers().disagreement(flatModel(solvers(), model).flat, point, plain(recipe, 'recipe')));
  },
});
