// The steps of a run as one file: a GIF, or a zip with a figure for each.
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { painted, pngOf } from '../files/png';
import { Gif } from './gif';
import type { Recorder } from './recorder';

const DENSITY = { gif: 1.5, png: 2 };
/** The last frame stays so much longer, in seconds, before the GIF starts again. */
const REST = 2;

export interface Series {
  steps: number[];
  format: 'gif' | 'png' | 'svg';
  /** How long a GIF shows each frame. */
  seconds: number;
  /** How the files' names begin. */
  stem: string;
  onFrame(done: number): void;
}

function pixelsOf(recorder: Recorder): ImageData {
  const context = painted(recorder.takeDrawing(), DENSITY.gif);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

async function gifOf(recorder: Recorder, { steps, seconds, onFrame }: Series, samples: ImageData[]) {
  const gif = new Gif(samples);
  for (const [i, step] of steps.entries()) {
    await recorder.draw(step);
    gif.add(pixelsOf(recorder), step === steps.at(-1) ? seconds + REST : seconds);
    onFrame(i + 1);
  }
  return gif.finish();
}

async function zipOf(recorder: Recorder, { steps, format, onFrame }: Series, name: string) {
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(new Blob([part as Uint8Array<ArrayBuffer>]));
  });
  for (const [i, step] of steps.entries()) {
    await recorder.draw(step);
    const path = `${name}-step-${String(step).padStart(String(steps.at(-1)).length, '0')}.${format}`;
    const file = format === 'svg' ? new ZipDeflate(path) : new ZipPassThrough(path);
    zip.add(file);
    if (format === 'svg') file.push(strToU8(recorder.takeSvg()), true);
    else file.push(new Uint8Array(await (await pngOf(recorder.takeDrawing(), DENSITY.png)).arrayBuffer()), true);
    onFrame(i + 1);
  }
  zip.end();
  return parts;
}

export async function writeSeries(recorder: Recorder, series: Series): Promise<{ name: string; parts: BlobPart[] }> {
  const { steps, format, stem } = series;
  // A rehearsal. The plot makes room for its longest legend, and so holds still afterwards.
  const samples: ImageData[] = [];
  let name = '';
  for (const step of new Set([steps.at(-1), steps[steps.length >> 1], steps[1], steps[0]])) {
    if (step === undefined) continue;
    name = `${stem}-${await recorder.draw(step)}`;
    if (format === 'gif') samples.push(pixelsOf(recorder));
  }
  return format === 'gif'
    ? { name: `${name}.gif`, parts: await gifOf(recorder, series, samples) }
    : { name: `${name}-steps.zip`, parts: await zipOf(recorder, series, name) };
}
