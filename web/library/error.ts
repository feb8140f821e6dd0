/** What was wrong: the points or labels, an option, or the size of the problem. */
export type ErrorCode = 'data' | 'option' | 'limit';

/** Input that cannot be used. The library stays usable after one. */
export class NovikoffError extends Error {
  override readonly name = 'NovikoffError';

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}
