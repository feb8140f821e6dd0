// Scenes with a few fields changed: to junk, which should be refused, or to odd values of the right kind, which go deep.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';

type Node = Record<string, unknown>;
type Change = (scene: Node) => void;

const FROZEN = readFileSync('tests/data/scenes/version-1.json', 'utf8');
const MANY_CLASSES = readFileSync('tests/data/scenes/version-5.json', 'utf8');
const EXPERIMENTS = readFileSync('tests/data/scenes/version-6.json', 'utf8');
const NUMBERS = [-1, 0, 1, 2, 3, 7, 0.5, 0.9, 1e-9, 1e6, 2 ** 32, 2 ** 53, 1e100, -1e100, 1e-100, 1e300, 1e-300];
const CHOICES: Record<string, unknown[]> = {
  'settings.algorithm': [
    'perceptron',
    'dual',
    'pocket',
    'averaged',
    'svm',
    'smo',
    'adaline',
    'soft-svm',
    'voted',
    'margin-perceptron',
    'passive-aggressive',
    'pegasos',
    'multiclass-perceptron',
  ],
  'settings.threshold': [undefined, 0, 1e100],
  'settings.firstPoint': [undefined, undefined, 0, 1],
  'settings.scale': ['none', 'none', 'standard', 'range'],
  'settings.multiclass': ['one-vs-one', 'one-vs-rest'],
  'settings.classWeights': ['equal', 'balanced'],
  'settings.order': ['cyclic', 'first', 'shuffled', 'random', 'worst', 'manual'],
  'settings.start': ['zero', 'random'],
  'settings.bias': [true, false],
  'settings.C': ['Infinity', 1, 1e-100, 1e30],
  'settings.kernel.type': ['linear', 'polynomial', 'rbf'],
  'split.testShare': [0, 0, 0.5, 0.9],
  'view.axes.kind': ['features', 'principal', 'normal'],
  'view.tab': ['steps', 'support', 'alpha', 'gram', 'kkt', 'margins', 'predict', 'losses', 'threshold'],
  'view.laboratory': [undefined, 'proof', 'orders', 'rescale', 'repeat', 'step-curves', 'learning-curve'],
  'view.measure': [undefined, 'mistakes', 'supportVectors'],
  'view.layers': [[], ['shading', 'previous', 'radius', 'gamma', 'hulls', 'other', 'target']],
  position: ['end', 'end', { steps: 1 }, { visits: 5 }, { epochs: 2 }],
};

const evenly = <Value>(values: Value[]) => fc.noBias(fc.constantFrom(...values));
const place = fc.noBias(fc.nat(9999));
const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;
const fieldsOf = (node: unknown): [Node, string][] =>
  isNode(node) ? Object.keys(node).flatMap((key): [Node, string][] => [[node, key], ...fieldsOf(node[key])]) : [];

const choices = fc.tuple(
  ...Object.entries(CHOICES).map(([path, values]) =>
    evenly(values).map(
      (value): Change =>
        (scene) => {
          const keys = path.split('.');
          const parent = keys.slice(0, -1).reduce((node, key) => node[key] as Node, scene);
          parent[keys.at(-1) as string] = structuredClone(value);
        },
    ),
  ),
);

/** Whatever has one entry for each feature has to go when their number changes. */
function forgetFeatures(scene: Node): void {
  Object.assign(scene, { names: undefined, queries: undefined });
  Object.assign(scene.settings as Node, { start: 'zero' });
}

const points = fc.oneof(
  fc.constant<Change>(() => {}),
  fc.constant<Change>((scene) => Object.assign(scene.settings as Node, { order: 'manual', picks: [0, 1, 2] })),
  fc.constant<Change>((scene) => {
    forgetFeatures(scene);
    const { version, data, names, test, problem, validation } = JSON.parse(MANY_CLASSES);
    Object.assign(scene, { version, data, names, test, problem, validation });
  }),
  evenly(['data', 'orders']).map(
    (fresh): Change =>
      (scene) => {
        forgetFeatures(scene);
        const { version, recipe, pinned, experiments } = JSON.parse(EXPERIMENTS);
        experiments.repeat.fresh = fresh;
        Object.assign(scene, { data: undefined, version, recipe, pinned, experiments });
      },
  ),
  evenly(['li-hang-2-1', 'li-hang-exercise-2-1', 'iris-versicolor-virginica', 'moons']).map(
    (preset): Change =>
      (scene) => {
        forgetFeatures(scene);
        const recipe = { shape: 'moons', points: 8, margin: 1, offset: 0, noise: 0.5, seed: 1 };
        Object.assign(scene, { data: undefined, preset }, preset === 'moons' && { recipe });
      },
  ),
  fc
    .tuple(
      evenly([1, 2, 2, 3]),
      evenly([1, 1, 1e99, 1e-99, 1e-300]),
      fc.array(fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 4, maxLength: 4 }), { maxLength: 6 }),
    )
    .map(
      ([features, scale, rows]): Change =>
        (scene) => {
          forgetFeatures(scene);
          const x = rows.map((row) => row.slice(0, features).map((value) => value * scale));
          scene.data = { features, x, y: rows.map((row) => (row[3] > 0 ? 1 : -1)) };
        },
    ),
);

const replacing = (value: fc.Arbitrary<unknown>, fits: (old: unknown) => boolean) =>
  fc.tuple(place, value).map(
    ([where, added]): Change =>
      (scene) => {
        const fields = fieldsOf(scene).filter(([parent, key]) => fits(parent[key]));
        const [parent, key] = fields[where % fields.length] ?? [{}, ''];
        parent[key] = structuredClone(added);
      },
  );

const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), evenly([...NUMBERS, [], [1e300], [0, 0, 0], 'end', undefined]));
const damage = fc.oneof(
  replacing(junk, () => true),
  replacing(evenly(NUMBERS), (old) => typeof old === 'number'),
  replacing(fc.string({ unit: 'binary' }), (old) => typeof old === 'string'),
);

/** As JSON. */
export function mangledScenes(seed: number, count: number): string[] {
  return fc
    .sample(fc.tuple(choices, points, fc.array(damage, { maxLength: 2 })), { seed, numRuns: count })
    .map((changes) => {
      const scene = JSON.parse(FROZEN);
      for (const change of changes.flat()) change(scene);
      return JSON.stringify(scene);
    });
}
