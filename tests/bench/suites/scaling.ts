// Ten times the points should take about ten times the time and the memory.
import { contest, hardMargin, type Task } from '../contest';
import { twoSides } from '../data';
import { figure, median, megabytes, table } from '../report';

const WORK: { name: string; task: Task; gap: number }[] = [
  { name: 'hard margin, gap 0.001', task: hardMargin(0.001), gap: 0.001 },
  { name: 'perceptron, 20 epochs', task: { kind: 'perceptron', epochs: 20 }, gap: 0 },
];

export async function* scaling() {
  const rows = [];
  for (const { name, task, gap } of WORK) {
    const [small] = await contest(twoSides(100_000, 2, gap), task, []);
    const [large] = await contest(twoSides(1_000_000, 2, gap), task, []);
    const [short, long] = [median(small.milliseconds), median(large.milliseconds)];
    rows.push({
      work: name,
      'median ms': `${figure(short)} → ${figure(long)}`,
      'time ratio': figure(long / short),
      'peak MB': `${megabytes(small.bytes)} → ${megabytes(large.bytes)}`,
      'memory ratio': small.bytes && large.bytes ? figure(large.bytes / small.bytes) : '–',
    });
  }
  yield table('From 100,000 × 2 to 1,000,000 × 2', rows);
}
