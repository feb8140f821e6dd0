// The search of LIBSVM's guide, 110 cells × 5 folds, by the clock and from the command line.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pointOf } from '../data';
import { guide, scaled } from '../real-data';
import { figure, median, table, verdict } from '../report';

const ROUNDS = 3;
const powers = (least: number, count: number) => Array.from({ length: count }, (_, k) => 2 ** (least + 2 * k));
const CELLS = powers(-5, 11).flatMap((C) => powers(-15, 10).map((gamma) => ['-c', `${C}`, '-g', `${gamma}`]));

function timed(program: string, args: string[]) {
  const start = performance.now();
  const output = execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26, stdio: 'pipe' });
  return { seconds: (performance.now() - start) / 1000, output };
}

export function* tuning() {
  const { name, data: raw } = guide();
  const data = scaled(raw);
  const folder = mkdtempSync(join(tmpdir(), 'novikoff-bench-'));
  const file = join(folder, 'points.libsvm');
  const line = (y: number, i: number) => [y, ...Array.from(pointOf(data, i), (x, j) => `${j + 1}:${x}`)].join(' ');
  writeFileSync(file, Array.from(data.y, line).join('\n'));

  // The loop is long, so it runs once, a third of it between each two rounds of ours.
  const loop = { seconds: 0, accuracy: 0 };
  const ours = [1, 2].map((workers) => ({ workers, seconds: [] as number[], accuracy: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of CELLS.filter((_, k) => k % ROUNDS === round)) {
      const { seconds, output } = timed(`${process.env.PEERS}/bin/svm-train`, ['-q', '-v', '5', ...cell, file]);
      loop.seconds += seconds;
      loop.accuracy = Math.max(loop.accuracy, Number(/([\d.]+)%/.exec(output)?.[1]));
    }
    for (const own of ours) {
      const { seconds, output } = timed(process.execPath, [
        'dist/cli.js',
        'tune',
        file,
        '--json',
        '--jobs',
        `${own.workers}`,
      ]);
      own.seconds.push(seconds);
      own.accuracy = 100 * JSON.parse(output).best.accuracy;
    }
  }
  rmSync(folder, { recursive: true });

  const rows = ours.map(({ workers, seconds, accuracy }, k) => {
    const before = ours[k - 1]?.seconds ?? seconds.map(() => loop.seconds);
    const goal = k === 0 ? 5 : 1.7;
    return {
      search: `novikoff tune --jobs ${workers}`,
      seconds: figure(median(seconds)),
      '× the row above': figure(median(before) / median(seconds)),
      'best accuracy': `${accuracy.toFixed(2)}%`,
      goal: `${goal}×: ${verdict(seconds.every((own, round) => (before[round] as number) / own >= goal))}`,
    };
  });
  const first = { search: 'a loop of svm-train -v 5', seconds: figure(loop.seconds), '× the row above': '' };
  yield table(`Tuning, ${name}`, [{ ...first, 'best accuracy': `${loop.accuracy.toFixed(2)}%`, goal: '' }, ...rows]);
}
