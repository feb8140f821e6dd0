// A perceptron's run of about 10 million updates, taken to its end and then sought at random.
import { figure, median, megabytes, shape, table, whole } from '../report';
import { measured } from '../workbench';

export function* timeline() {
  const rows = [2, 100_000].map((points) => {
    const { updates, run, bytes, seeks } = measured<'updates' | 'run' | 'bytes' | 'seeks'>('timeline', points);
    return {
      points: shape(points, 2),
      updates: whole(median(updates)),
      'run ms': figure(median(run)),
      'checkpoints, peak MB': megabytes(median(bytes)),
      'median seek ms': figure(median(seeks)),
      'longest seek ms': figure(Math.max(...seeks)),
    };
  });
  yield table('The timeline of a long run', rows);
}
