// The steps of a run as one file: a GIF, a video, or a zip with a figure for each.
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { type Drawing, painted, pngOf } from '../files/png';
import { Gif } from './gif';
import type { Recorder } from './recorder';
import type { Animation } from './types';

const DENSITY = { gif: 1.5, mp4: 2, webm: 2, png: 2 };
/** The last frame stays so much longer, in seconds. */
const REST = 2;

export interface Series {
  steps: number[];
  format: 'gif' | 'mp4' | 'webm' | 'png' | 'svg';
  /** How long an animation shows each frame. */
  seconds: number;
  /** How the files' names begin. */
  stem: string;
  signal: AbortSignal;
  onFrame(done: number): void;
}

async function animate(animation: Animation, recorder: Recorder, { steps, seconds, onFrame }: Series, density: number) {
  for (const [i, step] of steps.entries()) {
    await recorder.draw(step);
    await animation.add(painted(recorder.takeDrawing(), density), step === steps.at(-1) ? seconds + REST : seconds);
    onFrame(i + 1);
  }
  return animation.finish();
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
  const { steps, format, stem, signal } = series;
  // A rehearsal. The plot makes room for its longest legend, and so holds still afterwards.
  const drawings: Drawing[] = [];
  let name = '';
  for (const step of new Set([steps.at(-1), steps[steps.length >> 1], steps[1], steps[0]])) {
    if (step === undefined) continue;
    name = `${stem}-${await recorder.draw(step)}`;
    drawings.push(recorder.takeDrawing());
  }
  if (format === 'png' || format === 'svg')
    return { name: `${name}-steps.zip`, parts: await zipOf(recorder, series, name) };

  const paint = (drawing: Drawing) => painted(drawing, DENSITY[format]);
  const animation =
    format === 'gif'
      ? new Gif(drawings.map(paint))
      : await (await import('./video')).startVideo(format, paint(drawings[0] as Drawing).canvas, signal);
  return { name: `${name}.${format}`, parts: await animate(animation, recorder, series, DENSITY[format]) };
}
