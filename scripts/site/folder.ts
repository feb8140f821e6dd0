// Where the site is written, and how its files are told apart from those of another build.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { filesUnder } from '../shell';

export const SITE = 'dist/site';

export function writeToSite(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(SITE, path)), { recursive: true });
  writeFileSync(join(SITE, path), content);
}

/** Each file's address within the folder, with its digest in the form of an `integrity` attribute. */
export function digests(folder: string): Record<string, string> {
  const files = filesUnder([folder], /./).filter((file) => statSync(file).isFile());
  const digest = (file: string) => `sha256-${createHash('sha256').update(readFileSync(file)).digest('base64')}`;
  return Object.fromEntries(files.map((file) => [relative(folder, file).replaceAll(sep, '/'), digest(file)]));
}

/** Eight characters that change with any file of the folder, like those in the names that esbuild gives. */
export function fingerprint(folder: string): string {
  const all = JSON.stringify(digests(folder));
  return createHash('sha256').update(all).digest('hex').slice(0, 8).toUpperCase();
}
