// Times one solver that runs in Node: see `Job` and `Outcome`.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Novikoff } from '../../../web/library/api';
import type { Answer, Job, Outcome, Task } from '../contest';
import { type Data, pointOf } from '../data';

/** The outer call is timed. The function that it returns reads the answer, and is not. */
type Call = () => () => Answer;

async function novikoff(data: Data, { task, tolerance }: Job): Promise<Call> {
  const nk: Novikoff = await (await import(new URL('../../../dist/index.js', import.meta.url).href)).load();
  const dual = ({ alpha, supportVectors: support }: { alpha: number[]; supportVectors: number[] }) => ({
    support,
    coefficients: support.map((i) => (alpha[i] ?? 0) * (data.y[i] ?? 0)),
  });
  return () => {
    if (task.kind === 'perceptron') {
      const { w, b, visits } = nk.perceptron(data, { maxEpochs: task.epochs });
      return () => ({ w, b, visits });
    }
    if (task.kind === 'rbf') {
      const found = nk.smo(data, { C: task.C, kernel: { type: 'rbf', gamma: task.gamma }, tolerance });
      return () => ({ b: found.b, ...dual(found) });
    }
    const found = nk.maxMargin(data);
    if (!found.separable) throw new Error('The data is not separable.');
    return () => ({ w: found.w, b: found.b, ...dual(found) });
  };
}

async function libsvmJs(data: Data, task: Extract<Task, { C: number }>, tolerance: number): Promise<Call> {
  const Svm = await createRequire(import.meta.url)('libsvm-js/wasm');
  const rows = Array.from(data.y, (_, i) => Array.from(pointOf(data, i)));
  const labels = Array.from(data.y);
  const kernel = task.kind === 'rbf' ? { kernel: '2', gamma: task.gamma } : { kernel: '0' };
  const svm = new Svm({ ...kernel, cost: task.C, tolerance, cacheSize: 200, quiet: true });
  return () => {
    svm.train(rows, labels);
    return () => {
      const [head = '', vectors = '']: string[] = svm.serializeModel().split('\nSV\n');
      const coefficients = vectors.trim().split('\n').map(Number.parseFloat);
      return { b: -Number(/^rho (.*)/m.exec(head)?.[1]), support: svm.getSVIndices(), coefficients };
    };
  };
}

function plainPerceptron({ x, y, features }: Data, epochs: number): Answer {
  const w = new Float64Array(features);
  let b = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (let i = 0, row = 0; i < y.length; i++, row += features) {
      const label = y[i] as number;
      let score = 0;
      for (let j = 0; j < features; j++) score += (w[j] as number) * (x[row + j] as number);
      if (label * (score + b) > 0) continue;
      for (let j = 0; j < features; j++) w[j] = (w[j] as number) + label * (x[row + j] as number);
      b += label;
    }
  }
  return { w: Array.from(w), b, visits: epochs * y.length };
}

async function prepared(data: Data, job: Job): Promise<Call> {
  const { solver, task } = job;
  if (solver === 'Novikoff') return novikoff(data, job);
  if (task.kind !== 'perceptron') return libsvmJs(data, task, job.tolerance);
  return () => {
    const answer = plainPerceptron(data, task.epochs);
    return () => answer;
  };
}

function memory(field: 'VmRSS' | 'VmHWM'): number {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  return 1024 * Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]);
}

const job: Job = JSON.parse(process.argv[2] ?? '');
const file = readFileSync(job.file);
const values = new Float64Array(file.buffer, file.byteOffset, file.length / 8);
const points = values.length / (job.features + 1);
const call = await prepared(
  { x: values.subarray(0, -points), y: values.subarray(-points), features: job.features },
  job,
);

const milliseconds: number[] = [];
function timed() {
  const start = process.cpuUsage();
  const read = call();
  const { user, system } = process.cpuUsage(start);
  milliseconds.push((user + system) / 1000);
  return read;
}

const before = memory('VmRSS');
let read = timed();
const bytes = memory('VmHWM') - before;
while (milliseconds.reduce((a, b) => a + b) < job.milliseconds) read = timed();
console.log(JSON.stringify({ solver: job.solver, milliseconds, bytes, answer: read() } satisfies Outcome));
