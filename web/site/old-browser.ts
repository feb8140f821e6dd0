// Whether the browser has what the playground needs.

/** A module with one function, which returns i8x16.splat(0). */
const WITH_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** Safari gained the first three in 16.4. */
export function isTooOld(): boolean {
  const hasSimd = typeof WebAssembly === 'object' && WebAssembly.validate(Uint8Array.from(WITH_SIMD));
  return !(
    hasSimd &&
    'adoptedStyleSheets' in document &&
    'DecompressionStream' in window &&
    'OffscreenCanvas' in window
  );
}
