// The numbers of the lesson on noisy points, from its figures' own settings.
import { FIGURES, NOISY } from '../../../web/lessons/figures';
import { TARGETS } from '../../../web/lessons/goals';
import { nk, type Settings } from '../library-loaded';

/** Errors are in per cent. */
export function overlapFacts() {
  const { curves, repeat, threshold, pegasos, challenge } = FIGURES.overlap;
  const trials = repeat.scene?.experiments?.repeat;
  const run = nk.stepCurves(NOISY, curves.settings as Settings);
  const ends = Object.entries(run.curves).map(([name, { testError }]) => [
    name,
    100 * (testError?.at(-1) ?? Number.NaN),
  ]);
  const both = nk.repeat(NOISY, [repeat.settings, repeat.scene?.pinned] as Settings[], trials);
  const [plain, averaged] = both.learners.map(({ testError }) => ({
    mean: 100 * (testError?.mean ?? Number.NaN),
    standardError: 100 * (testError?.standardError ?? Number.NaN),
  }));

  const onExample = (value: number) => ({
    threshold: value,
    ...nk.train(threshold.points, { ...threshold.settings, threshold: value }),
  });
  const large = onExample(10);
  if (`${[...(large.w ?? []), large.b]}` !== '6,6,-24') throw new Error("It does not end on the SVM's line.");

  const inOnePass = (value: number) => {
    const settings = { ...challenge.settings, algorithm: 'margin-perceptron', threshold: value } as Settings;
    const [{ testError, updates }] = nk.repeat(NOISY, settings, trials).learners;
    return { threshold: value, error: 100 * (testError?.mean ?? Number.NaN), updates: updates?.mean };
  };
  const points = nk.generate(NOISY);
  return {
    count: NOISY.points,
    noise: 100 * NOISY.noise,
    epochs: curves.settings?.maxEpochs,
    run: { steps: run.totalSteps, ...Object.fromEntries(ends) },
    exactError: 100 * (nk.disagreement(nk.train(points, curves.settings as Settings), NOISY).error ?? Number.NaN),
    trials: both.trials,
    plain,
    averaged,
    averagedWins: both.comparison?.testError?.losses,
    small: onExample(1),
    large,
    pegasos: { ...nk.train(points, pegasos.settings as Settings), optimum: nk.softMargin(points).objective },
    goal: TARGETS.overlap,
    answer: inOnePass(3),
    near: inOnePass(10),
  };
}
