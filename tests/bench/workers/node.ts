// Times one solver that runs in Node: see `Job` and `Opening`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import type { Novikoff } from '../../../web/library/api';
import type { Answer, Job, Opening, Task } from '../contest';
import { type Data, pointOf } from '../data';

/** The outer call is timed. The function that it returns reads the answer, and is not. */
type Call = () => () => Answer;

async function novikoff(data: Data, { task, tolerance }: Job): Promise<Call> {
  const nk: Novikoff = await (await import(new URL('../../../dist/index.js', import.meta.url).href)).load();
  /** `members` are the points of the result's own problem. */
  const dual = (found: { alpha?: number[]; supportVectors?: number[] }, members = [...data.y.keys()], positive = 1) => {
    const { alpha = [], supportVectors = [] } = found;
    const support = supportVectors.map((i) => members[i] as number);
    const signOf = (s: number) => (data.y[support[s] as number] === positive ? 1 : -1);
    return { support, coefficients: supportVectors.map((i, s) => (alpha[i] as number) * signOf(s)) };
  };
  const manyClasses = data.y.some((label) => label > 1);
  return () => {
    if (task.kind === 'perceptron') {
      const { w, b, visits } = nk.perceptron(data, { maxEpochs: task.epochs });
      return () => ({ w, b, visits });
    }
    if (task.kind === 'soft-margin') {
      const found = nk.softMargin(data, { C: task.C });
      return () => ({ w: found.w, b: found.b, duals: [dual(found)] });
    }
    if (task.kind === 'smo') {
      const { C, gamma } = task;
      const settings = { C, tolerance, kernel: gamma ? ({ type: 'rbf', gamma } as const) : undefined };
      if (!manyClasses) {
        const found = nk.smo(data, settings);
        return () => ({ duals: [dual(found)] });
      }
      const found = nk.train(data, { algorithm: 'smo', ...settings });
      const models = 'models' in found ? found.models : [];
      const membersOf = (...pair: unknown[]) => [...data.y.keys()].filter((i) => pair.includes(data.y[i]));
      return () => ({
        duals: models.map((each) => dual(each, membersOf(each.negative, each.positive), each.positive)),
      });
    }
    const found = nk.maxMargin(data);
    if (!found.separable) throw new Error('The data is not separable.');
    return () => ({ w: found.w, b: found.b, duals: [dual(found)] });
  };
}

async function libsvmJs(data: Data, task: Extract<Task, { C: number }>, tolerance: number): Promise<Call> {
  Reflect.deleteProperty(globalThis, 'fetch'); // or it would try to fetch its own file
  const Svm = await createRequire(import.meta.url)('libsvm-js/wasm');
  const rows = Array.from(data.y, (_, i) => Array.from(pointOf(data, i)));
  const labels = Array.from(data.y);
  const svm = new Svm({ kernel: '0', cost: task.C, tolerance, cacheSize: 200, quiet: true });
  return () => {
    svm.train(rows, labels);
    return () => {
      const [head = '', vectors = '']: string[] = svm.serializeModel().split('\nSV\n');
      const coefficients = vectors.trim().split('\n').map(Number.parseFloat);
      return { b: -Number(/^rho (.*)/m.exec(head)?.[1]), duals: [{ support: svm.getSVIndices(), coefficients }] };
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
const data = { x: values.subarray(0, -points), y: values.subarray(-points), features: job.features };

function timed(call: Call) {
  const start = process.cpuUsage();
  const read = call();
  const { user, system } = process.cpuUsage(start);
  return { read, milliseconds: (user + system) / 1000 };
}

/** Our first call also compiles the WebAssembly, so the memory is that of a second, in a new instance. */
async function opening(call: Call): Promise<Opening> {
  const cold = job.solver === 'Novikoff' ? timed(await prepared(data, job)) : undefined;
  if (existsSync('/proc/self/clear_refs')) writeFileSync('/proc/self/clear_refs', '5'); // resets the peak
  const before = memory('VmRSS');
  const { read, milliseconds } = timed(call);
  const bytes = memory('VmHWM') - before;
  return { first: cold?.milliseconds ?? milliseconds, bytes, answer: (cold?.read ?? read)() };
}

const call = await prepared(data, job);
console.log(JSON.stringify(await opening(call)));
for await (const line of createInterface({ input: process.stdin })) {
  const times: number[] = [];
  while (times.reduce((a, b) => a + b, 0) < Number(line)) times.push(timed(call).milliseconds);
  console.log(JSON.stringify(times));
}
