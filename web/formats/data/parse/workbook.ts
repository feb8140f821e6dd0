// A workbook's sheet as tab-separated text, so that its titles, header and totals are found as any file's are.
import { phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import type { Notebook } from '../notes';
import { listed, quote } from '../phrases';
import { readNumber } from '../text/numbers';
import { isZip } from '../text/signatures';
import { fold } from '../text/vocabulary';
import type { DecimalMark, Input, TableOptions, Workbook } from '../types';

type Sheet = Workbook['sheets'][number];

const CHOOSE_SHEET: Remedy = { option: 'sheet', purpose: 'choose the sheet' };

export const isWorkbook = (input: unknown): input is Workbook => Array.isArray(Object(input).sheets);

export async function readWorkbook(bytes: Uint8Array): Promise<Workbook> {
  if (!(ArrayBuffer.isView(bytes) && isZip(bytes)))
    throw new ReadError('These are not the bytes of an .xlsx workbook.');
  return (await import('./xlsx')).openXlsx(bytes);
}

/** A workbook is opened, and anything else is left as it is. */
export async function opened(contents: Uint8Array | string): Promise<Input> {
  return typeof contents !== 'string' && isZip(contents) ? readWorkbook(contents) : contents;
}

export const filledSheets = ({ sheets }: Workbook): Sheet[] => sheets.filter(({ rows }) => rows.length > 0);

const namesOf = (sheets: Sheet[]) => listed(sheets.map(({ name }) => quote(name)));

function chosenSheet(workbook: Workbook, key: TableOptions['sheet'], notebook: Notebook): Sheet | undefined {
  if (key === undefined) {
    const [first, ...others] = filledSheets(workbook);
    if (first && others.length > 0) {
      notebook.advise(phrase`Read the sheet ${quote(first.name)}, and not ${namesOf(others)}.`, CHOOSE_SHEET);
    }
    return first;
  }
  const { sheets } = workbook;
  const sheet =
    sheets.find(({ name }) => typeof key === 'string' && fold(name) === fold(key)) ?? sheets[Number(key) - 1];
  if (sheet) return sheet;
  const problem = phrase`There is no sheet ${quote(String(key))}. The sheets are ${namesOf(sheets)}.`;
  throw new ReadError(problem, { code: 'option', remedies: [CHOOSE_SHEET] });
}

function cellText(cell: string | number | null, decimal?: DecimalMark): string {
  if (typeof cell === 'number') {
    // A stored 1.234 is never thousands, and a further 0 says so.
    const text = readNumber(String(cell))?.ambiguous ? `${cell}0` : String(cell);
    return decimal === 'comma' ? text.replace('.', ',') : text;
  }
  const text = (cell ?? '').replace(/[\t\r\n]+/g, ' ');
  return /["#%/;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Each row is a line, so that a line's number is its row's. */
export function sheetText(workbook: Workbook, { sheet, decimal }: TableOptions, notebook: Notebook): string {
  const rows = chosenSheet(workbook, sheet, notebook)?.rows ?? [];
  return rows.map((row) => row.map((cell) => cellText(cell, decimal)).join('\t')).join('\n');
}
