// The browser's own decoder in the page, and a complete one in Node, whose own reads windows-1252 as Latin-1.
import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { phrase } from '../../../shared/phrase';
import { ReadError, type Remedy } from '../error';
import { checkBytes } from '../limits';
import { quote } from '../phrases';

const NOT_TEXT = phrase`A file that is neither text nor an .xlsx workbook has to be saved as CSV first.`;
const remedies: Remedy[] = [
  { option: 'encoding', purpose: "name the file's encoding, such as gb18030 (Chinese Excel), windows-1252 or utf-16" },
];

export function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new ReadError(phrase`${quote(String(encoding))} is not a known encoding.`, { code: 'option', remedies });
  }
}

export function decode(decoder: ReturnType<typeof decoderFor>, bytes: Uint8Array, stream = false): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    throw new ReadError(phrase`The file is not ${decoder.encoding} text. It may be text in another encoding.`, {
      remedies,
    });
  }
}

export function refuseZeros(text: string): void {
  if (text.includes('\0')) throw new ReadError(phrase`The file has zero bytes in its text. ${NOT_TEXT}`, { remedies });
}

export function toText(input: Uint8Array | string, encoding = 'utf-8'): string {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new ReadError("Give the file's contents, as a string or a Uint8Array.");
  }
  checkBytes(input.length);
  const text = typeof input === 'string' ? input : decode(decoderFor(encoding), input);
  refuseZeros(text);
  return text;
}
