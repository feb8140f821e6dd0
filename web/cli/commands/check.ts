import { type Command, Option } from 'commander';
import { type DataSet, type ReadOptions, readData } from '../../formats/data/index';
import { type Exact, NovikoffError, type Report } from '../../library/index';
import { loadInTurns } from '../../library/methods';
import { LEARNERS, SETTINGS } from '../../shared/tables';
import type { Algorithm, CheckOptions, EarlyVerdict } from '../../shared/types';
import { addFileOptions, DATA_FILE, readDataFile } from '../files/data-file';
import { openOutput } from '../files/output';
import { addSettings, learnerOf, optionsFrom } from '../flags/settings';
import { earlyVerdict, exactLines, reportLines } from '../reports/check';
import { learnerReport } from '../reports/learner';
import { print, printJson, warn } from '../terminal';
import { type Library, refuseWithoutModel } from '../training';
import { addTimeLimit, type Watched, watched } from '../watch';

type Flags = CheckOptions & ReadOptions & { algorithm?: Algorithm; json?: boolean; exact?: boolean };

const ONLINE = LEARNERS.filter(({ online }) => online);
/** Those of the report without `--algorithm`. */
const PLAIN_KEYS = ['rate', 'maxEpochs', 'bias', 'firstPoint', 'featureMap'];

/** Undefined where the data is too large for them, or its features are no fractions. Whoever `asked` is told why. */
async function exactForms(
  nk: Library,
  data: DataSet,
  options: CheckOptions,
  asked = false,
): Promise<Exact | undefined> {
  try {
    return await nk.exact(data, options);
  } catch (error) {
    if (!(error instanceof NovikoffError)) throw error;
    if (asked) warn(error.message);
    return undefined;
  }
}

/** In ms. A report that comes sooner than this needs no word ahead of it. */
const PATIENCE = 300;

/** The report has the perceptron first, so a verdict that is known long before goes to standard error. */
function checkAloud(nk: Library, data: DataSet, options: CheckOptions, controls: Watched): Promise<Report> {
  let tellAt = performance.now() + PATIENCE;
  const onProgress = (share: number, verdict?: EarlyVerdict) => {
    controls.onProgress(share);
    if (!verdict || performance.now() < tellAt) return;
    tellAt = Number.POSITIVE_INFINITY;
    warn(`${earlyVerdict(verdict)} The perceptron is still running.`);
  };
  return nk.check(data, { ...options, ...controls, onProgress });
}

async function checkLearner(path: string, flags: Flags, command: Command): Promise<void> {
  if (flags.exact) throw new NovikoffError('option', "--exact is for the plain perceptron's report. Use working.");
  const learner = learnerOf(flags.algorithm);
  const settings = { algorithm: learner.id, ...optionsFrom(command, learner), theorem: true };
  const output = openOutput(undefined, { 'data file': path });
  const data = await readDataFile(path, output, (input) =>
    readData(input, { ...flags, manyClasses: learner.allClasses }),
  );
  const nk = await loadInTurns();
  const model = await watched('Checking', flags, (controls) => nk.train(data, { ...settings, ...controls }));
  refuseWithoutModel(model, learner);
  if (!model.theorem) warn('Stopped early, so the theorem has not been worked out.');
  if (!flags.json) return print(learnerReport(learner, model, data));
  for (const note of data.notes) warn(note.message);
  const { labelName, featureNames, features, y } = data;
  const classes = 'classes' in data ? data.classes : undefined;
  printJson({ algorithm: learner.id, points: y.length, features, classes, labelName, featureNames, ...model });
}

async function check(path: string, flags: Flags, command: Command): Promise<void> {
  const given = Object.keys(optionsFrom(command, learnerOf(flags.algorithm)));
  if (flags.algorithm || given.some((key) => !PLAIN_KEYS.includes(key))) return checkLearner(path, flags, command);
  const { json, exact: wanted, rate, maxEpochs, bias, firstPoint, featureMap, timeLimit, ...readOptions } = flags;
  const output = openOutput(undefined, { 'data file': path });
  const data = await readDataFile(path, output, (input) => readData(input, readOptions));
  const nk = await loadInTurns();
  const options = { rate, maxEpochs, bias, firstPoint, featureMap };
  const found = await watched('Checking', { timeLimit }, (controls) => checkAloud(nk, data, options, controls));
  if (found.perceptron.stop === 'stopped') warn("Stopped early, so the perceptron's run is unfinished.");
  const report = { ...found, classes: data.classes };
  const exact = wanted || json ? await exactForms(nk, data, options, wanted) : undefined;
  if (!json) return print([...reportLines(report, data, bias), ...(exact ? exactLines(exact, report) : [])]);
  for (const note of data.notes) warn(note.message);
  printJson({ ...report, labelName: data.labelName, featureNames: data.featureNames, exact });
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("run the perceptron, and set its mistakes beside Novikoff's bound and the hard-margin SVM")
    .argument('<file>', DATA_FILE)
    .addOption(
      new Option('-a, --algorithm <name>', "report on this learner's run and its own theorem instead").choices(
        ONLINE.map(({ id }) => id),
      ),
    )
    .option('--json', 'print the report as JSON, with numbers in full')
    .option('--exact', 'add the results as fractions and roots; --json always has them, for small data');
  const isUsed = (key: string) => ONLINE.some(({ settings }) => settings.some((own) => own === key.split('.')[0]));
  const keys = SETTINGS.map(({ key }) => key).filter((key) => key !== 'multiclass' && isUsed(key));
  addFileOptions(addSettings(addTimeLimit(command), { keys, grouped: true })).action(check);
}
