import { type Command, InvalidArgumentError } from 'commander';
import type { ReadOptions } from '../../formats/data/index';
import { writeModel } from '../../formats/model/model-file';
import { loadInTurns } from '../../library/methods';
import { TUNING_DEFAULTS } from '../../library/training';
import type { Cell, Settings, TuneOptions, Tuning } from '../../library/types/training';
import { stoppedTooSoon } from '../../library/work';
import { NovikoffError } from '../../shared/error';
import type { Algorithm } from '../../shared/types';
import { addFileOptions, DATA_FILE, readTrainingSet } from '../files/data-file';
import { addModelOptions, checkJsonOutput, type ModelFlags, openModelOutput } from '../files/model-file';
import { addFolds, type FoldFlags, methodOf } from '../flags/folds';
import { addAlgorithm, addSettings, learnerOf, optionsFrom } from '../flags/settings';
import { addWorkers, type WorkerFlags, workersOf } from '../flags/workers';
import { gridLines, percent } from '../reports/scores';
import { print, printAside, printJson, warn } from '../terminal';
import { train } from '../training';
import { addTimeLimit, type TimeFlags, watched } from '../watch';

type GridFlags = { tryC?: number[]; tryGamma?: number[]; penalty?: number; gamma?: number | 'scale' };
type Flags = ReadOptions & ModelFlags & FoldFlags & TimeFlags & WorkerFlags & GridFlags & { algorithm: Algorithm };

function numbers(list: string): number[] {
  const values = list.split(',').map(Number);
  if (values.every((value) => value > 0)) return values;
  throw new InvalidArgumentError('It has to be numbers above 0, with commas between.');
}

/** A setting that has been given its one value is not searched. */
function gridOf({ tryC, tryGamma, penalty, gamma }: GridFlags): TuneOptions['grid'] {
  if ((tryC && penalty) || (tryGamma && gamma)) {
    throw new NovikoffError('option', 'Give C or gamma one value, or a list to try, and not both.');
  }
  return { C: penalty ? undefined : (tryC ?? 'usual'), gamma: gamma ? undefined : (tryGamma ?? 'usual') };
}

function reportLines({ cells, bestOnEdge }: Tuning, best: Cell, flags: Flags): string[] {
  const values = [best.C && `C = ${best.C}`, best.gamma && `gamma = ${best.gamma}`].filter(Boolean).join(', ');
  const hasCapped = cells.some(({ accuracy, converged }) => accuracy !== null && !converged);
  return [
    `Accuracy in % by ${methodOf(flags)}:`,
    ...gridLines(cells, best),
    ...(hasCapped ? ['A ? marks a cell in which some run stopped at its cap.'] : []),
    `Best (*): ${values}, with ${percent(best.accuracy)}${best.converged ? '' : ', where some run stopped at its cap'}.`,
    ...(bestOnEdge ? ['That is on the edge of the grid. --try-c and --try-gamma can search beyond it.'] : []),
  ];
}

function settingsOf(command: Command, algorithm: Algorithm): Settings {
  const learner = learnerOf(algorithm);
  const uses = ([key]: [string, unknown]) => (learner.settings as readonly string[]).includes(key);
  const usual = Object.fromEntries(Object.entries(TUNING_DEFAULTS).filter(uses));
  return {
    algorithm,
    ...usual,
    ...optionsFrom(command, learner, { kernel: TUNING_DEFAULTS.kernel, alsoUsed: ['seed'] }),
  };
}

async function tune(path: string, flags: Flags, command: Command): Promise<void> {
  const { algorithm, folds, seed, json } = flags;
  const workers = workersOf(flags);
  const [settings, grid, toFile] = [settingsOf(command, algorithm), gridOf(flags), checkJsonOutput(flags)];
  const output = openModelOutput(flags, settings, path);
  const data = await readTrainingSet(path, output, flags);
  const nk = await loadInTurns();
  const found = await watched('Tuning', flags, (each) =>
    nk.tune(data, settings, { grid, folds, seed, workers, ...each }),
  );
  const { best, complete, cells, pending } = found;
  if (!best || !found.settings) throw stoppedTooSoon();
  if (!json) (toFile ? print : printAside)(reportLines(found, best, flags));
  if (!complete) {
    const tried = `${cells.length} of ${cells.length + pending.length} cells were tried`;
    warn(`Stopped early, so the search is unfinished: ${tried}. The best so far is kept.`);
  }

  // It needs no limit: this one run costs less than the cell that chose it.
  const trained = await train(nk, data, found.settings, { jobs: workers });
  const unfinished = trained.unfinished ?? (!complete && trained.model.converged ? 'untuned' : undefined);
  const saved = { ...data, algorithm, settings: found.settings, model: trained.model, unfinished };
  if (toFile || !json) output.save(saved);
  if (json) printJson({ ...found, model: toFile ? undefined : JSON.parse(writeModel(saved)) });
}

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('choose C and gamma by cross-validation, and write the best model')
    .argument('<file>', DATA_FILE)
    .option('--try-c <values>', 'with commas between (default: 2^-5, 2^-3, …, 2^15, unless -C fixes it)', numbers)
    .option(
      '--try-gamma <values>',
      'the same (default for rbf: 2^-15, 2^-13, …, 2^3, unless --gamma fixes it)',
      numbers,
    )
    .option('--json', 'print the search as JSON, with the model unless --output names a file');
  addWorkers(addTimeLimit(addModelOptions(addFolds(addAlgorithm(command, TUNING_DEFAULTS.algorithm)))));
  const { kernel, scale, tolerance } = TUNING_DEFAULTS;
  const defaults = { 'kernel.type': kernel.type, 'kernel.gamma': 'searched', C: 'searched', scale, tolerance };
  addFileOptions(addSettings(command, { defaults })).action(tune);
}
