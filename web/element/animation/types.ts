export type Picture = OffscreenCanvasRenderingContext2D;

/** A file that takes its pictures one at a time. */
export interface Animation {
  add(picture: Picture, seconds: number): void | Promise<void>;
  finish(): BlobPart[] | Promise<BlobPart[]>;
}
