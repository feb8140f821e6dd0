import { readFile } from 'node:fs/promises';
import { basename, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { type ReadOptions, readData } from '../../formats/data/index';
import { MOST_PAGE_VALUES, tooLargeForPage } from '../../formats/page/limit';
import { webPage } from '../../formats/page/page';
import { sceneOfData } from '../../formats/scene/from-data';
import { sceneInFile } from '../../formats/scene/in-file';
import { codeIn, decodeScene } from '../../formats/scene/link';
import { contentsOf } from '../../formats/scene/scene-file';
import { isSceneList, type ListedScene, listOf, scenesIn } from '../../formats/scene/scene-list';
import type { Scene } from '../../formats/scene/types';
import { NovikoffError } from '../../shared/error';
import { addFileOptions, readFileWith, readTable } from '../files/data-file';
import { linesOf, type Output, openOutput } from '../files/output';
import { languageOption } from '../flags/documents';
import { startHeadless } from '../headless';
import { warn } from '../terminal';

type Flags = ReadOptions & { output: string; title?: string; language: 'en' | 'zh' };
type Open = (scene: unknown) => void;

const isLink = (input: string) => codeIn(input) !== undefined;
const titleOf = (input: string) => (input === '-' || isLink(input) ? '' : parse(input).name);

const valuesIn = ({ data }: Pick<Scene, 'data'>) => (data?.y?.length ?? 0) * (data?.features ?? 0);

/** Opens each scene as the page will, so that its author hears of a fault and its reader does not. */
function listed(value: unknown, title: string, open: Open): ListedScene[] {
  const scenes = isSceneList(value) ? scenesIn(value) : [{ title, scene: value as Scene }];
  for (const [i, { scene }] of scenes.entries()) {
    try {
      if (valuesIn(contentsOf(scene)) > MOST_PAGE_VALUES) throw tooLargeForPage();
      open(scene);
    } catch (error) {
      if (!(error instanceof NovikoffError) || scenes.length === 1) throw error;
      throw new NovikoffError(error.code, `in scene ${i + 1}: ${error.message}`);
    }
  }
  return scenes;
}

async function sceneIn(input: string, bytes: Uint8Array, flags: Flags): Promise<unknown> {
  const scene = sceneInFile(bytes);
  if (scene !== undefined) return scene;
  const data = await readTable(bytes, (table) => readData(table, { ...flags, manyClasses: true }));
  for (const note of data.notes) warn(note.message);
  return sceneOfData(data, input === '-' ? undefined : basename(input));
}

async function scenesFrom(input: string, output: Output, flags: Flags, open: Open): Promise<ListedScene[]> {
  const code = codeIn(input);
  if (code !== undefined) return listed(await decodeScene(code), '', open);
  return readFileWith(input, async (bytes) => {
    if (input === '-') output.refuseIfHolds(bytes);
    return listed(await sceneIn(input, bytes, flags), titleOf(input), open);
  });
}

async function bundle(inputs: string[], flags: Flags): Promise<void> {
  const files = inputs.filter((input) => !isLink(input));
  const output = openOutput(flags.output, Object.fromEntries(files.map((path) => [`input ${path}`, path])));
  const { open } = await startHeadless(fileURLToPath(new URL('site', import.meta.url)));
  const scenes: ListedScene[] = [];
  for (const input of inputs) scenes.push(...(await scenesFrom(input, output, flags, open)));
  const [first, second] = scenesIn(listOf(scenes));
  const page = webPage({
    script: await readFile(new URL('novikoff-inline.js', import.meta.url), 'utf8'),
    scene: first && !second ? first.scene : listOf(scenes),
    title: flags.title ?? (titleOf(flags.output) || 'Novikoff'),
    language: flags.language,
  });
  output.write(linesOf(page));
}

export function addBundle(program: Command): void {
  const command = program
    .command('bundle')
    .description('write one HTML file with the playground and a scene in it, which needs no network')
    .argument('<scene...>', 'a saved scene, list or page, a link or a data file; several make a list')
    .requiredOption('-o, --output <file>', 'where to write the page; - for standard output')
    .option('--title <text>', "the page's (default: the output's name)")
    .addOption(languageOption());
  addFileOptions(command).action(bundle);
}
