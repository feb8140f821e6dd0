// Checks that an argument has the type that it is declared with.
import { NovikoffError } from './error';

/** Throws unless the value has this shape. `name` is its path in the message. */
export type Shape = (value: unknown, name: string) => void;

const shape =
  (wanted: string, fits: (value: unknown) => boolean): Shape =>
  (value, name) => {
    if (!fits(value)) throw new NovikoffError('option', `${name} must be ${wanted}.`);
  };

export const text = shape('a string', (value) => typeof value === 'string');
export const number = shape('a number', (value) => typeof value === 'number');
export const flag = shape('true or false', (value) => typeof value === 'boolean');
export const textOrNumber = shape('a string or a number', (value) => ['string', 'number'].includes(typeof value));
const list = shape('an array', Array.isArray);
const object = shape('an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value));

export const oneOf = (...names: string[]): Shape =>
  shape(`one of '${names.join("', '")}'`, (value) => names.some((name) => name === value));

export const optional =
  (given: Shape): Shape =>
  (value, name) => {
    if (value !== undefined) given(value, name);
  };

export const listOf =
  (item: Shape): Shape =>
  (value, name) => {
    list(value, name);
    for (const [i, each] of (value as unknown[]).entries()) item(each, `${name}[${i}]`);
  };

export const numbers = listOf(number);

/** Other fields are let through. */
export const record =
  (fields: Record<string, Shape>): Shape =>
  (value, name) => {
    object(value, name);
    for (const [key, field] of Object.entries(fields)) field((value as Record<string, unknown>)[key], `${name}.${key}`);
  };
