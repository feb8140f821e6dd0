import { type Command, Option } from 'commander';
import { type ReadOptions, readData } from '../../formats/data/index';
import { contentsOf, EXPERIMENTS_VERSION, isJson, parseScene } from '../../formats/scene/scene-file';
import type { ExactData, ExactSettings, HeldOut } from '../../homework/types';
import { load } from '../../library/index';
import { NovikoffError } from '../../shared/error';
import { LEARNERS } from '../../shared/tables';
import type { Algorithm } from '../../shared/types';
import { addFileOptions, DATA_FILE, readFileWith, readTable } from '../files/data-file';
import { linesOf, openOutput } from '../files/output';
import { addDocumentOptions, type DocumentFlags, formatFor } from '../flags/documents';
import { addSettings, learnerOf, optionsFrom } from '../flags/settings';
import { warn } from '../terminal';

type Flags = ReadOptions & DocumentFlags & { algorithm?: Algorithm; visits?: boolean; bound: boolean };
type Problem = HeldOut & { data: ExactData; settings?: ExactSettings };

const NO_WORKING: readonly Algorithm[] = ['adaline', 'pegasos', 'multiclass-perceptron'];

function problemInScene(bytes: Uint8Array): Problem {
  const { data, names, settings: saved, split, version } = contentsOf(parseScene(bytes));
  // In earlier scenes, the averaged perceptron ignores the kernel that another learner left.
  const ignoresKernel = saved?.algorithm === 'averaged' && version < EXPERIMENTS_VERSION;
  const settings = ignoresKernel ? { ...saved, kernel: undefined } : saved;
  if (!data) throw new NovikoffError('data', 'This scene only names its points. Save it from the playground again.');
  return { data: { ...data, featureNames: names?.featureNames, classes: names?.classes }, settings, split };
}

async function working(path: string, flags: Flags, command: Command): Promise<void> {
  const output = openOutput(flags.output, { 'data file': path });
  const { data, settings, split } = await readFileWith<Problem>(path, async (bytes) => {
    if (path === '-') output.refuseIfHolds(bytes);
    if (isJson(bytes)) return problemInScene(bytes);
    const table = await readTable(bytes, (input) => readData(input, flags));
    for (const note of table.notes) warn(note.message);
    return { data: table };
  });
  const algorithm = flags.algorithm ?? settings?.algorithm ?? 'perceptron';
  const given = optionsFrom(command, learnerOf(algorithm), { kernel: settings?.kernel });
  const { language, visits, bound } = flags;
  const options = { format: formatFor(flags.output, flags), language, visits, bound, split };
  output.write(linesOf((await load()).working(data, { ...settings, ...given, algorithm }, options)));
}

export function addWorking(program: Command): void {
  const algorithms = LEARNERS.flatMap(({ id }) => (NO_WORKING.includes(id) ? [] : id));
  const command = program
    .command('working')
    .description('write a complete solution in exact fractions')
    .argument('<file>', `a saved scene, or ${DATA_FILE}`)
    .addOption(new Option('-a, --algorithm <name>', "default: the scene's, or else perceptron").choices(algorithms))
    .option('--visits', "list a perceptron's every visit, with its score")
    .option('--no-bound', "leave the bound out of a perceptron's working");
  addFileOptions(addSettings(addDocumentOptions(command, 'it'))).action(working);
}
