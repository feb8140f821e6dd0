// A scene as the code in a link: its JSON, in zlib's format, in base64url. Zlib's checksum catches damage.
import { NovikoffError } from '../../shared/error';
import { parseScene } from './scene-file';
import type { Scene, SceneList } from './types';

const FRAGMENT = '#scene=';
/** Browsers take more, but mail and chat programs do not. */
const LONGEST_CODE = 32_000;
const MOST_INFLATED_BYTES = 4_000_000;
/** A small preset travels with its points; a larger one is made again from its name or its recipe. */
export const MOST_SPARE_VALUES = 200;

export const linkTo = (page: URL | string, code: string): string => new URL(FRAGMENT + code, page).href;

/** The code in a link or a fragment, if it has one. */
export function codeIn(link: string): string | undefined {
  return /[#&]scene=([^&]*)/.exec(link)?.[1];
}

export function codeOfPacked(packed: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...packed));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined if the scene is too large for a link. */
export async function encodeScene(scene: Scene | SceneList): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(scene)]);
  if (json.size > MOST_INFLATED_BYTES) return undefined;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  return (packed.byteLength * 4) / 3 > LONGEST_CODE ? undefined : codeOfPacked(new Uint8Array(packed));
}

async function inflated(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  // A piece at a time, since the stream inflates each piece whole, and a byte can become a thousand.
  const pieces = new ReadableStream<BufferSource>({
    start(stream) {
      for (let at = 0; at < packed.length; at += 1024) stream.enqueue(packed.subarray(at, at + 1024));
      stream.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size <= MOST_INFLATED_BYTES) continue;
    await reader.cancel();
    throw new NovikoffError('limit', 'This link unpacks to more than the limit of 4 MB. Ask for the scene as a file.');
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * What the code may be, the likeliest first. Mail breaks a long link over lines, and prose puts punctuation and words
 * after it. Dashes and Markdown's underscores are also letters of the code, so only the checksum can tell where it ends.
 */
function readingsOf(text: string): Set<string> {
  // Unlike decodeURIComponent, this takes a stray per cent sign.
  const decoded = new URLSearchParams(`text=${text.replaceAll('+', '-')}`).get('text') ?? '';
  const words = /^[\w\s/-]*/.exec(decoded.replaceAll('+', '-'))?.[0].trim().split(/\s+/) ?? [];
  const shortened = (code: string) => [code, ...[1, 2, 3].map((most) => code.replace(RegExp(`[-_/]{1,${most}}$`), ''))];
  return new Set([words.join(''), words[0] ?? ''].flatMap(shortened));
}

export async function decodeScene(text: string): Promise<unknown> {
  for (const code of readingsOf(text)) {
    try {
      const bytes = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
      return parseScene(await inflated(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
    } catch (error) {
      if (error instanceof NovikoffError && error.code === 'limit') throw error;
    }
  }
  throw new NovikoffError('data', 'This link is damaged, or was cut short. Copy all of it, or ask for it again.');
}
