// Cuts the fonts down to the characters that the interface's source uses.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { filesUnder } from './shell';

const FONTS = {
  regular: '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf',
  bold: '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf',
  symbols: 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
  icons: 'lucide-static/font/lucide.ttf',
};

/** Printable ASCII, and every other character in the code of the layers that have text, escaped or not. */
function charactersInUse(): string {
  const source = filesUnder(['src/ui', 'src/workbench', 'src/core'], /\.[ch]pp$/)
    .map((file) => readFileSync(file, 'utf8').replace(/\/\/.*/g, ''))
    .join('')
    .replace(/\\u([0-9a-f]{4})/g, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16)));
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
  return [...new Set(ascii + source)].join('');
}

export async function writeFonts(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const characters = charactersInUse();
  for (const [name, path] of Object.entries(FONTS)) {
    const wanted = name === 'symbols' ? characters.replace(/[ -~]/g, '') : characters;
    const options = { targetFormat: 'sfnt' as const, dropTables: ['GSUB', 'GPOS'] }; // Dear ImGui does no shaping
    writeFileSync(
      join(folder, `${name}.ttf`),
      await subsetFont(readFileSync(join('node_modules', path)), wanted, options),
    );
  }
}
