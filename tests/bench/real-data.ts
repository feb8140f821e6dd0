// Seeded data in the shapes of real files, and real data that need not be fetched.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { readData } from 'novikoff';
import { PYTHON } from './contest';
import { type Data, dot, pointOf, randomSource } from './data';

/** `draw` fills a point, and gives its class. */
function drawn(points: number, features: number, draw: (x: Float64Array) => number): Data {
  const data = { x: new Float64Array(points * features), y: new Float64Array(points), features };
  for (let i = 0; i < points; i++) data.y[i] = draw(pointOf(data, i));
  return data;
}

/** Each feature to [−1, 1], as `svm-scale` does. */
export function scaled(data: Data): Data {
  const ranges = Array.from({ length: data.features }, (_, j) => {
    const values = data.y.map((_, i) => data.x[i * data.features + j] as number);
    return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))] as const;
  });
  const x = data.x.map((value, k) => {
    const [low, high] = ranges[k % data.features] as [number, number];
    return high > low ? (2 * (value - low)) / (high - low) - 1 : 0;
  });
  return { ...data, x };
}

/** Each class is some round normal clusters, whose centres are uniform in [−1, 1]ⁿ. Two classes are −1 and 1. */
export function clusters(points: number, features: number, classes: number, each: number, spread: number): Data {
  const { uniform, normal, below } = randomSource();
  const centres = Array.from({ length: classes * each }, () => Float64Array.from({ length: features }, uniform));
  return drawn(points, features, (x) => {
    const cluster = below(centres.length);
    x.set((centres[cluster] as Float64Array).map((centre) => centre + spread * normal()));
    return classes === 2 ? 2 * (cluster % 2) - 1 : cluster % classes;
  });
}

/** Fourteen questions, each with one answer marked by a 1. The label follows a logistic model, with 24% positive. */
export function census(): Data {
  const { uniform, normal } = randomSource();
  const answers = [5, 8, 5, 16, 5, 7, 14, 6, 5, 2, 2, 2, 5, 40];
  const w = Float64Array.from({ length: 122 }, normal);
  const data = drawn(8000, w.length, (x) => {
    let first = 0;
    for (const count of answers) {
      x[first + Math.floor((count + 1) ** (uniform() ** 2)) - 1] = 1;
      first += count;
    }
    return dot(w, x) + 2 * Math.atanh(uniform());
  });
  const threshold = data.y.toSorted()[Math.floor(0.76 * data.y.length)] as number;
  return { ...data, y: data.y.map((score) => (score > threshold ? 1 : -1)) };
}

/** Texts of 40 to 300 words, whose frequencies follow Zipf's law. One word in twenty leans towards the text's class. */
export function wordCounts(): Data {
  const { uniform, below } = randomSource();
  return drawn(4000, 1899, (x) => {
    const label = below(3) === 0 ? 1 : -1;
    for (let words = 40 + below(260); words > 0; words--) {
      const rank = Math.floor(10 * (x.length / 10) ** Math.abs(uniform())) - 10;
      const word = below(20) === 0 ? 4 * Math.floor(rank / 4) + label + 1 : rank;
      x[word] = (x[word] as number) + 1;
    }
    return label;
  });
}

/** A data set that comes with scikit-learn. Two classes are −1 and 1. */
export function shipped(name: 'breast_cancer' | 'digits'): Data {
  const script = `from sklearn.datasets import load_${name} as f; d = f(); print([d.data.tolist(), d.target.tolist()])`;
  const [x, y]: [number[][], number[]] = JSON.parse(
    execFileSync(PYTHON, ['-c', script], { encoding: 'utf8', maxBuffer: 2 ** 26 }),
  );
  const labels = Float64Array.from(y, (label) => (name === 'digits' ? label : 2 * label - 1));
  return { x: Float64Array.from(x.flat()), y: labels, features: x[0]?.length ?? 0 };
}

/** The file that the variable SVMGUIDE1 names, or else clusters of its shape and about its ranges. It is unscaled. */
export function guide(): { name: string; data: Data } {
  const file = process.env.SVMGUIDE1;
  if (file) {
    const { x, y, features } = readData(readFileSync(file));
    return { name: 'svmguide1', data: { x: Float64Array.from(x), y: Float64Array.from(y), features } };
  }
  const data = clusters(3089, 4, 2, 3, 0.25);
  const x = data.x.map((value, k) => ([70, 150, 0.3, 45][k % 4] as number) * (value + 1));
  return { name: 'like svmguide1', data: { ...data, x } };
}
