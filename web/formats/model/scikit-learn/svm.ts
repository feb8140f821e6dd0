// The support vector machines, as SVC and LinearSVC.
import type { Plane } from '../../../shared/types';
import { call, list, number, text } from './python';
import { refuse } from './refusals';
import type { Estimator, TrainingRecord } from './types';

export const TIED_VOTE = 'A tied vote goes to the larger scores here, and to the earlier class in Novikoff.';

export const planesOf = ({ model }: TrainingRecord): Plane[] =>
  ('models' in model ? model.models : [model]).flatMap((each) =>
    'w' in each && each.w ? { w: each.w, b: each.b } : [],
  );

const powerOfTenAbove = (values: number[]) => 10 ** Math.ceil(Math.log10(Math.max(1, ...values)));

function classWeightsOf({ settings: { classWeights = 'equal' }, classNames, classes, y }: TrainingRecord) {
  if (typeof classWeights === 'string') return classWeights === 'balanced' ? text(classWeights) : undefined;
  const { negative = '-1', positive = '1' } = classes ?? {};
  const labels = new Map(
    classNames?.map((name, c) => [name, c]) ?? [
      [negative, -1],
      [positive, 1],
    ],
  );
  const present = new Set(Array.from(y));
  const entries = Object.entries(classWeights).flatMap(([name, weight]) => {
    const label = labels.get(name) ?? Number(name);
    return present.has(label) && weight !== 1 ? `${label}: ${number(weight)}` : [];
  });
  return entries.length > 0 ? list(entries, '{}') : undefined;
}

/** LinearSVC alone can do without a bias, and alone has the squared hinge. */
function linearSvc(record: TrainingRecord, C: number, squared: boolean, weights?: string): Estimator {
  const { bias = true } = record.settings;
  const planes = planesOf(record);
  const isHard = C === Number.POSITIVE_INFINITY;
  return {
    call: call('LinearSVC', {
      // A hard margin's α sum to ‖w‖².
      C: isHard ? 100 * powerOfTenAbove(planes.map(({ w }) => Math.hypot(...w) ** 2)) : C,
      loss: text(squared ? 'squared_hinge' : 'hinge'),
      class_weight: weights,
      fit_intercept: bias && undefined,
      intercept_scaling: bias ? 1000 * powerOfTenAbove(planes.map(({ b }) => Math.abs(b))) : undefined,
      dual: !bias,
      tol: bias ? 1e-14 : 1e-10,
      max_iter: '10**7',
    }),
    remarks: [
      ...(isHard ? ['No multiplier reaches this C, so the margin is hard.'] : []),
      ...(bias
        ? ['LinearSVC penalises b/intercept_scaling like a weight. A large scaling leaves b all but free.']
        : []),
    ],
  };
}

export function svmOf(record: TrainingRecord): Estimator {
  const { settings, runs, classNames } = record;
  const { algorithm, bias = true, multiclass = 'one-vs-one' } = settings;
  const { type = 'linear', gamma = 1, degree = 2, coef0 = 1 } = (algorithm === 'smo' && settings.kernel) || {};
  const C = algorithm === 'svm' ? Number.POSITIVE_INFINITY : Number(settings.C ?? 1);
  const squared = Number.isFinite(C) && settings.loss === 'squared-hinge';
  const weights = Number.isFinite(C) ? classWeightsOf(record) : undefined;
  const isSvc = bias && !squared;
  if (classNames && weights && !(isSvc && multiclass === 'one-vs-one')) refuse('weightsByProblem');
  if (runs.some(({ stop }) => stop !== 'converged')) refuse('unfinished');

  if (!isSvc) {
    const { call: linear, remarks = [] } = linearSvc(record, C, squared, weights);
    if (!classNames || multiclass === 'one-vs-rest') return { call: linear, remarks };
    return { call: `OneVsOneClassifier(${linear})`, remarks: [...remarks, TIED_VOTE] };
  }
  const svc = call('SVC', {
    kernel: text(type === 'polynomial' ? 'poly' : type),
    gamma: type === 'linear' ? undefined : gamma === 'scale' ? text(gamma) : gamma,
    ...(type === 'polynomial' && { degree, coef0 }),
    C,
    class_weight: weights,
    tol: (algorithm === 'smo' && settings.tolerance) || 1e-6,
  });
  return { call: classNames && multiclass === 'one-vs-rest' ? `OneVsRestClassifier(${svc})` : svc };
}
