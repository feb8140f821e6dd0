// Binary formats that data comes in, known by their first bytes, so that a refusal can name them.
import { type Phrase, phrase } from '../../../shared/phrase';
import { ReadError } from '../error';

const ZIP = 'PK\x03\x04';

const FORMATS: [start: string, format: Phrase][] = [
  ['MATLAB 5.0 MAT', phrase`a MATLAB file (.mat)`],
  ['MATLAB 7.3 MAT', phrase`a MATLAB file (.mat)`],
  ['\xd0\xcf\x11\xe0', phrase`an old Excel workbook (.xls), or one with a password`],
  ['\x93NUMPY', phrase`a NumPy array (.npy)`],
  ['\x89HDF', phrase`an HDF5 file`],
  ['PAR1\x15', phrase`a Parquet file`],
  ['$FL2@(#)', phrase`an SPSS file (.sav)`],
  ['%PDF-', phrase`a PDF document`],
];
const COMPRESSED = ['\x1f\x8b', 'BZh91AY', '\xfd7zXZ', '7z\xbc\xaf', 'Rar!\x1a'];

const startsWith = (bytes: Uint8Array, start: string) => [...start].every((each, i) => bytes[i] === each.charCodeAt(0));

export const isZip = (bytes: Uint8Array) => startsWith(bytes, ZIP);

export function refuseBinary(bytes: Uint8Array): void {
  if (isZip(bytes))
    throw new ReadError('This is a ZIP archive. If it is an .xlsx workbook, open it with `readWorkbook`.');
  if (COMPRESSED.some((start) => startsWith(bytes, start))) {
    throw new ReadError('This file is compressed. Unpack it first.');
  }
  const [, format] = FORMATS.find(([start]) => startsWith(bytes, start)) ?? [];
  if (format)
    throw new ReadError(phrase`This is ${format}, which Novikoff does not read. Save its table as CSV first.`);
}
