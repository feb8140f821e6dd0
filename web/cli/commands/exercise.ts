import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { EXERCISE_KINDS, EXERCISE_RANGES, MOST_VARIANTS } from '../../homework/documents';
import type { SheetOptions } from '../../homework/types';
import { load } from '../../library/index';
import { NovikoffError } from '../../shared/error';
import { linesOf, openOutput } from '../files/output';
import { addDocumentOptions, type DocumentFlags, formatFor } from '../flags/documents';
import { wholeNumber } from '../flags/numbers';
import { jsonOf, warn } from '../terminal';

type Flags = SheetOptions & DocumentFlags & { key?: string; json?: boolean; seed: number; variants: number };

/** A long sheet says every few seconds how far it has come. */
function progressTeller(): (share: number) => void {
  const pause = 3000;
  let toldAt = performance.now();
  return (share) => {
    if (performance.now() < toldAt + pause) return;
    toldAt = performance.now();
    warn(`${Math.floor(100 * share)}% of the variants are written.`);
  };
}

async function exercise({ output: path, key: keyPath, json, ...options }: Flags): Promise<void> {
  if (keyPath !== undefined && resolve(keyPath) === resolve(path ?? '-'))
    throw new NovikoffError('option', 'The sheet and its key need a file each. Give --key another.');
  const output = openOutput(path, {});
  const keyOutput =
    keyPath === undefined ? undefined : openOutput(keyPath, path && path !== '-' ? { sheet: path } : {});
  const nk = await load();
  const onProgress = progressTeller();
  const [format, keyFormat] = [formatFor(path, options), formatFor(keyPath, options)];
  const written = (as: typeof format) => nk.exerciseSheet({ ...options, format: as, onProgress });
  const files = json ? undefined : written(format);
  keyOutput?.write(linesOf((files && keyFormat === format ? files : written(keyFormat)).key));
  if (files) return output.write(linesOf(files.sheet));
  const { kind, points, updates, supportVectors } = options;
  const seeds = Array.from({ length: options.variants }, (_, k) => (options.seed + k) % 2 ** 32);
  output.write(seeds.map((seed) => jsonOf({ seed, ...nk.exercise({ kind, seed, points, updates, supportVectors }) })));
}

export function addExercise(program: Command): void {
  const { points, updates, supportVectors } = EXERCISE_RANGES;
  const command = program
    .command('exercise')
    .description('write problems that can be done by hand, and a key with their full solutions')
    .addOption(new Option('--kind <kind>', 'what is asked').choices(EXERCISE_KINDS).default('perceptron'))
    .option('--seed <number>', "the first variant's; the others count up from it", wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--variants <count>', 'how many problems', wholeNumber(1, MOST_VARIANTS), 1)
    .option('--points <count>', 'in each problem (default: 4)', wholeNumber(...points))
    .option('--updates <count>', 'that the perceptron makes', wholeNumber(...updates))
    .option('--support-vectors <count>', 'for an SVM: 2 or 3', wholeNumber(...supportVectors))
    .option('--site <address>', "the playground that each problem's link opens (default: that of novikoff serve)")
    .option('--key <file>', 'where to write the solutions')
    .option('--json', "in place of the sheet, a line of JSON with each problem's data and settings");
  addDocumentOptions(command, 'the sheet').action(exercise);
}
