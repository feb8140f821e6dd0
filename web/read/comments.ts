// A remark after a row, as in "3,3,1 # the first point". A cell may hold " # " too, so the row has to be whole without it.
import { commonWidth, type Splitter, usedWidth } from './cells';
import type { Line } from './lines';
import { isNumber } from './numbers';
import { fold } from './vocabulary';

/** The text before the first " # " that is outside quotes. */
function beforeMark(text: string): string | undefined {
  if (!text.includes('# ')) return undefined;
  for (const { 0: found, index } of text.matchAll(/"[^"]*"|\s# /g)) {
    if (!found.startsWith('"')) return text.slice(0, index);
  }
  return undefined;
}

/** Until the separator is known, only a remark after a digit can be told from a cell. */
export function withoutPlainComment(line: Line): Line {
  const before = beforeMark(line.text)?.trimEnd();
  return before && /\d$/.test(before) ? { ...line, text: before } : line;
}

/** Learns from a sample what a whole row is. The function returned gives a row without its remark, if it has one. */
export function commentCutter(sample: readonly Line[], splitter: Splitter): (text: string) => string | undefined {
  const rows = sample
    .map(({ text }) => ({
      marked: beforeMark(text) !== undefined,
      cells: splitter.cells(beforeMark(text) ?? text) ?? [],
    }))
    .filter(({ cells }) => cells.some(isNumber));
  const width = commonWidth(rows.map(({ cells }) => usedWidth(cells)));
  const endings = new Set(rows.filter(({ marked }) => !marked).map(({ cells }) => fold(cells[width - 1] ?? '')));

  return (text) => {
    const before = beforeMark(text);
    const cells = before === undefined ? undefined : splitter.cells(before);
    const last = cells?.[width - 1];
    if (!cells || !last || usedWidth(cells) !== width || !(isNumber(last) || endings.has(fold(last)))) return undefined;
    // In "12 # 3,5,1" the row goes on after the mark.
    const further = splitter.separator === ' ' ? [] : (splitter.cells(text) ?? []).slice(width);
    return further.some(isNumber) ? undefined : before;
  };
}
