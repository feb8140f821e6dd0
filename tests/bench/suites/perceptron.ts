// The cyclic perceptron from zero, on data with no gap, which it does not finish within these epochs.
import { contest, costs } from '../contest';
import { marginsOf, twoSides } from '../data';
import { pocketAndDual } from '../pocket-and-dual';
import { figure, median, shape, table, whole } from '../report';

const CASES = [
  { points: 100_000, features: 2, epochs: 100 },
  { points: 10_000, features: 50, epochs: 100 },
  { points: 10_000, features: 784, epochs: 100 },
];

export async function* perceptron() {
  for (const { points, features, epochs } of CASES) {
    const data = twoSides(points, features, 0);
    const outcomes = await contest(data, { kind: 'perceptron', epochs }, ['scikit-learn', 'JavaScript']);
    const rows = outcomes.map((outcome) => {
      const { w = [], b = 0, visits = 0 } = outcome.answer;
      if (visits !== points * epochs) throw new Error(`${outcome.solver} stopped early, so times cannot be compared.`);
      return {
        ...costs(outcome, outcomes[0]),
        'million visits/s': figure(visits / median(outcome.milliseconds) / 1000),
        'errors left': whole(marginsOf(data, w, b).filter((margin) => margin <= 0).length),
      };
    });
    yield table(`Perceptron, ${shape(points, features)}, ${epochs} epochs`, rows);
  }
  yield await pocketAndDual();
}
