// What is worked out from the points alone.
import { unwrap } from '../shared/answer';
import { type FlatData, flatPoints, plain } from '../shared/arguments';
import type { Solvers } from '../shared/solvers';
import type { ClassLabel, Part } from '../shared/types';
import { classified } from './classes';

interface Labels {
  y: ArrayLike<ClassLabel>;
  classNames?: readonly ClassLabel[];
  classes?: Part['classes'];
}

type Coordinates = Pick<FlatData, 'x' | 'features' | 'unseen'> & { missing?: ArrayLike<number> };

/** These points, as data in their own right. */
export function partOf(points: Coordinates, { y, classNames, classes }: Labels, indices: number[]): Part<ClassLabel> {
  const { x, features, missing, unseen } = points;
  const rows = new Map(missing && indices.map((i, row) => [i, row]));
  const moved = (place: number) => {
    const row = rows.get(Math.floor(place / features));
    return row === undefined ? [] : row * features + (place % features);
  };
  return {
    x: indices.map((i) => Array.from(x.subarray(i * features, (i + 1) * features))),
    features,
    y: indices.map((i) => y[i] ?? 0),
    indices,
    ...(classNames && { classNames: Array.from(classNames) }),
    ...(classes && { classes }),
    ...(missing && { missing: Array.from(missing).flatMap(moved) }),
    ...(unseen && { unseen: indices.map((i) => unseen[i] ?? 0) }),
  };
}

export const pointMethods = (solvers: () => Solvers) => ({
  split(data: unknown, options: unknown) {
    const { flat } = classified(solvers(), data);
    const { train, test } = unwrap<Record<'train' | 'test', number[]>>(solvers().split(flat, plain(options)));
    return { train: partOf(flat, data as Labels, train), test: partOf(flat, data as Labels, test) };
  },
  gram: (points: unknown, options: unknown) => unwrap(solvers().gram(flatPoints(solvers(), points), plain(options))),
});
