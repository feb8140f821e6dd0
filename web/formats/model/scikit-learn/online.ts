// The learners that visit one point at a time, as Perceptron and SGDClassifier.
import type { Plane } from '../../../shared/types';
import { call, type Keywords, number, numbers, text } from './python';
import { MOST_LISTED_UPDATES, refuse } from './refusals';
import { planesOf, TIED_VOTE } from './svm';
import type { Estimator, TrainingRecord } from './types';

/** SGDClassifier clips a gradient at 1e12, which no smaller weights come near on data of a usual size. */
const DIVERGED = 1e9;

interface Rule {
  name: 'Perceptron' | 'SGDClassifier';
  keywords: Keywords;
  /** What scikit-learn's weights are multiplied by afterwards. */
  unit: number;
}

/** Multiplying by one rounds nothing, so it cannot turn a score of exactly 0 into another. */
const isPowerOfTwo = (value: number) => 2 ** Math.round(Math.log2(value)) === value;

function descent(loss: string, eta0: number, more: Keywords = {}, unit = 1): Rule {
  const keywords = { loss: text(loss), penalty: 'None', learning_rate: text('constant'), eta0, ...more };
  return { name: 'SGDClassifier', keywords, unit };
}

function ruleOf(record: TrainingRecord): Rule {
  const { algorithm, rate = 1, threshold = 1, C = 1 } = record.settings;
  if (algorithm === 'adaline') {
    if (planesOf(record).some(({ w, b }) => Math.hypot(...w, b) > DIVERGED)) refuse('diverged');
    return descent('squared_error', rate);
  }
  if (algorithm === 'passive-aggressive') {
    return descent('hinge', Math.min(Number(C), 1e300), { learning_rate: text('pa1') });
  }
  if (algorithm === 'pegasos') {
    const first = `${number(Number(C))} * len(y)`;
    const schedule = { learning_rate: text('invscaling'), eta0: first, power_t: 1 };
    return descent('hinge', 0, { penalty: text('l2'), alpha: `1 / (${first})`, ...schedule });
  }
  if (algorithm === 'margin-perceptron' && threshold > 0) {
    return isPowerOfTwo(rate / threshold) ? descent('hinge', rate / threshold, {}, threshold) : refuse('threshold');
  }
  const [eta0, unit] = isPowerOfTwo(rate) ? [rate, 1] : [1, rate];
  if (algorithm === 'averaged') return descent('perceptron', eta0, { average: true }, unit);
  return { name: 'Perceptron', keywords: { eta0 }, unit };
}

/** Undefined if it is zero. */
function startOf({ settings: { algorithm = 'perceptron', start = 'zero', bias = true }, ...record }: TrainingRecord) {
  if (start === 'zero' || !['perceptron', 'averaged', 'adaline'].includes(algorithm)) return undefined;
  const { w, b = 0 } = start === 'random' ? (record.start ?? refuse('randomStart')) : start;
  const plane: Plane = { w: Array.from(w), b: bias ? b : 0 };
  return plane.b !== 0 || plane.w.some((weight) => weight !== 0) ? plane : undefined;
}

/** More epochs do nothing to a run that has converged, unless it keeps a mean. */
function epochsOfAll({ runs, model, settings }: TrainingRecord, labels: readonly number[]): number {
  const most = Math.max(...runs.map(({ epochs = 0 }) => epochs));
  const sizes = new Map<number | undefined, number>();
  for (const label of labels) sizes.set(label, (sizes.get(label) ?? 0) + 1);
  for (const [p, { positive, negative }] of ('models' in model ? model.models : []).entries()) {
    const size = negative === undefined ? labels.length : (sizes.get(positive) ?? 0) + (sizes.get(negative) ?? 0);
    const rests = runs[p]?.stop === 'converged' && settings.algorithm !== 'averaged';
    if (!rests && runs[p]?.visits !== most * size) refuse('epochsByProblem');
  }
  return most;
}

/** Which points are visited: `epochs` whole passes, and then `rest` more. `lines` put their indices in `order`. */
function scheduleOf(record: TrainingRecord, labels: readonly number[]) {
  const { settings, classNames, runs, updated = [] } = record;
  const { order = 'cyclic', firstPoint = 0 } = settings;
  const { visits = 0, updates = 0 } = runs[0] ?? {};
  if (visits === 0) refuse('untrained');
  // Many classes are trained in the cyclic order where the points of one problem were picked by hand.
  if (order !== 'cyclic' && !(classNames && order === 'manual')) {
    if (classNames || settings.algorithm === 'averaged') refuse('order');
    if (updates > Math.min(updated.length, MOST_LISTED_UPDATES)) refuse('order');
    if (updates === 0) refuse('untrained');
    const remark = `# scikit-learn does not have the order ${text(order)}, so these are the points of Novikoff's updates.`;
    return { epochs: 0, rest: '', lines: [remark, `order = ${numbers(updated.slice(0, updates))}`] };
  }
  if (classNames) return { epochs: epochsOfAll(record, labels), lines: [] };
  const rest = visits % labels.length;
  // SGDClassifier's mean of b goes wrong if one fit follows another, so all of the visits make one pass.
  if (settings.algorithm === 'averaged' && rest > 0 && visits > rest) {
    return { epochs: 1, lines: [`order = np.arange(${firstPoint}, ${firstPoint + visits}) % len(y)`] };
  }
  return {
    epochs: Math.floor(visits / labels.length),
    rest: rest > 0 ? `:${rest}` : undefined,
    lines: firstPoint > 0 ? [`order = np.roll(np.arange(len(y)), -${firstPoint})`] : [],
  };
}

/** `labels` are those of the training points. */
export function onlineOf(record: TrainingRecord, labels: readonly number[]): Estimator {
  const { algorithm, bias = true, firstPoint = 0, multiclass = 'one-vs-one' } = record.settings;
  if (record.runs.some(({ stop }) => stop === 'range')) refuse('diverged');
  const { name, keywords, unit } = ruleOf(record);
  const start = startOf(record);
  const byPair = record.classNames !== undefined && multiclass === 'one-vs-one';
  if (record.classNames && (start || firstPoint > 0)) refuse('startOfMany');
  if (byPair && algorithm === 'pegasos') refuse('pegasosByPair');
  const { epochs, rest, lines } = scheduleOf(record, labels);
  if (start && epochs === 0 && algorithm === 'averaged') refuse('averagedStart');

  const inUnits = (list: string) => `np.array(${list}, dtype=float)${unit === 1 ? '' : ` / ${number(unit)}`}`;
  const [w, b] = start ? [inUnits(`[${numbers(start.w)}]`), inUnits(numbers([start.b]))] : [];
  const fit = (learner: string, X: string) => {
    const points = (part = '') => {
      const rows = lines.length > 0 ? `[order${part && `[${part}]`}]` : part && `[${part}]`;
      return `${X}${rows}, y${rows}`;
    };
    const each = byPair ? '    each' : learner;
    return [
      ...lines,
      start && `w0, b0 = ${w}, ${b}`,
      epochs > 0 && `${learner}.fit(${points()}${start ? ', coef_init=w0, intercept_init=b0' : ''})`,
      epochs === 0 && start && `${learner}.coef_, ${learner}.intercept_ = w0, b0`,
      rest !== undefined && `${learner}.partial_fit(${points(rest)}, classes=[-1, 1])`,
      unit !== 1 && '# The weights are scaled afterwards, so that rounding cannot change which points cause an update.',
      unit !== 1 && byPair && `for each in ${learner}.estimators_:`,
      unit !== 1 && `${each}.coef_ *= ${number(unit)}\n${each}.intercept_ *= ${number(unit)}`,
    ].filter((line) => typeof line === 'string');
  };

  const liftsBias = bias && algorithm === 'passive-aggressive';
  const learner = call(name, {
    ...keywords,
    fit_intercept: bias && !liftsBias && undefined,
    shuffle: false,
    ...(epochs > 0 && { max_iter: epochs, tol: 'None' }),
  });
  return {
    call: byPair ? `OneVsOneClassifier(${learner})` : learner,
    before: liftsBias ? 'FunctionTransformer(add_dummy_feature)' : undefined,
    remarks: [
      ...(algorithm === 'passive-aggressive' ? ['"pa1" needs scikit-learn 1.8 or later.'] : []),
      ...(liftsBias ? ["Its steps leave b out of a point's length, so b is the weight of a first feature of 1."] : []),
      ...(byPair ? [TIED_VOTE] : []),
    ],
    fit: start || lines.length > 0 || rest !== undefined || unit !== 1 ? fit : undefined,
  };
}
