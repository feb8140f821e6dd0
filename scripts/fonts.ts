// Cuts the fonts down: to the interface's source, to the Chinese catalogue, and into slices for the user's own text.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import { SLICE_SIZE, SLICED, sliceName } from '../web/language/slices';
import chinese from '../web/language/zh.json' with { type: 'json' };
import { cacheFolder, filesUnder } from './shell';

const FONTS = {
  regular: '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf',
  bold: '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf',
  symbols: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  icons: 'lucide-static/font/lucide.ttf',
  chinese: '@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf',
  chineseBold: '@expo-google-fonts/noto-sans-sc/600SemiBold/NotoSansSC_600SemiBold.ttf',
};
type FontName = keyof typeof FONTS;

// Dear ImGui does no shaping, and sets no vertical text.
const OPTIONS = { targetFormat: 'sfnt' as const, dropTables: ['GSUB', 'GPOS', 'BASE', 'vhea', 'vmtx'] };

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);
const digest = (contents: Buffer | string) => createHash('sha256').update(contents).digest('hex');

/** Printable ASCII, and every other character in the code of the layers that have text, escaped or not. */
function charactersInUse(): string {
  const source = filesUnder(['src/ui', 'src/workbench', 'src/core', 'src/homework/checking'], /\.[ch]pp$/)
    .map((file) => readFileSync(file, 'utf8').replace(/\/\/.*/g, ''))
    .join('')
    .replace(/\\u([0-9a-f]{4})/g, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16)));
  return [...new Set(String.fromCharCode(...range(32, 127)) + source)].sort().join('');
}

/** All of GB 2312's ideographs and Big5's common ones. The font's others would more than double the slices. */
function commonIdeographs(): Set<string> {
  const decoded = (encoding: string, leads: number[], trails: number[]) =>
    new TextDecoder(encoding).decode(Uint8Array.from(leads.flatMap((lead) => trails.flatMap((each) => [lead, each]))));
  const high = range(0xa1, 0xff);
  return new Set(
    decoded('gbk', range(0xb0, 0xf8), high) + decoded('big5', range(0xa4, 0xc7), [...range(0x40, 0x7f), ...high]),
  );
}

const sources = new Map<FontName, { bytes: Buffer; digest: string }>();

/** Each subset is made once, and kept in the cache under a digest of all that decides it. */
async function writeSubset(path: string, name: FontName, characters: string): Promise<void> {
  const bytes = sources.get(name)?.bytes ?? readFileSync(join('node_modules', FONTS[name]));
  const source = sources.get(name) ?? { bytes, digest: digest(bytes) };
  sources.set(name, source);
  const cached = join(cacheFolder, 'fonts', digest(JSON.stringify([source.digest, OPTIONS, characters])));
  for (const file of [path, cached]) mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(cached)) {
    writeFileSync(`${cached}.${process.pid}`, await subsetFont(bytes, characters, OPTIONS));
    renameSync(`${cached}.${process.pid}`, cached); // whole or not at all, since clones share the cache
  }
  writeFileSync(path, readFileSync(cached));
}

async function writeSlices(folder: string): Promise<void> {
  const common = commonIdeographs();
  for (const { from, to, font } of SLICED) {
    for (let first = from; first < to; first += SLICE_SIZE) {
      const characters = [...String.fromCharCode(...range(first, first + SLICE_SIZE))];
      const wanted = characters.filter((each) => common.has(each) || !/[\u4e00-\u9fff]/.test(each));
      await writeSubset(join(folder, sliceName(first)), font, wanted.join(''));
    }
  }
}

/** The catalogue goes beside the fonts that were cut for it. */
export async function writeFonts(folder: string): Promise<void> {
  const english = charactersInUse();
  for (const name of ['regular', 'bold', 'symbols', 'icons'] as const) {
    await writeSubset(join(folder, `${name}.ttf`), name, name === 'symbols' ? english.replace(/[ -~]/g, '') : english);
  }
  const added = [...new Set(Object.values(chinese).join(''))].filter((each) => each > '~').sort();
  await writeSubset(join(folder, 'zh/regular.ttf'), 'chinese', added.join(''));
  await writeSubset(join(folder, 'zh/bold.ttf'), 'chineseBold', added.join(''));
  writeFileSync(join(folder, 'zh/catalogue.json'), JSON.stringify(chinese));
  await writeSlices(join(folder, 'slices'));
}
