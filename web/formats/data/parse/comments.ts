// A remark after a row, as in "3,3,1 # the first point". A cell may hold a # too, so the row has to be whole without it.

import type { Line } from '../text/lines';
import { isNumber } from '../text/numbers';
import { fold } from '../text/vocabulary';
import { commonWidth, type Splitter, usedWidth } from './cells';

/** Quotes are matched so as to be passed over. A # that follows a letter, or that starts a cell's word, is no mark. */
const QUOTES_OR_MARK = /"[^"]*"|(?<=[ \d])#|(?<=[,;|\t])# |(?<=\s)(?:\/\/ |% (?=\p{L}))/gu;
const SPACED_MARK = /^(?:#|\/\/|%) /;

const mayBeMarked = (text: string) => text.includes('#') || text.includes('// ') || text.includes('% ');

function splitAtMark(text: string): { before: string; remark: string } | undefined {
  if (!mayBeMarked(text)) return undefined;
  for (const { 0: found, index } of text.matchAll(QUOTES_OR_MARK)) {
    if (!found.startsWith('"')) return { before: text.slice(0, index), remark: text.slice(index) };
  }
  return undefined;
}

/** Until the separator is known, only a remark after a digit can be told from a cell. */
export function withoutPlainComment(line: Line): Line {
  const { before = '', remark = '' } = splitAtMark(line.text) ?? {};
  return /\d/.test(before.trimEnd().slice(-1)) && SPACED_MARK.test(remark) ? { ...line, text: before } : line;
}

interface WholeRow {
  width: number;
  /** Some row has that width with no mark in it. */
  proven: boolean;
  /** The last cells of such rows. */
  endings: Set<string>;
}

function wholeRowOf(sample: readonly Line[], splitter: Splitter): WholeRow {
  const rows = sample
    .map(({ text }) => ({ text, before: splitAtMark(text)?.before }))
    .map(({ text, before }) => ({ marked: before !== undefined, cells: splitter.cells(before ?? text) ?? [] }))
    .filter(({ cells }) => cells.some(isNumber));
  const width = commonWidth(rows.map(({ cells }) => usedWidth(cells)));
  const whole = rows.filter(({ cells }) => usedWidth(cells) === width);
  // A row without a mark that is wider shows that the others were cut inside a cell.
  const isWider = rows.some(({ marked, cells }) => !marked && usedWidth(cells) > width);
  const proven = whole.some(({ marked }) => !marked);
  const endings = new Set(whole.map(({ cells }) => fold(cells[width - 1] ?? '')));
  return { width: isWider && !proven ? 0 : width, proven, endings };
}

/** Learns from a sample what a whole row is. The function returned gives a row without its remark, if it has one. */
export function commentCutter(sample: readonly Line[], splitter: Splitter): (text: string) => string | undefined {
  let learned: WholeRow | undefined;
  return (text) => {
    const { before, remark = '' } = splitAtMark(text) ?? {};
    if (before === undefined) return undefined;
    learned ??= wholeRowOf(sample, splitter);
    const { width, proven, endings } = learned;
    const cells = splitter.cells(before) ?? [];
    const last = cells[width - 1];
    if (!last || usedWidth(cells) !== width) return undefined;
    // "group # 1" is a class, and so are "type # A" and "type # B", which would become one.
    const isClass = !/\p{L}/u.test(remark) || endings.size + Number(!endings.has(fold(last))) < 2;
    if (!isNumber(last) && isClass) return undefined;
    if (proven) return before;
    // In "12 # 3,5,1" the row goes on after the mark, and in "3 5 #red" that is its label.
    const further = splitter.separator === ' ' ? [] : (splitter.cells(text) ?? []).slice(width);
    return SPACED_MARK.test(remark) && !further.some(isNumber) ? before : undefined;
  };
}
