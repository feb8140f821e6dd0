// Using a model: the form in which the module takes one, and the methods that do.
import { unwrap } from '../shared/answer';
import { flatData, flatPoints, isObject, MOST_CLASSES, plain, type SizeCheck } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import type { Solvers } from '../shared/solvers';
import type { ClassLabel, Evaluation, ManyClassEvaluation, Prediction } from '../shared/types';
import { asClassLabels, inClassesOf, SIGNS } from './classes';
import { jobOf, type Work } from './work';

const MOST_MODELS = (MOST_CLASSES * (MOST_CLASSES - 1)) / 2;

function refuse(message: string): never {
  throw new NovikoffError('option', message);
}

const fieldsOf = (model: unknown) =>
  isObject(model) ? model : refuse('The model must be an object, such as the result of training.');

function voteOf(solvers: SizeCheck, kernel: unknown, vote: unknown): object {
  if (!isObject(vote)) refuse('model.vote must be an object.');
  const { x, y, features, updates, counts, bias, start } = vote;
  const parts = plain({ kernel, vote: { updates, counts, bias, start } }, 'model', 3) as object;
  return { ...parts, points: flatData(solvers, { x, y, features }) };
}

/** The parts of a result that make its decision function. */
function decisionFunction(solvers: SizeCheck, model: unknown): object {
  const { w, b, kernel, support, vote, separable } = fieldsOf(model);
  if (vote !== undefined) return voteOf(solvers, kernel, vote);
  if (separable === false && w === undefined) refuse('There is no model: its points have no hard margin.');
  const parts = plain({ w, b, kernel, alpha: isObject(support) ? support.alpha : undefined }, 'model') as object;
  return support === undefined ? parts : { ...parts, support: flatData(solvers, support) };
}

function problemsOf(models: unknown, classLabels?: readonly ClassLabel[]): Record<string, unknown>[] {
  if (!classLabels || classLabels.length < 3) refuse('model.classLabels must list three classes or more.');
  if (Array.isArray(models) && models.length > 0 && models.length <= MOST_MODELS) return Array.from(models, fieldsOf);
  return refuse('model.models must be a list with a model for each binary problem.');
}

/** A model of two classes is a classifier with one problem. */
export function flatModel(solvers: SizeCheck, model: unknown): { flat: object; classLabels?: ClassLabel[] } {
  const { featureMap, scaling, fill, models, classLabels: given } = fieldsOf(model);
  const classLabels = asClassLabels(given);
  if (given !== undefined && !classLabels) refuse('model.classLabels must be a list of different numbers or strings.');
  const isBinary = models === undefined && (classLabels ?? SIGNS).length === 2;
  const problems = isBinary ? [{ positive: 1, negative: 0 }] : problemsOf(models, classLabels);
  const flat = {
    ...(plain({ featureMap, scaling, fill }, 'model') as object),
    classCount: (classLabels ?? SIGNS).length,
    problems: problems.map(({ positive, negative }) => plain({ positive, negative }, 'model.models[]')),
    models: (isBinary ? [model] : problems).map((each) => decisionFunction(solvers, each)),
  };
  return { flat, classLabels };
}

export const longModelMethods = (solvers: () => Solvers) => ({
  *predict(model: unknown, points: unknown, options: unknown): Work<Prediction<ClassLabel | undefined>> {
    const { flat, classLabels = SIGNS } = flatModel(solvers(), model);
    const result = yield* jobOf<Prediction>(solvers().predict(flat, flatPoints(solvers(), points), plain(options)));
    return { ...result, labels: result.labels.map((c) => classLabels[c]) };
  },
  *evaluate(model: unknown, data: unknown, options: unknown): Work<Evaluation | ManyClassEvaluation> {
    const { flat, classLabels } = flatModel(solvers(), model);
    const job = solvers().evaluate(flat, inClassesOf(solvers(), data, classLabels), plain(options));
    return { ...(yield* jobOf<Evaluation>(job)), classLabels: classLabels ?? [...SIGNS] };
  },
});

export const shortModelMethods = (solvers: () => Solvers) => ({
  margins(model: unknown, data: unknown) {
    const { flat, classLabels } = flatModel(solvers(), model);
    return unwrap(solvers().margins(flat, inClassesOf(solvers(), data, classLabels)));
  },
  polynomial: (model: unknown) => unwrap(solvers().polynomial(decisionFunction(solvers(), model))),
});
