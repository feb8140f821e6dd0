// A file as text that can stand in a script: gzipped, in base64.

/** A multiple of three, so that the pieces' codes join, and few enough to be a call's arguments. */
const PIECE = 3 * 2 ** 13;

async function through(bytes: Uint8Array<ArrayBuffer>, stream: GenericTransformStream) {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

export async function pack(file: Uint8Array<ArrayBuffer>): Promise<string> {
  const bytes = await through(file, new CompressionStream('gzip'));
  let code = '';
  for (let at = 0; at < bytes.length; at += PIECE)
    code += btoa(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + PIECE)));
  return code;
}

export function unpack(code: string): Promise<Uint8Array<ArrayBuffer>> {
  const characters = atob(code);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return through(bytes, new DecompressionStream('gzip'));
}
