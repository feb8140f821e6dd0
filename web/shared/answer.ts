// How both WebAssembly modules answer: with a value, or with an error's pattern and arguments.
import { type ErrorCode, NovikoffError } from './error';
import { Phrase } from './phrase';

export type Answer<Value = unknown> =
  { value: Value; error?: undefined } | { error: { code: ErrorCode; pattern: string; arguments: string[] } };

export function unwrap<Value>(answer: Answer<Value>): Value {
  const { error } = answer;
  if (error) throw new NovikoffError(error.code, new Phrase(error.pattern, error.arguments));
  return answer.value;
}
