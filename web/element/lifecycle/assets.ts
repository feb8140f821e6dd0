// The element's own files, read once however many playgrounds there are.
import { source } from '#source';
import { NovikoffError } from '../../shared/error';

export const { site } = source;

/** The address of one of the site's pages or scripts. */
export function siteUrl(path: string): URL {
  if (site) return new URL(path, site.root);
  throw new NovikoffError('option', 'This playground came without the rest of its site, so it has no such page.');
}

const fetched = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

/** A failure is not remembered, so that a later playground tries again. */
export function asset(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = fetched.get(path) ?? source.read(path);
  fetched.set(path, bytes);
  bytes.catch(() => fetched.delete(path));
  return bytes;
}

export const forgetAsset = (path: string): boolean => fetched.delete(path);
