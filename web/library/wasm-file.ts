/** The `solvers.wasm` beside this script. */
export async function readWasm(): Promise<Uint8Array | ArrayBuffer> {
  const url = new URL('solvers.wasm', import.meta.url);
  if (url.protocol === 'file:') return (await import('node:fs/promises')).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} is missing (${response.status}).`);
  return response.arrayBuffer();
}
