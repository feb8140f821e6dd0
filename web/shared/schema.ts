// The pieces of Valibot schemas that the library's arguments and model files share. A message completes "… must be".
import * as v from 'valibot';
import { NovikoffError } from './error';

export const text = v.string('a string');
/** Valibot's own refuses NaN, for which there is a better message further on. */
export const number = v.custom<number>((value) => typeof value === 'number', 'a number');
export const flag = v.boolean('true or false');
export const textOrNumber = v.union([text, number], 'a string or a number');

export const oneOf = <const Name extends string>(names: readonly Name[]) =>
  v.picklist(names, `one of '${names.join("', '")}'`);
export const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'an array');
/** Other fields are let through. */
export const record = <Fields extends v.ObjectEntries>(fields: Fields) =>
  v.object(fields, ({ path }) => (path ? 'given' : 'an object'));

export const firstIssue = (schema: v.GenericSchema, value: unknown) =>
  v.safeParse(schema, value, { abortEarly: true }).issues?.[0];

/** Throws unless the argument called `name` fits the schema. */
export function checkArgument(schema: v.GenericSchema, value: unknown, name: string): void {
  const issue = firstIssue(schema, value);
  if (!issue) return;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  throw new NovikoffError('option', `${name}${path.join('')} must be ${issue.message}.`);
}
