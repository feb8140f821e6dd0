// Finds the texts in the source that a catalogue has to translate.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { filesUnder } from './shell';

export interface SourceTexts {
  /** Texts that are plainly for the user, each with a file that has it. */
  prose: Map<string, string>;
  /** Every string. A lone word in lower case may be a label or a widget's name, and only a run can tell. */
  all: Set<string>;
  /** Those that the canvas may draw: all of the C++ ones, and the scripts' prose. */
  drawn: Set<string>;
}

interface Found {
  text: string;
  /** It is handed over for translation, whatever it looks like. */
  said?: boolean;
}

const LITERAL = String.raw`"(?:[^"\\\n]|\\.)*"`;
const CPP_TOKEN = new RegExp(
  String.raw`//.*|#include.*|R"(\w*)\([^]*?\)\1"|'(?:[^'\\]|\\.)'|${LITERAL}(?:\s*${LITERAL})*`,
  'g',
);
/** The fields of the tables of learners and settings that are for programmers, and stay English. */
const UNTRANSLATED = new RegExp(
  String.raw`\b(?:reference|flag|settings|tabs|controls|kernels) =(?:\s*${LITERAL})+`,
  'g',
);

const unquoted = (literal: string): string => JSON.parse(literal.replace(/(\\\\)|\\(?:x..|['0])/g, '$1'));

/** Literals that stand side by side are one. A raw one is TeX or markup, and has no words. */
function cppStrings(source: string): Found[] {
  return (source.replace(UNTRANSLATED, '').match(CPP_TOKEN) ?? [])
    .filter((token) => token.startsWith('"'))
    .map((token) => ({ text: (token.match(new RegExp(LITERAL, 'g')) ?? []).map(unquoted).join('') }));
}

const CALLS_WITHOUT_WORDS = /^console\.|querySelector|^matchMedia$|\.(?:matches|closest|includes|overrideMimeType)$/;

/** A template is a pattern. What is thrown as a plain Error, or logged, is for programmers and stays English. */
function scriptStrings(node: ts.Node): Found[] {
  if (ts.isImportDeclaration(node) || ts.isTypeNode(node)) return [];
  if (ts.isPropertyAssignment(node) && node.name.getText() === 'className') return [];
  if (ts.isStringLiteralLike(node)) return [{ text: node.text }];
  const found: Found[] = [];
  if (ts.isTemplateExpression(node)) {
    const pieces = [node.head, ...node.templateSpans.map((span) => span.literal)];
    found.push({ text: pieces.map(({ text }) => text).join('{}') });
  } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const callee = node.expression.getText();
    const [first, second] = (node.arguments?.filter(ts.isStringLiteral) ?? []).map(({ text }) => text);
    if (CALLS_WITHOUT_WORDS.test(callee) || (first && /^(?:Error|DOMException)$/.test(callee))) return [];
    if (first && callee === 'counted') return [{ text: `{} ${first}` }, { text: `{} ${second ?? `${first}s`}` }];
    if (first && /\bsay$/.test(callee)) found.push({ text: first, said: true });
  }
  ts.forEachChild(node, (child) => void found.push(...scriptStrings(child)));
  return found;
}

/** Written the same in every language: code, functions, keys and names. */
const NOTATION =
  /`[^`]*`|\$[^$]*\$|^.*, sans-serif$|<\/?[a-z][^>]*>|\b(?:exp|sqrt|max|min|sign|NaN|Infinity|Ctrl|Shift|Esc|Escape|Enter|Tab|Home|End|Delete|English|Markdown|Novikoff|Gram|Adaline|Pegasos)\b/g;

/** The English words in a text, as against its symbols and formulas. */
export const wordsIn = (text: string): string[] =>
  text.replace(NOTATION, '').match(/(?<!\p{L})(?:[A-Z][a-z]+|[a-z]{3,}|a[st]|by|i[fnst]|no|o[fnr]|to)(?!\p{L})/gu) ??
  [];

const isProse = (text: string) => wordsIn(text).length > 0 && (/\s/.test(text) || /^[A-Z][a-z]+[….]?$/.test(text));

/** The working and the exercise sheets have a catalogue of their own, which the playground does not wait for. */
const DOCUMENTS = /^src\/homework\/(?:working\/|exercises\/sheet)/;
const CPP = /^src\/(?!wasm\/solvers|homework\/document).*\.[ch]pp$/;
const SCRIPTS =
  /^web\/(?:homework\/documents|(?:element|formats\/(?:data|scene))\/.*|formats\/page\/limit|formats\/model\/(?:unfinished|scikit-learn\/refusals)|shared\/(?:arguments|memory|phrase))\.ts$/;
/** The browser's names for keys, the words that the reader looks for, exported tables, and data sets' own names. */
const WITHOUT_PROSE = /\/(?:keys|vocabulary|iteration_table\w*|judging\/tables|real_data)\.\w+$/;

export function sourceTexts(part: 'playground' | 'documents' = 'playground'): SourceTexts {
  const texts: SourceTexts = { prose: new Map(), all: new Set(), drawn: new Set() };
  for (const file of [...filesUnder(['src'], CPP), ...filesUnder(['web'], SCRIPTS)]) {
    if (WITHOUT_PROSE.test(file) || DOCUMENTS.test(file) !== (part === 'documents')) continue;
    const source = readFileSync(file, 'utf8');
    const found = file.endsWith('.ts')
      ? scriptStrings(ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true))
      : cppStrings(source);
    for (const { text, said } of found) {
      texts.all.add(text);
      // The bindings' only words for the user are their messages.
      if (said || (isProse(text) && (!file.startsWith('src/wasm') || text.endsWith('.')))) texts.prose.set(text, file);
      if (file.startsWith('src') || texts.prose.has(text)) texts.drawn.add(text);
    }
  }
  return texts;
}
