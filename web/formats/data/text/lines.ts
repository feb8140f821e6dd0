import { phrase } from '../../../shared/phrase';
import { LIMITS, overLimit } from '../limits';
import { counted } from '../phrases';
import type { Pages } from './pages';

export interface Line {
  text: string;
  number: number;
  /** The offset in the file at which the next line starts. */
  end: number;
  /** A comment was cut from the end of `text`. */
  commented?: true;
}

export const START: Line = { text: '', number: 0, end: 0 };

const UP_TO_LINE_END = /[^\r\n]*/y;

/** The line after `previous`. All three kinds of line end may be mixed. */
export function nextLine(file: Pages, previous: Line): Line | undefined {
  if (previous.end >= file.length) return undefined;
  const start = file.turnTo(previous.end);
  const { page } = file;
  UP_TO_LINE_END.lastIndex = start;
  UP_TO_LINE_END.test(page);
  const stop = UP_TO_LINE_END.lastIndex;
  const number = previous.number + 1;
  if (stop - start > LIMITS.lineLength) {
    throw overLimit(phrase`Line ${number} has`, counted(LIMITS.lineLength, 'character'), number);
  }
  const end = previous.end + stop - start + (page.startsWith('\r\n', stop) ? 2 : 1);
  return { text: page.slice(start, stop), number, end };
}

/** The lines that are not blank. */
export function* linesOf(file: Pages): Generator<Line> {
  for (let line = nextLine(file, START); line; line = nextLine(file, line)) {
    if (line.text.trim() !== '') yield line;
  }
}

// A spreadsheet's error value, or the #### of a narrow column, starts a row of data, not a comment.
export const COMMENT_MARK = /^\s*(?:#(?!N\/A|NAME\?|[A-Z/0]+!|#+[,;\t])|%|\/\/)/;
const FENCE_OR_RULE = /^\s*(?:```|~~~)|^(?=[-=+|:\s]+$).*(?:---|===)/;
const ONLY_SEPARATORS = /^[\s,;|"，；]*$/;

const PRINTED_SIZE = /^\[\d+ rows x \d+ columns\]\s*$/;
const DECLARATION = /^@(?:relation|attribute|data)\b/i;

/** Why a line holds no data, if it holds none. */
export function reasonToSkip(text: string): string | undefined {
  const first = text.charAt(0);
  if (first >= '0' && first <= '9') return undefined;
  if (COMMENT_MARK.test(text)) return 'a comment';
  if (PRINTED_SIZE.test(text)) return "the table's size";
  if (DECLARATION.test(text)) return 'an ARFF declaration';
  if (ONLY_SEPARATORS.test(text)) return 'an empty row';
  return FENCE_OR_RULE.test(text) ? 'a rule or a code fence' : undefined;
}

const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 1_000_000;
const FEWEST_SAMPLE_LINES = 5;

/** The first lines that may hold data: enough to tell the layout from. */
export function sampleOf(lines: Iterable<Line>): Line[] {
  const sample: Line[] = [];
  let characters = 0;
  for (const line of lines) {
    if (reasonToSkip(line.text)) continue;
    characters += line.text.length;
    sample.push(line);
    if (sample.length >= (characters > SAMPLE_CHARACTERS ? FEWEST_SAMPLE_LINES : SAMPLE_LINES)) break;
  }
  return sample;
}
