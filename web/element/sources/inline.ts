// The script that stands alone is handed its files, and can read its own text. See formats/page/script.ts.

import { PROGRAM } from '../../formats/page/script';
import { unpack } from '../../shared/packing';
import type { Source } from './source';

/** The function that the build wraps the whole element in, and its parameter. */
declare function novikoffProgram(): unknown;
declare const novikoffFiles: Record<string, string>;

export const source: Source = {
  async read(path) {
    if (path === PROGRAM) return new TextEncoder().encode(String(novikoffProgram));
    const code = novikoffFiles[path];
    if (code === undefined) throw new Error('This script does not carry that file.', { cause: path });
    return unpack(code);
  },
};
