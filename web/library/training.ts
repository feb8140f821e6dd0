// Training by any learner, and judging its settings on points that it has not seen.
import { fieldsOf } from '../homework/subject';
import { flatData, plain } from '../shared/arguments';
import type { Solvers } from '../shared/solvers';
import { LEARNERS } from '../shared/tables';
import { type Classified, classified, SIGNS, signed } from './classes';
import type { CrossValidation, GridPoint, Settings, TrainResult, Tuning } from './types/training';
import { jobOf, type Work, without } from './work';

/** What LIBSVM's guide tells a beginner to try first, with LIBSVM's own tolerance. */
export const TUNING_DEFAULTS = { algorithm: 'smo', kernel: { type: 'rbf' }, scale: 'range', tolerance: 1e-3 } as const;

/** These settings, with a cell's values in place of their own. */
function settingsAt(settings: Settings, { C, gamma }: GridPoint): Settings {
  const { kernel } = settings;
  return { ...settings, ...(C && { C }), ...(gamma && kernel && { kernel: { ...kernel, gamma } }) };
}

function withTuningDefaults(given: unknown): Settings {
  const [settings] = without([fieldsOf(given as Settings, 'settings')], ['onProgress', 'timeLimit']) as [Settings];
  if (settings.algorithm !== undefined) return settings;
  const stated = Object.entries(settings).filter(([, value]) => value !== undefined);
  return { ...TUNING_DEFAULTS, ...Object.fromEntries(stated) };
}

export function trainingMethods(solvers: () => Solvers) {
  function* onClasses(
    data: unknown,
    start: (flat: Classified['flat']) => Parameters<typeof jobOf>[0],
  ): Work<TrainResult> {
    const { flat, classLabels } = classified(solvers(), data);
    const result = yield* jobOf<TrainResult>(start(flat));
    return classLabels ? { ...result, classLabels } : result;
  }
  const learners = LEARNERS.map(({ method, allClasses }, row) => [
    method,
    (data: unknown, options: unknown) => {
      const start = (flat: Classified['flat']) => solvers().trainBy(row, flat, plain(options));
      return allClasses ? onClasses(data, start) : jobOf(start(signed(solvers(), data)));
    },
  ]);
  return {
    ...(Object.fromEntries(learners) as Record<(typeof LEARNERS)[number]['method'], () => Work<unknown>>),
    check: (data: unknown, options: unknown) => jobOf(solvers().check(flatData(solvers(), data), plain(options))),
    train: (data: unknown, settings: unknown) =>
      onClasses(data, (flat) => solvers().train(flat, plain(settings, 'settings'))),
    *crossValidate(data: unknown, settings: unknown, options: unknown): Work<CrossValidation> {
      const { flat, classLabels = [...SIGNS] } = classified(solvers(), data);
      const job = solvers().crossValidate(flat, plain(settings, 'settings'), plain(options));
      const result = yield* jobOf<CrossValidation & { predictions: number[] }>(job);
      return { ...result, classLabels, predictions: result.predictions.map((c) => classLabels[Number(c)] ?? null) };
    },
    *tune(data: unknown, given: unknown, options: unknown): Work<Tuning> {
      const { flat } = classified(solvers(), data);
      const settings = withTuningDefaults(given);
      const result = yield* jobOf<Tuning>(solvers().tune(flat, plain(settings, 'settings'), plain(options)));
      return { ...result, settings: result.best && settingsAt(settings, result.best) };
    },
  };
}
