import { type Command, Option } from 'commander';
import type { ReadOptions } from '../../formats/data/index';
import { counted, grouped } from '../../formats/data/phrases';
import { loadInTurns } from '../../library/methods';
import type { Recipe, RepeatedLearner, RepeatResult, Summary } from '../../library/types/experiments';
import type { Settings } from '../../library/types/training';
import { NovikoffError } from '../../shared/error';
import { ALGORITHMS, SETTINGS } from '../../shared/tables';
import type { Algorithm, LabelledData } from '../../shared/types';
import { addFileOptions, DATA_FILE, readTrainingSet } from '../files/data-file';
import { linesOf, openOutput } from '../files/output';
import { numberThat, wholeNumber } from '../flags/numbers';
import { addAlgorithm, addSettings, learnerOf, optionsFrom } from '../flags/settings';
import { addWorkers, type WorkerFlags, workersOf } from '../flags/workers';
import { aligned } from '../reports/scores';
import { print, printAside, printJson, warn } from '../terminal';
import { addTimeLimit, type TimeFlags, watched } from '../watch';

interface Flags extends ReadOptions, TimeFlags, WorkerFlags, Recipe {
  algorithm: Algorithm;
  against?: Algorithm;
  trials: number;
  testShare?: number;
  output?: string;
  json?: boolean;
}

const MEASURES = [
  ['updates', 'updates'],
  ['mistakes', 'mistakes'],
  ['trainingError', 'training error'],
  ['testError', 'test error'],
  ['supportVectors', 'support vectors'],
] as const;

const TESTS: Partial<Record<RepeatResult['testedOn'], string>> = {
  area: 'The test error is exact, from the area where the model and the target disagree.',
  'fresh-points': 'The test error is measured on fresh points from the same target.',
  'test-points': 'The test error is measured on the points that are held out.',
};

const figure = (value: number | null) =>
  value === null ? '–' : value.toLocaleString('en', { maximumSignificantDigits: Number.isInteger(value) ? 21 : 4 });

function endingLines({ algorithm, capped, maxEpochs, notSeparable, outOfRange }: RepeatedLearner): string[] {
  const cap = maxEpochs === null ? 'the cap' : `the cap of ${counted(maxEpochs, 'epoch')}`;
  const endings = [
    [capped, `met ${cap}, and the figures are as they stood there`],
    [notSeparable, 'had no hard margin, and the figures leave that out'],
    [outOfRange, 'left the range of doubles, and the figures are as they stood before'],
  ] as const;
  return endings.flatMap(([runs, ending]) => (runs > 0 ? `  ${counted(runs, 'run')} of ${algorithm} ${ending}.` : []));
}

function learnerLines(learner: RepeatedLearner): string[] {
  const cells = ({ mean, standardError, median, least, most }: Summary) =>
    [mean, standardError, median, least, most].map(figure);
  const rows = MEASURES.flatMap(([key, name]) => (learner[key] ? [[name, ...cells(learner[key])]] : []));
  const table = aligned([[learner.algorithm, 'mean', 'standard error', 'median', 'least', 'most'], ...rows]);
  return ['', ...(rows.length > 0 ? table : []), ...endingLines(learner)];
}

function comparisonLines({ comparison, learners }: RepeatResult): string[] {
  const rows = MEASURES.flatMap(([key, name]) => {
    const found = comparison?.[key];
    return found ? [[name, ...[found.wins, found.ties, found.losses].map(grouped)]] : [];
  });
  const [first, second] = learners.map(({ algorithm }) => `${algorithm} lower`);
  return rows.length > 0 ? ['', ...aligned([['trials', first ?? '', 'the same', second ?? ''], ...rows])] : [];
}

function reportOf(result: RepeatResult): string[] {
  const heading = `${counted(result.trials, 'trial')} ${result.fresh === 'data' ? 'on fresh data' : 'in fresh orders'}.`;
  const test = TESTS[result.testedOn];
  return [heading, ...(test ? [test] : []), ...result.learners.flatMap(learnerLines), ...comparisonLines(result)];
}

/** A flag goes to each learner that uses it. */
function learnersOf({ algorithm, against }: Flags, command: Command): Settings[] {
  const learners = [algorithm, ...(against ? [against] : [])].map(learnerOf);
  const used: string[] = ['seed', ...learners.flatMap(({ settings }) => settings)];
  const alsoUsed = SETTINGS.flatMap(({ key }) => (used.includes(key.replace(/\..*/, '')) ? key : []));
  return learners.map((learner) => ({ algorithm: learner.id, ...optionsFrom(command, learner, { alsoUsed }) }));
}

function refuseMisplacedFlags(path: string | undefined, flags: Flags, command: Command): void {
  const isGiven = (name: string) => command.getOptionValueSource(name) === 'cli';
  const generating = ['shape', 'points', 'margin', 'offset', 'noise'].find(isGiven);
  if (path && generating) throw new NovikoffError('option', `--${generating} is for generated data, not a file.`);
  if (!path && isGiven('testShare')) throw new NovikoffError('option', '--test-share needs a file.');
  if (flags.shape === 'target' && isGiven('margin')) {
    throw new NovikoffError('option', '--margin has no effect with --shape target.');
  }
  if (flags.json && flags.output === '-') throw new NovikoffError('option', '--json and --output - both print.');
}

async function repeat(path: string | undefined, flags: Flags, command: Command): Promise<void> {
  refuseMisplacedFlags(path, flags, command);
  const { shape, points, margin, offset, noise, seed, trials, testShare } = flags;
  const learners = learnersOf(flags, command);
  const output = openOutput(flags.output, path ? { 'data file': path } : {});
  const data = path ? await readTrainingSet(path, output, flags) : undefined;
  const nk = await loadInTurns();
  const split = data && testShare ? await nk.split(data as LabelledData, { testShare, seed }) : undefined;
  const source = split?.train ?? data ?? { shape, points, margin, offset, noise };
  const result = await watched('Repeating', flags, (controls) =>
    nk.repeat(source, learners, { trials, seed, test: split?.test, workers: workersOf(flags), ...controls }),
  );
  if (!result.complete) warn(`Stopped early, after ${grouped(result.trials)} of ${counted(trials, 'trial')}.`);
  if (flags.output) output.write(linesOf(result.csv));
  if (flags.json) return printJson({ ...result, csv: undefined });
  (flags.output === '-' ? printAside : print)(reportOf(result));
}

export function addRepeat(program: Command): void {
  const within = (least: number, most: number) =>
    numberThat((value) => value >= least && value <= most, `a number from ${least} to ${most}`);
  const command = program
    .command('repeat')
    .description("run one or two learners many times, on fresh generated data or in fresh orders of a file's points")
    .argument('[file]', `${DATA_FILE}. Without one, each trial generates its own points`);
  addWorkers(addTimeLimit(addAlgorithm(command, 'perceptron')))
    .addOption(new Option('--against <name>', 'a second algorithm, for the same trials').choices(ALGORITHMS))
    .option('--trials <count>', 'how many; --seed chooses other trials', wholeNumber(1, 100_000), 1000)
    .option('--test-share <share>', "hold out this share of each of the file's classes to test on", within(0, 0.9))
    .option('-o, --output <file>', 'write a CSV file with a row for each trial and learner; - for standard output')
    .option('--json', 'print JSON, with the histograms and each trial')
    .optionsGroup('Generated data:')
    .addOption(
      new Option('--shape <name>', 'target is uniform in [−1, 1]², and labelled by a random line')
        .choices(['target', 'two-sides', 'clusters', 'xor', 'circles', 'moons'])
        .default('target'),
    )
    .option('--points <count>', 'training points in each trial', wholeNumber(2, 1_000_000), 100)
    .option('--margin <width>', 'half the empty band between the classes (default: 0.5)', within(1e-9, 2))
    .option('--offset <distance>', 'added to both coordinates', within(-1e9, 1e9))
    .option('--noise <share>', 'the share of the labels that are flipped', within(0, 1));
  addFileOptions(addSettings(command)).action(repeat);
}
