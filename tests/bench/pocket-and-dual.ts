// The two perceptrons whose steps, in the textbook, go through every point.
import { load } from 'novikoff';
import { marginsOf, noisySides, twoSides } from './data';
import { figure, median, shape, table, whole } from './report';
import { timed } from './timed';

const [POINTS, FEATURES] = [10_000, 50];

export async function pocketAndDual(): Promise<string> {
  const nk = await load();
  const cases = [
    { name: 'separable, gap 0.01', data: twoSides(POINTS, FEATURES, 0.01), maxEpochs: 100 },
    { name: '5% of labels flipped', data: noisySides(POINTS, FEATURES), maxEpochs: 10 },
  ];
  const rows = cases.flatMap(({ name, data, maxEpochs }) =>
    (['perceptron', 'pocket', 'dualPerceptron'] as const).map((method) => {
      const { result, milliseconds } = timed(() => nk[method](data, { maxEpochs }), 9);
      return {
        data: name,
        method,
        epochs: whole(result.epochs),
        updates: whole(result.updates),
        'median ms': figure(median(milliseconds)),
        'errors left': whole(marginsOf(data, result.w ?? [], result.b).filter((margin) => margin <= 0).length),
      };
    }),
  );
  return table(`The pocket and the dual form, ${shape(POINTS, FEATURES)}`, rows);
}
