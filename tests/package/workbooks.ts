// Writes small .xlsx files.
import { strToU8, zipSync } from 'fflate';

/** An object is the cell's own XML: its attributes, and its value. */
export type Cell = string | number | null | { attributes: string; value: string | number };

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  const { attributes, value } = typeof cell === 'number' ? { attributes: '', value: cell } : cell;
  return `<c r="${address}" ${attributes}><v>${value}</v></c>`;
}

const rowXml = (row: Cell[], i: number) =>
  `<row r="${i + 1}">${row.map((cell, j) => cellXml(cell, `${String.fromCharCode(65 + j)}${i + 1}`)).join('')}</row>`;

/** A sheet is its rows, or their XML. The style numbered 1 is a date's. */
export function workbook(sheets: Record<string, Cell[][] | string>): Buffer {
  const names = Object.keys(sheets);
  const each = (write: (name: string, number: number) => string) => names.map((name, i) => write(name, i + 1)).join('');
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, n) => `<Relationship Id="r${n}" Type="${RELATIONSHIPS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  for (const [i, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${i + 1}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 }),
  );
}

export const GARDEN = workbook({
  Empty: [],
  Spring: [
    ['Garden survey'],
    [],
    ['day', 'length', 'width', 'ripe'],
    [{ attributes: 's="1"', value: 45000 }, 1.234, 2, { attributes: 't="b"', value: 0 }],
    [{ attributes: 's="1"', value: 45001 }, 0.1 + 0.2, '2,5', { attributes: 't="b"', value: 0 }],
    [{ attributes: 's="1"', value: 45002 }, 5.678, 7, { attributes: 't="b"', value: 1 }],
  ],
  秋: [
    [null, 'width', 'length', 'ripe'],
    [null, 1, 1, 'false'],
    [null, 8, 6, 'true'],
  ],
});
