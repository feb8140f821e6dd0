// The working and the exercise sheets, as the texts of files.
import { zlibSync } from 'fflate';
import { codeOfPacked, linkTo } from '../formats/scene/link';
import { ENVELOPE, HOMEWORK_VERSION } from '../formats/scene/scene-file';
import type { Scene } from '../formats/scene/types';
import chinese from '../language/zh-documents.json' with { type: 'json' };
import { unwrap } from '../shared/answer';
import { plain } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import { english, type Translate } from '../shared/phrase';
import type { Solvers } from '../shared/solvers';
import { htmlPage, typeset, withCode } from './html';
import { type Subject, subjectOf } from './subject';
import type { DocumentOptions, ExactData, Exercise, ExerciseOptions, SheetOptions, WorkingOptions } from './types';

export const MOST_VARIANTS = 1000;
/** What a request may ask for, as src/homework/exercises/exercise.hpp has it. */
export const EXERCISE_KINDS = ['perceptron', 'dual', 'bound', 'svm'] as const;
export const EXERCISE_RANGES = { points: [2, 12], updates: [1, 40], supportVectors: [2, 3] } as const;
export const EXTENSIONS = { markdown: 'md', html: 'html', latex: 'tex' } as const;
const SERVED_SITE = 'http://127.0.0.1:8080/';

function translatorFor(language: unknown): Translate {
  if (language === 'zh') return (pattern) => (chinese as Record<string, string>)[pattern] ?? pattern;
  if (language === undefined || language === 'en') return english;
  throw new NovikoffError('option', "options.language must be one of 'en', 'zh'.");
}

const ready = (body: string, { format }: DocumentOptions) => (format === 'html' ? typeset(body) : body);

function whole(solvers: Solvers, body: string, { format = 'markdown', language = 'en' }: DocumentOptions): string {
  return format === 'html' ? htmlPage(body, language) : solvers.wholeDocument(format, body);
}

/** Those that say more than x1, “column 1” and ±1 do. */
function namesIn({ featureNames = [], classes }: Pick<ExactData, 'featureNames' | 'classes'>): object {
  const named = classes && (Number(classes.positive) !== 1 || Number(classes.negative) !== -1);
  return {
    featureNames: featureNames.every((name) => /^(?:x|column |feature )\d+$/.test(name)) ? [] : [...featureNames],
    ...(named && { positive: classes.positive, negative: classes.negative }),
  };
}

export function workingOf(
  solvers: Solvers,
  subject: Subject,
  names: Pick<ExactData, 'featureNames' | 'classes'>,
  options: Omit<WorkingOptions, 'split'>,
): string {
  const { language, ...rest } = options;
  const translate = translatorFor(language);
  const body = unwrap<string>(solvers.working(subject, { ...(plain(rest) as object), ...namesIn(names), translate }));
  return whole(solvers, ready(body, options), options);
}

/** The scene that opens an exercise in practice mode. */
export function practiceScene({ data, settings }: Exercise, kind: ExerciseOptions['kind']): Scene {
  const practice = kind === 'svm' ? 'model' : kind === 'bound' ? 'bound' : 'steps';
  return { ...ENVELOPE, version: HOMEWORK_VERSION, data, settings, view: { practice } };
}

function isSite(site: unknown): boolean {
  try {
    return typeof site === 'string' && /^https?:$/.test(new URL(site).protocol);
  } catch {
    return false;
  }
}

function checkSheet(variants: number, site: string | null): void {
  if (!Number.isInteger(variants) || variants < 1 || variants > MOST_VARIANTS)
    throw new NovikoffError('option', 'A sheet has from 1 to 1,000 variants.');
  if (site !== null && !isSite(site))
    throw new NovikoffError('option', "The playground's address must start with http:// or https://.");
}

/** Writes the parts that are wanted, and yields the share that is done after each variant. */
export function* sheetOf<Part extends 'sheet' | 'key'>(
  solvers: Solvers,
  options: Omit<SheetOptions, 'onProgress'>,
  parts: readonly Part[],
): Generator<number, Record<Part, string>> {
  const { variants = 1, site = SERVED_SITE, format, language, ...asked } = options;
  checkSheet(variants, site);
  const translate = translatorFor(language);
  const bodies = new Map(parts.map((part) => [part, '']));
  for (let number = 1; number <= variants; number++) {
    const request = plain(number === 1 ? asked : { ...asked, seed: ((asked.seed ?? 1) + number - 1) % 2 ** 32 });
    const exercise = unwrap<Exercise>(solvers.exercise(request));
    const json = new TextEncoder().encode(JSON.stringify(practiceScene(exercise, asked.kind)));
    const link = site === null ? '' : linkTo(site, codeOfPacked(zlibSync(json)));
    const subject = subjectOf(solvers, exercise.data, exercise.settings);
    const written = unwrap<Record<'sheet' | 'key', string>>(
      solvers.variant(subject, { request, number, link, format: plain(format), translate }),
    );
    if (link && format === 'html' && bodies.has('sheet' as Part)) written.sheet = withCode(written.sheet, link);
    for (const [part, body] of bodies) bodies.set(part, body + ready(written[part], options));
    yield number / variants;
  }
  const files = [...bodies].map(([part, body]) => [part, whole(solvers, body, options)]);
  return Object.fromEntries(files);
}
