// An animated GIF. All frames share one palette, so that nothing flickers, and each holds only the pixels that change.
// gifenc is old, but takes a frame at a time. modern-gif keeps all of them, at 3.6 MB each, and encodes them in one task.
/// <reference path="./gifenc.d.ts" />
import { type Colour, GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import type { Animation, Picture } from './types';

/** The last place of the palette, for a pixel that stays as it was. */
const UNCHANGED = 255;
/** GIF's code for leaving a frame in place under the next. */
const KEEP = 1;

const pixelsOf = (picture: Picture) => picture.getImageData(0, 0, picture.canvas.width, picture.canvas.height);

export class Gif implements Animation {
  readonly #encoder = GIFEncoder();
  readonly #palette: Colour[];
  /** By a pixel's four bytes. gifenc's own mapping rounds them first, and then depends on which it meets first. */
  readonly #indices = new Map<number, number>();
  #previous: Uint32Array | undefined;

  /** The colours are chosen from these frames. */
  constructor(pictures: Picture[]) {
    const samples = pictures.map(pixelsOf);
    const all = new Uint8ClampedArray(samples.reduce((sum, { data }) => sum + data.length, 0));
    for (const [i, { data }] of samples.entries()) all.set(data, i * data.length);
    this.#palette = quantize(all, UNCHANGED);
  }

  add(picture: Picture, seconds: number): void {
    const { data, width, height } = pixelsOf(picture);
    const [pixels, previous] = [new Uint32Array(data.buffer), this.#previous];
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let i = 0; i < pixels.length; i++) {
      if (pixels[i] !== previous?.[i]) indices[i] = this.#indexOf(pixels[i] ?? 0);
    }
    const padded = Array.from({ length: UNCHANGED + 1 }, (_, i): Colour => this.#palette[i] ?? [0, 0, 0]);
    this.#encoder.writeFrame(indices, width, height, {
      palette: previous ? undefined : padded,
      delay: 1000 * seconds,
      transparent: previous !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    this.#previous = pixels;
  }

  finish(): BlobPart[] {
    this.#encoder.finish();
    return [this.#encoder.bytesView()];
  }

  #indexOf(pixel: number): number {
    const known = this.#indices.get(pixel);
    if (known !== undefined) return known;
    const index = nearestColorIndex(this.#palette, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]);
    this.#indices.set(pixel, index);
    return index;
  }
}
