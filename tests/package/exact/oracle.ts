// Margins without any rounding, by a method that the library does not use: Wolfe's nearest point of a polytope (1976).
import { abs, combine, dot, quotient, solveGram, sum, wholeRows } from './integers';

export interface Labelled {
  x: number[][];
  y: number[];
}

interface Vertex {
  at: bigint[];
  members: number[];
}

/** The point of a hull nearest the origin is `point / total`, the mean of `corral` under `weights`. */
interface Nearest {
  corral: Vertex[];
  weights: bigint[];
  total: bigint;
  point: bigint[];
}

/** Moves the weights towards the nearest point of the corral's affine hull, dropping vertices whose weight runs out. */
function settle(corral: Vertex[], weights: bigint[]): Nearest {
  const target = solveGram(corral.map(({ at }) => [...at, 1n]));
  if (!target) throw new Error('a corral is affinely independent');
  if (target.every((weight) => weight > 0n)) {
    const rows = corral.map(({ at }) => at);
    return { corral, weights: target, total: sum(target), point: combine(target, rows) };
  }
  const falling = [...target.keys()].filter((i) => target[i] < 0n);
  const k = falling.reduce((a, b) => (weights[b] * -target[a] < weights[a] * -target[b] ? b : a), falling[0]);
  const moved = k === undefined ? target : target.map((weight, i) => weight * weights[k] - weights[i] * target[k]);
  const stays = (_: unknown, i: number) => moved[i] > 0n || (weights[i] === 0n && target[i] > 0n);
  return settle(corral.filter(stays), moved.filter(stays));
}

/** The hull is that of the sums of one row from each group. It ends only on the exact condition of optimality. */
function nearest(rows: bigint[][], groups: number[][]): Nearest {
  const lowest = (direction: bigint[]): Vertex => {
    const scores = rows.map((row) => dot(row, direction));
    const members = groups.map((group) => group.reduce((a, b) => (scores[b] < scores[a] ? b : a)));
    return { members, at: rows[0].map((_, j) => sum(members.map((i) => rows[i][j]))) };
  };
  for (let now = settle([lowest(rows[0])], [1n]); ; ) {
    const next = lowest(now.point);
    if (dot(next.at, now.point) * now.total >= dot(now.point, now.point)) return now;
    now = settle([...now.corral, next], [...now.weights, 0n]);
  }
}

const signed = (rows: bigint[][], y: number[]) => rows.map((row, i) => row.map((value) => value * BigInt(y[i])));

/** How much of the margin is lost if each coordinate moves by a share 2⁻⁵³ of itself, as rounding may move it. */
function fragility({ corral, weights, point }: Nearest, rows: bigint[][]): number {
  const size = point.map(abs);
  const moves = corral.map(({ members }) => sum(members.map((i) => dot(rows[i].map(abs), size))));
  return quotient(dot(weights, moves), dot(point, point) << 53n);
}

/** The hard-margin SVM; undefined if the hulls meet. α is given where it is unique. */
export function exactSvm({ x, y }: Labelled) {
  const { rows: points, unit } = wholeRows(x);
  const rows = signed(points, y);
  const classes = [1, -1].map((label) => [...y.keys()].filter((i) => y[i] === label));
  const found = nearest(rows, classes);
  const { corral, weights, total, point } = found;
  const square = dot(point, point);
  if (square === 0n) return undefined;

  // With d the shortest segment between the hulls, w = 2d/‖d‖² and α = 2·weight/‖d‖².
  const scores = rows.map((row) => dot(row, point));
  const [positive, negative] = corral[0].members.map((i) => scores[i]);
  const onMargin = [...y.keys()].filter((i) => scores[i] === (y[i] > 0 ? positive : negative));
  const weightOf = (i: number) => sum(weights.filter((_, k) => corral[k].members.includes(i)));
  const unique = onMargin.length <= x[0].length + 1 && solveGram(onMargin.map((i) => [...points[i], 1n]));
  return {
    w: point.map((value) => quotient(2n * value * total * unit, square)),
    b: quotient((negative - positive) * total, square),
    margin: quotient(square, (2n * total * unit) ** 2n, 0.5),
    alpha: unique ? y.map((_, i) => quotient(2n * weightOf(i) * total * unit * unit, square)) : undefined,
    fragility: fragility(found, rows),
  };
}

/** Novikoff's R, γ and (R/γ)²; undefined if nothing separates. */
export function exactBound({ x, y }: Labelled, bias: boolean) {
  const { rows: points, unit } = wholeRows(bias ? x.map((row) => [...row, 1]) : x);
  const rows = signed(points, y);
  const found = nearest(rows, [[...y.keys()]]);
  const square = dot(found.point, found.point);
  if (square === 0n) return undefined;
  const radiusSquared = rows.map((row) => dot(row, row)).sort((a, b) => (a > b ? -1 : 1))[0];
  return {
    radius: quotient(radiusSquared, unit * unit, 0.5),
    gamma: quotient(square, (found.total * unit) ** 2n, 0.5),
    bound: quotient(radiusSquared * found.total ** 2n, square),
    separator: found.point.map((value) => (value < 0n ? -1 : 1) * quotient(value * value, square, 0.5)),
    fragility: fragility(found, rows),
  };
}
