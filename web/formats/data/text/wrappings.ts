// What a program or a keyboard puts around a table's rows. Each wrapping is taken off the whole file, or not at all.

import type { Notebook } from '../notes';
import type { Progress } from '../types';
import type { Line } from './lines';
import { isNumber } from './numbers';
import { Pages } from './pages';

interface Wrapping {
  isIn(lines: readonly string[]): boolean;
  /** Line numbers stay as they are, unless the file is a single line. */
  remove(file: string, isOneLine: boolean): string;
  note: string;
}

/** Excel quotes each row when it has opened a CSV file as one column. */
const QUOTED_ROW = /^\s*"((?:[^"\r\n]|"")*)"[,;]*[ \t]*$/;

const quotedRows: Wrapping = {
  isIn: (lines) =>
    lines.every((line) => /[,;\t]/.test(QUOTED_ROW.exec(line)?.[1] ?? '')) &&
    !lines.slice(-1).every((line) => isNumber(line.trim().slice(1, -1))),
  remove: (file) => file.replace(/[^\r\n]+/g, (line) => QUOTED_ROW.exec(line)?.[1]?.replaceAll('""', '"') ?? line),
  note: 'Took the quotes off each row.',
};

/** "X = np.array(", before the first bracket. */
const ASSIGNMENT = /^\s*(?:\w+ ?= ?)?(?:[\w.]+\((?=\[))?/;
/** R's "[1,]" names a row, and an account's "(1,234)" is one number. */
const LIST = /^[[(（\s]*[[(（] *[-+−.\d][^,，\s\])）]*(?:[,，]| +) *[-+−.\d]/;
const AMOUNT = /^\s*\([\d., ]+\)(?:[\s;|]|$)/;

const isList = (line = '') => LIST.test(line.replace(ASSIGNMENT, '').slice(0, 200));

const brackets: Wrapping = {
  isIn(lines) {
    const isOneNumber = (line: string) =>
      isNumber(
        AMOUNT.exec(line)?.[0]
          .replace(/[\s;|]$/, '')
          .trim() ?? '',
      );
    const rows = lines.length > 1 && !isList(lines[0]) ? lines.slice(1) : lines;
    const isMatrix = lines.some((line, index) => index < 2 && /^\s*(?:\w+ ?= ?)?\[/.test(line) && isList(line));
    return (isMatrix || rows.every((line) => isList(line) || /^[\s\]);]*$/.test(line))) && !rows.some(isOneNumber);
  },
  remove(file, isOneLine) {
    const rows = isOneLine ? file.replace(/;|(?<=[\])])[ ,，]{0,9}(?=[[(])/g, '\n') : file;
    return rows.replace(/[^\r\n]+/g, (line) =>
      line
        .replace(ASSIGNMENT, '')
        .replace(/(?<=\]), ?dtype=[\w.]+/, '')
        .replace(/[[\]()（）]/g, ' '),
    );
  },
  note: 'Left out the brackets around the rows.',
};

/** A Chinese keyboard types either comma, by its mode. */
const mixedCommas: Wrapping = {
  isIn(lines) {
    const counts = (commas: RegExp) => new Set(lines.map((line) => line.match(commas)?.length ?? 0));
    return lines.some((line) => line.includes('，')) && counts(/[,，]/g).size === 1 && counts(/,/g).size > 1;
  },
  remove: (file) => file.replaceAll('，', ','),
  note: 'Read full-width commas as plain ones.',
};

export function* unwrapped(file: Pages, sample: readonly Line[], notebook: Notebook): Progress<Pages> {
  const lines = sample.map(({ text }) => text);
  const wrapping = [quotedRows, brackets, mixedCommas].find((each) => each.isIn(lines));
  if (!wrapping) return file;
  notebook.add(wrapping.note);
  const texts: string[] = [];
  for (const text of file.texts) {
    texts.push(wrapping.remove(text, lines.length === 1));
    yield 0;
  }
  return new Pages(texts);
}
