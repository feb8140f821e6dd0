// All output passes through here, since names and labels come from files and could hold escape sequences.
import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { NovikoffError } from '../shared/error';
import { messageOf } from './failure';

const DESCRIPTORS = { stdout: 1, stderr: 2 };
/** How long to wait for the reader of a full pipe, in ms. */
const PAUSE = 2;

/** Control characters, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are JSON's, so that JSON text keeps its meaning. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * Returns when all of it is written. Node's own streams drop the rest of a short write to a file, and queue what a pipe
 * has no room for, so that the other stream's next message lands in the middle of it.
 */
function writeWhole(stream: keyof typeof DESCRIPTORS, text: string): void {
  const bytes = Buffer.from(text);
  if (isatty(DESCRIPTORS[stream])) return void process[stream].write(bytes); // a Windows console needs Node's encoding
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(DESCRIPTORS[stream], bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE);
    }
  }
}

let hasStatus = false;

/** One line on a terminal, which the next replaces. Any other output clears it first, as '' does. */
export function showStatus(text: string): void {
  if (!isatty(DESCRIPTORS.stderr) || !(text || hasStatus)) return;
  hasStatus = text !== '';
  process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function writeOut(text: string): void {
  showStatus('');
  try {
    writeWhole('stdout', text);
  } catch (error) {
    // A reader that has had enough, such as head, closes the pipe. That is no failure.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new NovikoffError('option', `cannot write the output: ${messageOf(error)}`);
  }
}

export function writeErr(text: string): void {
  showStatus('');
  try {
    writeWhole('stderr', text);
  } catch {
    // There is nowhere left to say so.
  }
}

const asText = (lines: readonly string[]) => `${lines.map(printable).join('\n')}\n`;

export const print = (lines: readonly string[]): void => writeOut(asText(lines));
/** For a report, while standard output holds a file. */
export const printAside = (lines: readonly string[]): void => writeErr(asText(lines));

export function warn(message: string): void {
  writeErr(`novikoff: ${printable(message)}\n`);
}

/** JSON has no infinity, and JSON.stringify would write null. Number() reads the string "Infinity" back. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value, (_, item) => (typeof item === 'number' && !Number.isFinite(item) ? String(item) : item));
}

export function printJson(value: unknown): void {
  print([jsonOf(value)]);
}
