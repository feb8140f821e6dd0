// Draws text that our fonts lack with the browser's own, for src/ui/kit/browser_text.hpp.

function contextFor(em: number, bold: boolean, width = 1, height = 1): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return Object.assign(context as OffscreenCanvasRenderingContext2D, {
    font: [bold ? 600 : 400, `${em}px`, 'sans-serif'].join(' '),
  });
}

export const measureText = (words: string, em: number, bold: boolean): number =>
  contextFor(em, bold).measureText(words).width;

/** A byte of coverage for each pixel. */
export function paintText(
  words: string,
  em: number,
  bold: boolean,
  width: number,
  height: number,
  baseline: number,
): Uint8Array {
  const context = contextFor(em, bold, width, height);
  context.fillText(words, 0, baseline);
  const { data } = context.getImageData(0, 0, width, height);
  return Uint8Array.from({ length: width * height }, (_, i) => data[4 * i + 3] ?? 0);
}
