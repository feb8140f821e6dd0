// Weka's ARFF: declarations of the columns, and then rows that are dense or sparse.
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import { checkSize, SPARE_COLUMNS } from '../limits';
import { Notebook } from '../notes';
import { counted, quote } from '../phrases';
import { type Line, linesOf, reasonToSkip } from '../text/lines';
import { isNumber } from '../text/numbers';
import type { Pages } from '../text/pages';
import type { Progress, Table, TableOptions } from '../types';
import { ColumnBuilder } from './column';
import { settleNumbers } from './decimal';
import { Faults } from './faults';
import { visitLines } from './progress';

const COUNTING_SHARE = 0.1;
const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)\s*(.*)$`, 'i');
const QUOTES_OR_COMMENT = new RegExp(`(${QUOTED})|(?<!\\d)%.*|%\\s*\\p{L}.*`, 'gu');
const CELL_OR_COMMA = new RegExp(`(?:${QUOTED}|[^,])+|,`, 'g');
const WORD = new RegExp(String.raw`${QUOTED}|\S+`, 'g');
const WEIGHT = /,\s*\{[\d.]+\}$/;

interface Attribute {
  name: string;
  nominal: boolean;
  /** What a sparse row that leaves it out has: 0, or the first of its values. */
  absent: string;
}

const withoutComment = (text: string) => (text.includes('%') ? text.replace(QUOTES_OR_COMMENT, '$1') : text).trim();
const unquoted = (cell: string) => (/^(['"]).*\1$/.test(cell) ? cell.slice(1, -1).replace(/\\(.)/g, '$1') : cell);

/** The cells between commas, which keep their quotes. */
function cellsOf(text: string): string[] {
  const cells = [''];
  for (const piece of text.match(CELL_OR_COMMA) ?? []) {
    if (piece === ',') cells.push('');
    else cells[cells.length - 1] = piece.trim();
  }
  return cells;
}

/** Commas part the values, or else spaces do. */
function valuesOf(text: string): string[] {
  const cells = cellsOf(text);
  return (cells.length > 1 ? cells : (text.match(WORD) ?? [])).map(unquoted);
}

function attributeOf({ text, number }: Line): Attribute {
  const [, name = '', type = ''] = ATTRIBUTE.exec(withoutComment(text)) ?? [];
  if (type.startsWith('{')) {
    const values = valuesOf(type.replace(/^\{|\}$/g, ''));
    return { name: unquoted(name), nominal: !values.every(isNumber), absent: values[0] ?? '' };
  }
  const nominal = /^(?:string|date)\b/i.test(type);
  if (nominal || /^(?:numeric|real|integer)\b/i.test(type)) {
    return { name: unquoted(name), nominal, absent: nominal ? '' : '0' };
  }
  throw new ReadError(phrase`Line ${number} does not declare a numeric, nominal, string or date attribute.`, {
    line: number,
  });
}

/** The attributes' lines and the line of `@data`, if nothing but declarations and comments comes before it. */
export function arffHead(file: Pages): { declared: Line[]; start: number } | undefined {
  const declared: Line[] = [];
  for (const line of linesOf(file)) {
    const keyword = /^\s*@(\w+)/.exec(line.text)?.[1]?.toLowerCase();
    if (keyword === 'data') return declared.length > 0 ? { declared, start: line.number } : undefined;
    if (keyword === 'attribute') checkSize(0, declared.push(line) - SPARE_COLUMNS);
    else if (!keyword && !reasonToSkip(line.text)) return undefined;
  }
  return undefined;
}

/** A row's values, or what is wrong with it. */
function rowOf(text: string, attributes: readonly Attribute[]): string[] | Phrase {
  if (!(text.startsWith('{') && text.endsWith('}'))) {
    const values = valuesOf(text);
    if (values.length === attributes.length) return values;
    return phrase`has ${counted(values.length, 'cell')} where the table has ${counted(attributes.length, 'column')}${''}`;
  }
  const values = attributes.map(({ absent }) => absent);
  const seen = new Set<number>();
  for (const pair of cellsOf(text.slice(1, -1)).filter(Boolean)) {
    const [, digits, value = ''] = /^(\d+)\s+(.*)$/.exec(pair) ?? [];
    const index = Number(digits);
    if (!(index < values.length)) return phrase`has ${quote(pair)} where an attribute's index and a value should be`;
    if (seen.has(index)) return phrase`has the index ${index} twice`;
    seen.add(index);
    values[index] = unquoted(value);
  }
  return values;
}

export function* parseArff(
  file: Pages,
  { declared, start }: { declared: Line[]; start: number },
  { decimal }: TableOptions,
): Progress<Table> {
  const notebook = new Notebook();
  notebook.add("Read the columns' names and types from ARFF's declarations.");
  const attributes = declared.map(attributeOf);
  const isRow = ({ text, number }: Line) => number > start && !reasonToSkip(text);
  let rows = 0;
  yield* visitLines(linesOf(file), file.length, [0, COUNTING_SHARE], (line) => {
    if (isRow(line)) checkSize(++rows, attributes.length - SPARE_COLUMNS);
  });

  const builders = attributes.map(({ name }, index) => new ColumnBuilder(name, index + 1, rows, decimal));
  const lines = new Uint32Array(rows);
  const broken = new Faults();
  let [row, weighted] = [0, false];
  yield* visitLines(linesOf(file), file.length, [COUNTING_SHARE, 1], (line) => {
    if (!isRow(line)) return;
    const text = withoutComment(line.text);
    weighted ||= WEIGHT.test(text);
    const values = rowOf(text.replace(WEIGHT, '').replace(/,$/, ''), attributes);
    if (!Array.isArray(values)) broken.add(row, values);
    for (const [index, builder] of builders.entries())
      builder.set(row, Array.isArray(values) ? (values[index] ?? '') : '');
    lines[row++] = line.number;
  });
  if (weighted) notebook.add('Left out the weights of the rows.');

  settleNumbers(builders, ',', decimal, notebook);
  const columns = builders.map((builder, index) => ({
    ...builder.finish(rows),
    ...(attributes[index]?.nominal && { nominal: true as const }),
  }));
  return { format: 'delimited', separator: ',', header: true, columns, lines, broken, notes: notebook.notes };
}
