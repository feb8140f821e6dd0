import { listed } from './phrases';
import type { Note } from './types';

const LINES_KEPT = 10;

/** Gathers notes. Lines skipped for one reason share a note, so that a long file does not make a long list. */
export class Notebook {
  private readonly remarks: Note[];
  private readonly skipped = new Map<string, { lines: number[]; count: number }>();

  constructor(earlier: readonly Note[] = []) {
    this.remarks = [...earlier];
  }

  add(message: string, line?: number): void {
    this.remarks.push({ message, lines: line === undefined ? [] : [line] });
  }

  skip(line: number, reason: string): void {
    const group = this.skipped.get(reason) ?? { lines: [], count: 0 };
    this.skipped.set(reason, group);
    if (group.count++ < LINES_KEPT) group.lines.push(line);
  }

  get notes(): Note[] {
    const skips = [...this.skipped].map(([reason, { lines, count }]) => ({
      message: `Skipped ${count === 1 ? 'line' : 'lines'} ${listed(lines, count)}: ${reason}.`,
      lines,
    }));
    return [...this.remarks, ...skips];
  }
}
