import { readFile } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import { type Command, Option } from 'commander';
import { type ReadOptions, readData } from '../../formats/data/index';
import { MOST_PAGE_VALUES, tooLargeForPage } from '../../formats/page/limit';
import { webPage } from '../../formats/page/page';
import { sceneOfData } from '../../formats/scene/from-data';
import { codeIn, decodeScene } from '../../formats/scene/link';
import { contentsOf, isJson, parseScene } from '../../formats/scene/scene-file';
import { isSceneList, type ListedScene, listOf, scenesIn } from '../../formats/scene/scene-list';
import type { Scene } from '../../formats/scene/types';
import { addFileOptions, readFileWith, readTable } from '../files/data-file';
import { type Output, openOutput } from '../files/output';
import { warn } from '../terminal';

type Flags = ReadOptions & { output: string; title?: string; language: 'en' | 'zh' };

const isLink = (input: string) => codeIn(input) !== undefined;
const titleOf = (input: string) => (input === '-' || isLink(input) ? '' : parse(input).name);

/** The playground checks what is inside each scene as it opens it. */
function listed(value: unknown, title: string): ListedScene[] {
  if (isSceneList(value)) return scenesIn(value);
  contentsOf(value);
  return [{ title, scene: value as Scene }];
}

async function scenesFrom(input: string, output: Output, flags: Flags): Promise<ListedScene[]> {
  const code = codeIn(input);
  if (code !== undefined) return listed(await decodeScene(code), '');
  return readFileWith(input, async (bytes) => {
    if (input === '-') output.refuseIfHolds(bytes);
    if (isJson(bytes)) return listed(parseScene(bytes), titleOf(input));
    const data = await readTable(bytes, (table) => readData(table, { ...flags, manyClasses: true }));
    for (const note of data.notes) warn(note.message);
    return listed(sceneOfData(data, input === '-' ? undefined : basename(input)), titleOf(input));
  });
}

const valuesIn = ({ scene: { data } }: ListedScene) => (data?.y?.length ?? 0) * (data?.features ?? 0);

async function bundle(inputs: string[], flags: Flags): Promise<void> {
  const files = inputs.filter((input) => !isLink(input));
  const output = openOutput(flags.output, Object.fromEntries(files.map((path) => [`input ${path}`, path])));
  const scenes: ListedScene[] = [];
  for (const input of inputs) scenes.push(...(await scenesFrom(input, output, flags)));
  if (scenes.some((each) => valuesIn(each) > MOST_PAGE_VALUES)) throw tooLargeForPage();
  const [first, second] = scenesIn(listOf(scenes));
  const page = webPage({
    script: await readFile(new URL('novikoff-inline.js', import.meta.url), 'utf8'),
    scene: first && !second ? first.scene : listOf(scenes),
    title: flags.title ?? (titleOf(flags.output) || 'Novikoff'),
    language: flags.language,
  });
  output.write([page.trimEnd()]);
}

export function addBundle(program: Command): void {
  const command = program
    .command('bundle')
    .description('write one HTML file with the playground and a scene in it, which needs no network')
    .argument('<scene...>', 'a saved scene, a list of scenes, a link or a data file; several make a list')
    .requiredOption('-o, --output <file>', 'where to write the page; - for standard output')
    .option('--title <text>', "the page's (default: the output's name)")
    .addOption(new Option('--language <code>', 'English or Simplified Chinese').choices(['en', 'zh']).default('en'));
  addFileOptions(command).action(bundle);
}
