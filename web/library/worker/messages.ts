// What a caller and its worker say to each other. A call is known by its number.
import type { ErrorCode } from '../../shared/error';
import type { Controls } from '../../shared/types';

export type Request = { call: number } & (
  | { method: string; args: unknown[]; wantsProgress: boolean }
  | { abort: true }
);

export type Reply = { call: number } & (
  | { value: unknown }
  | { progress: Parameters<NonNullable<Controls['onProgress']>> }
  | { error: { code?: ErrorCode; message: string } }
);

/** No caller makes this call. Its value is the names of the methods, once they are ready. */
export const LOADING = 0;
