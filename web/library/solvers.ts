// The WebAssembly module, and how it answers.
import type { MainModule } from '#wasm/solvers.js';
import { type ErrorCode, NovikoffError } from './error';

export type Solvers = MainModule;

export type Answer<Value> = { value: Value; error?: undefined } | { error: { code: ErrorCode; message: string } };

export function unwrap<Value>(answer: Answer<Value>): Value {
  if (answer.error) throw new NovikoffError(answer.error.code, answer.error.message);
  return answer.value;
}
