// The Python package as a wheel. That is a zip file with three small records, so writing it needs no Python.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { LATEST_VERSION } from '../web/formats/scene/scene-file';
import { bundle } from './bundle';

const SOURCE = 'web/python/novikoff';
const VIEW = 'build/python/view.js';

/** `script` is the element with its files inside it, which begins with the licences of all that it carries. */
export async function writeWheel(script: string, folder: string): Promise<void> {
  const { version, description, license } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { ALGORITHMS, SETTINGS } = await import('../web/shared/tables'); // which the build has only just written
  await bundle({ entryPoints: ['web/python/view/index.ts'], outfile: VIEW, minify: true });

  const info = `novikoff-${version}.dist-info`;
  const sources = readdirSync(SOURCE).filter((name) => /\.(py|typed)$/.test(name));
  const lines = (...texts: string[]) => Buffer.from(`${texts.join('\n')}\n`);
  const files: Record<string, Buffer> = {
    ...Object.fromEntries(sources.map((name) => [`novikoff/${name}`, readFileSync(join(SOURCE, name))])),
    'novikoff/element.js': readFileSync(script),
    'novikoff/view.js': readFileSync(VIEW),
    'novikoff/tables.json': lines(
      JSON.stringify({ algorithms: ALGORITHMS, settings: SETTINGS, sceneVersion: LATEST_VERSION }),
    ),
    [`${info}/LICENSE`]: readFileSync('LICENSE'),
    [`${info}/METADATA`]: lines(
      'Metadata-Version: 2.1',
      'Name: novikoff',
      `Version: ${version}`,
      `Summary: ${description}`,
      `License: ${license}`,
      'Requires-Python: >=3.10',
      'Requires-Dist: anywidget>=0.9',
      'Requires-Dist: numpy>=1.23',
      'Requires-Dist: traitlets>=5.13',
    ),
    [`${info}/WHEEL`]: lines('Wheel-Version: 1.0', 'Generator: novikoff', 'Root-Is-Purelib: true', 'Tag: py3-none-any'),
  };
  const records = Object.entries(files).map(
    ([path, bytes]) => `${path},sha256=${createHash('sha256').update(bytes).digest('base64url')},${bytes.length}`,
  );
  files[`${info}/RECORD`] = lines(...records, `${info}/RECORD,,`);
  mkdirSync(folder, { recursive: true });
  // With one date, the same source gives the same bytes.
  writeFileSync(join(folder, `novikoff-${version}-py3-none-any.whl`), zipSync(files, { mtime: '2020-01-02T00:00' }));
}
