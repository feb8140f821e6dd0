// The part of gifenc that is used. It comes without types.
declare module 'gifenc' {
  export type Colour = [red: number, green: number, blue: number];

  interface FrameOptions {
    /** The first frame's is that of the whole file. */
    palette?: Colour[];
    /** In ms. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8ClampedArray, mostColours: number): Colour[];
  export function nearestColorIndex(palette: Colour[], colour: Colour): number;
}
