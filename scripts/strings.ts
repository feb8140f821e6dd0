// Finds the texts in the source that a catalogue has to translate.
import { readFileSync } from 'node:fs';
import { filesUnder } from './shell';

export interface SourceTexts {
  /** Texts that are plainly for the user, each with a file that has it. */
  prose: Map<string, string>;
  /** Every string. A lone word in lower case may be a label or a widget's name, and only a run can tell. */
  all: Set<string>;
}

const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"`;
const CPP_TOKEN = new RegExp(String.raw`//.*|#include.*|'(?:[^'\\]|\\.)'|${LITERAL}(?:\s*${LITERAL})*`, 'g');
/** A name, with any calls and members after it, whose brackets hold at most one more pair. */
const OPERAND = String.raw`[\w:]+(?:\.\w+|->\w+|\((?:[^()"]|\([^()"]*\))*\))*`;
const MESSAGE = new RegExp(String.raw`fail\(ErrorCode::\w+,((?:\s*\+?\s*(?:${LITERAL}|${OPERAND}))+)\);`, 'g');

const unquoted = (literal: string): string => JSON.parse(literal.replace(/\\(?:x..|['0])/g, ''));

/** Literals that stand side by side are one, and a message that is joined with + is a pattern. */
function cppStrings(source: string): string[] {
  const code = source.replace(MESSAGE, (call, sum: string) => {
    if (sum.includes('phrase(')) return call;
    const terms = sum.match(new RegExp(`${LITERAL}|${OPERAND}`, 'g')) ?? [];
    return terms.map((term) => (term.startsWith('"') ? term : '"{}"')).join(' ');
  });
  return (code.match(CPP_TOKEN) ?? [])
    .filter((token) => token.startsWith('"'))
    .map((token) => (token.match(new RegExp(LITERAL, 'g')) ?? []).map(unquoted).join(''));
}

/** Written the same in every language. */
const NOTATION = /\b(?:exp|max|min|sign|Ctrl|Shift|Esc|Home|End|Delete|Escape|NaN|Novikoff)\b/g;

/** The English words in a text, as against its symbols and formulas. */
export const wordsIn = (text: string): string[] =>
  text.replace(NOTATION, '').match(/(?<!\p{L})(?:[A-Z][a-z]+|[a-z]{3,}|a[st]|by|i[fnst]|no|o[fnr]|to)(?!\p{L})/gu) ??
  [];

const isProse = (text: string) => wordsIn(text).length > 0 && (/\s/.test(text) || /^[A-Z][a-z]+[….]?$/.test(text));

export function sourceTexts(): SourceTexts {
  const texts: SourceTexts = { prose: new Map(), all: new Set() };
  // keys.cpp holds the browser's names for keys.
  for (const file of filesUnder(['src/ui', 'src/workbench', 'src/core'], /(?<!\/keys)\.[ch]pp$/)) {
    for (const text of cppStrings(readFileSync(file, 'utf8'))) {
      texts.all.add(text);
      if (isProse(text)) texts.prose.set(text, file);
    }
  }
  return texts;
}
