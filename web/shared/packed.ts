// The files that a build for bundlers carries, each in a module that scripts/bundled.ts writes.
import files from 'packed:files';
import { unpack } from './packing';

export async function readPacked(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const load = files[path];
  if (!load) throw new Error(`This build does not carry ${path}.`);
  return unpack((await load()).default);
}
