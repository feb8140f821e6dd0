// Opens an Excel workbook. This module and its libraries are loaded only when there is one.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError } from '../error';
import { LIMITS } from '../limits';
import { counted } from '../phrases';
import type { Workbook } from '../types';

const MAIN_PART = 'xl/workbook.xml';
const isNeeded = (name: string) =>
  /^xl\/.*\.xml(?:\.rels)?$/.test(name) && !/^xl\/(?:calcChain|pivot|drawings|charts)/.test(name);

/** The archive lists the size of each part, so one that is too large is refused before it is unpacked. */
function partsOf(bytes: Uint8Array): Record<string, Uint8Array> {
  let [size, isWorkbook] = [0, false];
  unzipSync(bytes, {
    filter({ name, originalSize, size: packed }) {
      isWorkbook ||= name === MAIN_PART;
      if (isNeeded(name)) size += Math.max(originalSize, packed);
      return false;
    },
  });
  if (!isWorkbook) {
    throw new ReadError(
      'This is a ZIP archive, such as .ods or .npz, and not an .xlsx workbook. Save its table as CSV first.',
    );
  }
  if (size > LIMITS.workbookBytes)
    throw tooLarge(phrase`The workbook unpacks to`, counted(LIMITS.workbookBytes, 'byte'));
  return unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
}

const tooLarge = (what: Phrase, limit: Phrase) =>
  new ReadError(phrase`${what} more than the limit of ${limit}. Save the sheet as CSV.`, { code: 'limit' });

/** The library fills a sheet's whole rectangle, so one stray cell in a far corner would take gigabytes. */
function cellsSpanned(part: Uint8Array): number {
  let [rows, columns] = [0, 1];
  const filledCellOrRow = /<(?:\w+:)?(?:c|row)\s(?:[^<>]{0,200}?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*(?<!\/)>/g;
  for (const [, letters = '', row] of strFromU8(part).matchAll(filledCellOrRow)) {
    rows = Math.max(rows, Number(row));
    let column = 0;
    for (const letter of letters) column = 26 * column + Number.parseInt(letter, 36) - 9;
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

function plainCell(cell: unknown): string | number | null {
  if (cell instanceof Date) return cell.toJSON()?.replace('T00:00:00.000Z', '') ?? null;
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return typeof cell === 'string' || typeof cell === 'number' ? cell : null;
}

export async function openXlsx(bytes: Uint8Array): Promise<Workbook> {
  try {
    const parts = partsOf(bytes);
    const cells = Object.values(parts).reduce((sum, part) => sum + cellsSpanned(part), 0);
    if (cells > LIMITS.values) throw tooLarge(phrase`The workbook's sheets span`, counted(LIMITS.values, 'cell'));
    // Stored without compression, so that the library starts no workers to unpack it again.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    // A sheet that is a chart has no data.
    return {
      sheets: sheets.map(({ sheet, data = [] }) => ({ name: sheet, rows: data.map((row) => row.map(plainCell)) })),
    };
  } catch (error) {
    throw error instanceof ReadError ? error : new ReadError('The workbook is damaged, or was cut short.');
  }
}
