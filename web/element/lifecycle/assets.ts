// The site's own files, found from this script's address and fetched once however many playgrounds there are.
import { NovikoffError } from '../../shared/error';
import { phrase } from '../../shared/phrase';

/** The address of one of the site's pages or scripts. */
export const siteUrl = (path: string): URL => new URL(path, import.meta.url);

const fetched = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

export async function fetchBytes(url: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new NovikoffError('data', phrase`${response.url} is missing (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A failure is not remembered, so that a later playground tries again. */
export function asset(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = fetched.get(path) ?? fetchBytes(new URL(path, import.meta.url));
  fetched.set(path, bytes);
  bytes.catch(() => fetched.delete(path));
  return bytes;
}

export const forgetAsset = (path: string): boolean => fetched.delete(path);
