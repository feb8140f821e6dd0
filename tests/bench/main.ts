// `npm run bench -- NAME…` runs the suites named, or all of them, and prints Markdown.
import { cpus, loadavg } from 'node:os';
import type { Suite } from './report';
import { conditioning } from './suites/conditioning';
import { drag } from './suites/drag';
import { exact } from './suites/exact';
import { importing } from './suites/import';
import { kernel } from './suites/kernel';
import { linear } from './suites/linear';
import { margin } from './suites/margin';
import { orders } from './suites/orders';
import { page } from './suites/page';
import { perceptron } from './suites/perceptron';
import { scaling } from './suites/scaling';
import { slices } from './suites/slices';
import { timeline } from './suites/timeline';
import { trials } from './suites/trials';
import { tuning } from './suites/tuning';

const SUITES: Record<string, Suite> = {
  margin,
  conditioning,
  kernel,
  linear,
  tuning,
  perceptron,
  scaling,
  drag,
  timeline,
  slices,
  orders,
  trials,
  exact,
  page,
  import: importing,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite '${unknown}'. Name any of: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(1);
}

const load = loadavg()[0]?.toFixed(1);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}, load average ${load}.`);
for (const name of names) {
  for await (const table of SUITES[name]?.() ?? []) console.log(`\n${table}`);
}
