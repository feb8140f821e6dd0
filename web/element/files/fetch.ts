import { NovikoffError } from '../../shared/error';
import { phrase } from '../../shared/phrase';

export async function fetchBytes(url: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new NovikoffError('data', phrase`${response.url} is missing (${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}
