// The site's script finds its files from its own address.
import { fetchBytes } from '../files/fetch';
import type { Source } from './source';

/** The build names the folder after its contents. */
declare const ENGINE: string;

const root = new URL('.', import.meta.url);
const engine = new URL(ENGINE, root);

export const source: Source = { read: (path) => fetchBytes(new URL(path, engine)), site: { root, engine } };
