// A Python program that trains the same model in scikit-learn.
import { LEARNERS } from '../../../shared/tables';
import { numpyColumns } from './formulas';
import { onlineOf } from './online';
import { pointLines } from './points';
import { list, numbers } from './python';
import { checkLearner, refuse } from './refusals';
import { planesOf, svmOf } from './svm';
import type { Estimator, TrainingRecord } from './types';

export { dataFileLines, needsDataFile } from './points';
export { checkLearner, MOST_LISTED_UPDATES, needsMoreSteps } from './refusals';
export type { TrainingRecord };

const MODULES = {
  impute: ['SimpleImputer'],
  linear_model: ['Perceptron', 'SGDClassifier'],
  multiclass: ['OneVsOneClassifier', 'OneVsRestClassifier'],
  pipeline: ['make_pipeline'],
  preprocessing: ['FunctionTransformer', 'MinMaxScaler', 'StandardScaler', 'add_dummy_feature'],
  svm: ['SVC', 'LinearSVC'],
};
const SCALERS = { none: undefined, standard: 'StandardScaler()', range: 'MinMaxScaler((-1, 1))' };
const MOST_SHOWN_WEIGHTS = 6;

function importsFor(code: string): string[] {
  return Object.entries(MODULES).flatMap(([module, names]) => {
    const used = names.filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    return used.length > 0 ? `from sklearn.${module} import ${used.join(', ')}` : [];
  });
}

const isOnline = ({ settings: { algorithm = 'perceptron' } }: TrainingRecord) =>
  LEARNERS.some(({ id, online }) => id === algorithm && online);

/** On whole numbers many scores are exactly 0, and a scaler that rounded in its own way would change the run. */
function scalerOf(record: TrainingRecord): string | undefined {
  const { x, settings, model } = record;
  const { scaling } = model;
  if (!scaling || scaling.shift.length > MOST_SHOWN_WEIGHTS || !isOnline(record) || !x.every(Number.isInteger)) {
    return SCALERS[settings.scale ?? 'none'];
  }
  return `FunctionTransformer(lambda X: (X - ${numbers(scaling.shift)}) / ${numbers(scaling.scale)})`;
}

/** They leave in `model` what takes points as they were read. `learner` names its last step. */
function trainingLines(record: TrainingRecord, { call, before, remarks = [], fit }: Estimator) {
  const { missing, settings } = record;
  const steps = [
    missing?.length ? 'SimpleImputer(keep_empty_features=True)' : undefined,
    settings.featureMap?.trim() ? 'FunctionTransformer(phi)' : undefined,
    scalerOf(record),
    before,
  ].filter((step) => step !== undefined);
  const comments = remarks.map((remark) => `# ${remark}`);
  if (steps.length === 0) {
    return {
      learner: 'model',
      lines: [...comments, `model = ${call}`, ...(fit?.('model', 'X') ?? ['model.fit(X, y)'])],
    };
  }
  const lines = fit
    ? [
        `prepare = make_pipeline${list(steps, '()')}`,
        'Z = prepare.fit_transform(X)',
        ...fit('learner', 'Z'),
        'model = make_pipeline(prepare, learner)',
      ]
    : [`model = make_pipeline${list([...steps, 'learner'], '()')}`, 'model.fit(X, y)'];
  return { learner: 'learner', lines: [...comments, `learner = ${call}`, ...lines] };
}

function resultLines(record: TrainingRecord, learner: string): string[] {
  const [plane] = record.classNames ? [] : planesOf(record);
  const shown = (value: number) => Number(value.toPrecision(6));
  const lines = ['print("Training accuracy:", model.score(X, y))'];
  if (record.heldOut?.length) lines.push('print("Test accuracy:", model.score(X_test, y_test))');
  if (!plane || plane.w.length > MOST_SHOWN_WEIGHTS) return lines;
  return [
    `# Novikoff has w = (${plane.w.map(shown).join(', ')}) and b = ${shown(plane.b)}.`,
    `print(${learner}.coef_, ${learner}.intercept_)`,
    ...lines,
  ];
}

/**
 * Throws, with the reason, where scikit-learn has nothing that gives this model. If the points `needsDataFile`, the
 * program reads the `dataFileLines` from `dataFile`.
 */
export function scikitLearnProgram(record: TrainingRecord, dataFile: string): string {
  checkLearner(record.settings);
  const heldOut = new Set(record.heldOut);
  const labels = Array.from(record.y).filter((_, i) => !heldOut.has(i));
  if (labels.every((label) => label === labels[0])) refuse('oneClass');
  const { learner, lines } = trainingLines(record, isOnline(record) ? onlineOf(record, labels) : svmOf(record));
  const columns = numpyColumns(record.settings.featureMap ?? '');
  const paragraphs = [
    ['import numpy as np', ...importsFor(lines.join('\n'))],
    pointLines(record, dataFile),
    columns.length > 0 ? ['def phi(X):', `    return np.column_stack(${list(columns)})`] : [],
    lines,
    resultLines(record, learner),
  ];
  return `${paragraphs.flatMap((each) => (each.length > 0 ? each.join('\n') : [])).join('\n\n')}\n`;
}
