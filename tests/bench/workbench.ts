// Runs workers/workbench.cpp, which times the playground's C++ without a page.
import { execFileSync } from 'node:child_process';

/** The lists of numbers that it prints, by name. Times are by the clock, in milliseconds. */
export function measured<Name extends string>(...args: (string | number)[]): Record<Name, number[]> {
  const program = 'build/wasm/tests/bench/workbench_bench.cjs';
  const lines = execFileSync(process.execPath, [program, ...args.map(String)], { encoding: 'utf8' }).trim();
  const entries = lines.split('\n').map((line) => line.split(' '));
  return Object.fromEntries(entries.map(([name, ...values]) => [name, values.map(Number)])) as Record<Name, number[]>;
}
