// What a model has to look like, as an argument and as a file.
import * as v from 'valibot';
import { listOf, number, oneOf, record, text } from '../../shared/schema';
import { ALGORITHMS } from '../../shared/tables';
import { isLayout } from '../data/select/layout';

const numbers = listOf(number);
const classes = record({ positive: text, negative: text });
const rest = v.optional(oneOf(['positive', 'negative']));

const plane = record({ w: numbers, b: number, featureMap: v.optional(text) });
const dual = record({
  w: v.optional(numbers),
  b: number,
  featureMap: v.optional(text),
  kernel: record({
    type: oneOf(['linear', 'polynomial', 'rbf']),
    gamma: v.optional(number),
    coef0: v.optional(number),
    degree: v.optional(number),
  }),
  support: record({ x: listOf(numbers), y: numbers, alpha: numbers, features: v.optional(number) }),
});
const model = v.lazy((value) => ('support' in Object(value) ? dual : plane));

/** The names that `readPoints` needs. */
export const NAMES = record({
  featureNames: listOf(text),
  labelName: v.optional(text),
  classes: v.optional(classes),
  rest,
});
export const NAMED_MODEL = record({ ...NAMES.entries, model });

export const SAVED_MODEL = record({
  algorithm: oneOf(ALGORITHMS),
  featureNames: listOf(text),
  labelName: text,
  classes,
  rest,
  rescalings: v.optional(listOf(record({ shift: numbers, scale: numbers }))),
  unfinished: v.optional(text),
  model,
});

/** The model's own numbers are checked by whatever uses it, as they are for any other. */
export function modelFile(versions: number[], features: number) {
  const finite = v.pipe(v.number(), v.finite());
  const perFeature = (item: v.GenericSchema<number>) => v.pipe(v.array(item), v.length(features));
  const rescaling = v.object({ shift: perFeature(finite), scale: perFeature(v.pipe(finite, v.gtValue(0))) });
  return v.object({
    version: v.picklist(versions),
    ...SAVED_MODEL.entries,
    featureNames: v.pipe(v.array(text), v.nonEmpty()),
    rescalings: v.optional(v.array(rescaling)),
    layout: v.optional(v.custom((layout) => isLayout(layout, features))),
    model: v.object({ b: v.unknown() }),
  });
}
