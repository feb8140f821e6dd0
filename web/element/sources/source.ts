// Where the element's own files come from. Each build has one of the sources in this folder as `#source`.

export interface Source {
  /** One of the WebAssembly modules, fonts and other files, by its path in the site's engine folder. */
  read(path: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Only a script that is served from a copy of the site has pages to link to, and files with addresses. */
  site?: { root: URL; engine: URL };
}
