// Freezes a release: `npx tsx tests/release/record.ts ITS_DIST tests/data/release/ITS_COMMIT`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { askCommand, askLibrary } from './ask';
import { toJson } from './frozen';
import { CALLS, COMMANDS, FILES } from './questions';
import { recordPage } from './record-page';

const [dist, release] = process.argv.slice(2);
const writeList = (name: string, items: unknown[]) =>
  writeFileSync(`${release}/${name}.json`, `[\n${items.map(toJson).join(',\n')}\n]\n`);

mkdirSync(release, { recursive: true });
for (const [name, text] of Object.entries(FILES)) writeFileSync(`${release}/${name}`, text);

const { load, readData } = await import(resolve(dist, 'index.js'));
const library = { nk: await load(), readData };
writeList(
  'library',
  CALLS.map((call) => ({ call, answer: askLibrary(library, release, call) })),
);

writeList(
  'commands',
  COMMANDS.map((args) => {
    const answer = askCommand(dist, release, args);
    if (answer.output.format !== 'novikoff-model') return { args, answer };
    return { args, answer, predictions: askCommand(dist, release, ['predict', '-', args[1]], toJson(answer.output)) };
  }),
);

const { scenes, storage } = await recordPage(dist, library.readData);
writeList('scenes', scenes);
writeFileSync(`${release}/autosave.json`, `${JSON.stringify(storage)}\n`);
