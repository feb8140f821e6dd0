import { asPhrase, type Phrase, phrase, type Translate } from '../../shared/phrase';
import { asLibraryOption, type Remedy, type Spelling, withRemedies } from './error';
import { listed } from './phrases';
import type { Note } from './types';

const LINES_KEPT = 10;

/** The first few of so many. */
interface Lines {
  lines: number[];
  count: number;
}

function addLine(group: Lines, line: number): void {
  if (group.count++ < LINES_KEPT) group.lines.push(line);
}

const linesNamed = (lines: number[], count: number) =>
  count === 1 ? phrase`line ${lines[0]}` : phrase`lines ${listed(lines, count)}`;

/** Beside the notes, which are plain values. */
const phrases = new WeakMap<Note, (spell: Spelling) => Phrase>();

function noteOf(words: Phrase, lines: number[], remedies: Remedy[] = []): Note {
  const worded = (spell: Spelling) => withRemedies(words, remedies, spell);
  const note = { message: String(worded(asLibraryOption)), lines };
  phrases.set(note, worded);
  return note;
}

/** A note in another language, and perhaps with options spelled another way. */
export const wordingOf = (note: Note, translate: Translate, spell = asLibraryOption): string =>
  phrases.get(note)?.(spell).in(translate) ?? note.message;

/** Gathers notes. Lines skipped for one reason share a note, so that a long file does not make a long list. */
export class Notebook {
  private readonly remarks: Note[];
  private readonly skipped = new Map<string, Lines>();
  private readonly commented: Lines = { lines: [], count: 0 };

  constructor(earlier: readonly Note[] = []) {
    this.remarks = [...earlier];
  }

  add(message: string | Phrase, line?: number): void {
    this.remarks.push(noteOf(asPhrase(message), line === undefined ? [] : [line]));
  }

  /** A note on a choice that an option would change. */
  advise(message: Phrase, remedy: Remedy): void {
    this.remarks.push(noteOf(message, [], [remedy]));
  }

  skip(line: number, reason: string): void {
    const group = this.skipped.get(reason) ?? { lines: [], count: 0 };
    this.skipped.set(reason, group);
    addLine(group, line);
  }

  cutComment(line: number): void {
    addLine(this.commented, line);
  }

  get notes(): Note[] {
    const skips = [...this.skipped].map(([reason, { lines, count }]) =>
      noteOf(phrase`Skipped ${linesNamed(lines, count)}: ${asPhrase(reason)}.`, lines),
    );
    const { lines, count } = this.commented;
    if (count > 0) skips.push(noteOf(phrase`Left out the comment at the end of ${linesNamed(lines, count)}.`, lines));
    return [...this.remarks, ...skips];
  }
}
