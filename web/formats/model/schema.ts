// What a model has to look like, as an argument and as a file.
import * as v from 'valibot';
import { flag, listOf, number, oneOf, record, text, textOrNumber } from '../../shared/schema';
import { ALGORITHMS } from '../../shared/tables';
import { LIMITS } from '../data/limits';
import { isLayout } from '../data/select/layout';

const numbers = listOf(number);
const classes = record({ positive: text, negative: text });
const rest = v.optional(oneOf(['positive', 'negative']));

const rescaling = record({ shift: numbers, scale: numbers });
const preparation = { fill: v.optional(numbers), featureMap: v.optional(text), scaling: v.optional(rescaling) };

const plane = record({ w: numbers, b: number });
const kernel = record({
  type: oneOf(['linear', 'polynomial', 'rbf']),
  gamma: v.optional(number),
  coef0: v.optional(number),
  degree: v.optional(number),
});
const dual = record({
  w: v.optional(numbers),
  b: number,
  kernel,
  support: record({ x: listOf(numbers), y: numbers, alpha: numbers, features: v.optional(number) }),
});
const isCount = (value: number) => Number.isSafeInteger(value) && value >= 0;
const vote = v.pipe(
  record({
    x: listOf(numbers),
    y: listOf(v.picklist([1, -1], '1 or -1')),
    features: number,
    updates: numbers,
    counts: numbers,
    bias: flag,
    start: v.optional(plane),
  }),
  v.check(
    ({ x, y, features, start }) =>
      x.length === y.length && [...x, ...(start ? [start.w] : [])].every(({ length }) => length === features),
    'made of labelled points, and any start, with `features` numbers each',
  ),
  v.check(({ x, updates }) => updates.every((i) => isCount(i) && i < x.length), 'updated on its own points'),
  v.check(
    ({ updates, counts }) => counts.length === updates.length + 1 && counts.every(isCount),
    'given a whole count for the start and for each update',
  ),
);
const voted = record({ kernel, vote });
const isVote = (value: unknown) => 'vote' in Object(value);
const kindOf = (value: unknown) => (isVote(value) ? voted : 'support' in Object(value) ? dual : plane);
const binary = (more: v.ObjectEntries) => v.lazy((value) => record({ ...kindOf(value).entries, ...more }));
const twoClasses = binary({ ...preparation, classLabels: v.optional(listOf(textOrNumber)) });
const manyClasses = record({
  ...preparation,
  classLabels: listOf(textOrNumber),
  multiclass: oneOf(['one-vs-one', 'one-vs-rest']),
  models: listOf(binary({ positive: number, negative: v.optional(number) })),
});
const hasMany = (model: unknown) => 'models' in Object(model);
const model = v.lazy((value) => (hasMany(value) ? manyClasses : twoClasses));

/** The names that `readPoints` needs. */
export const NAMES = record({
  featureNames: listOf(text),
  labelName: v.optional(text),
  classes: v.optional(classes),
  classNames: v.optional(listOf(text)),
  rest,
});
export const NAMED_MODEL = record({ ...NAMES.entries, rescalings: v.optional(listOf(rescaling)), model });

/** Where the names of the classes are left out, the model's own labels give them. */
export function savedModel(saved: unknown) {
  const isLabelled = 'classLabels' in Object(Object(saved).model);
  return record({
    algorithm: oneOf(ALGORITHMS),
    ...NAMED_MODEL.entries,
    labelName: text,
    classes: isLabelled ? v.optional(classes) : classes,
    unfinished: v.optional(text),
  });
}

/** The numbers of a plane or a dual model are checked by whatever uses them, as they are for any other model. */
export function modelFile(versions: number[], file: Record<string, unknown>) {
  const [features = 0, count = 0] = [file.featureNames, file.classNames].map((list) => Object(list).length);
  const finite = v.pipe(v.number(), v.finite());
  const listed = <Item extends v.GenericSchema>(item: Item, length: number) => v.pipe(v.array(item), v.length(length));
  const scaling = (length: number) =>
    v.object({ shift: listed(finite, length), scale: listed(v.pipe(finite, v.gtValue(0)), length) });
  const stored = Object(file.model);
  const prepared = {
    fill: v.optional(listed(finite, features)),
    scaling: v.optional(scaling(stored.featureMap ? (stored.scaling?.shift?.length ?? 0) : features)),
  };
  const index = v.custom((value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < count);
  const negative = stored.multiclass === 'one-vs-one' ? index : v.optional(v.never());
  const withFunction = (entries: v.ObjectEntries) =>
    v.lazy((value) => v.object({ ...entries, ...(isVote(value) ? voted.entries : { b: v.unknown() }) }));
  const byClasses = hasMany(stored)
    ? {
        classNames: v.pipe(v.array(text), v.minLength(3), v.maxLength(LIMITS.classes)),
        model: v.object({
          ...manyClasses.entries,
          ...prepared,
          classLabels: listed(textOrNumber, count),
          models: v.pipe(v.array(withFunction({ positive: index, negative })), v.nonEmpty()),
        }),
      }
    : {
        classes,
        classNames: v.optional(v.never()),
        model: withFunction({ ...prepared, classLabels: v.optional(listed(textOrNumber, 2)) }),
      };
  return v.object({
    version: v.picklist(versions),
    ...savedModel(file).entries,
    featureNames: v.pipe(v.array(text), v.nonEmpty()),
    rescalings: v.optional(v.array(scaling(features))),
    layout: v.optional(v.custom((layout) => isLayout(layout, features))),
    ...byClasses,
  });
}
