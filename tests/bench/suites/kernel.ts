// SMO, on data of the shapes that people bring.
import { contest, fastest, lead, named, timeOf } from '../contest';
import { type Data, twoMoons } from '../data';
import { dualValue } from '../objectives';
import { census, clusters, guide, scaled, shipped, wordCounts } from '../real-data';
import { figure, megabytes, shape, table, verdict, whole } from '../report';

interface Case {
  name: string;
  data: Data;
  penalties: number[];
  gamma?: number;
}

function* rbfCases(): Generator<Case> {
  const { name, data } = guide();
  yield { name, data: scaled(data), penalties: [2, 2048], gamma: 2 };
  yield { name: 'two moons', data: twoMoons(10_000, 0.2), penalties: [1, 1000], gamma: 1 };
  yield { name: 'like speech', data: clusters(5404, 5, 2, 12, 0.4), penalties: [100], gamma: 1 };
  yield { name: 'like a census', data: census(), penalties: [1, 100], gamma: 1 / 122 };
  yield { name: 'like 26 letters', data: scaled(clusters(20_000, 16, 26, 6, 0.45)), penalties: [10], gamma: 1 };
  yield { name: 'like word counts', data: wordCounts(), penalties: [1], gamma: 1 / 1899 };
  const digits = shipped('digits');
  yield { name: 'ten digits', data: digits, penalties: [10], gamma: 0.001 };
  yield {
    name: 'odd digits',
    data: { ...digits, y: digits.y.map((y) => 2 * (y % 2) - 1) },
    penalties: [10],
    gamma: 0.001,
  };
  yield { name: 'breast cancer', data: scaled(shipped('breast_cancer')), penalties: [1, 1000], gamma: 1 / 30 };
}

function* linearCases(): Generator<Case> {
  const { name, data } = guide();
  yield { name, data: scaled(data), penalties: [1, 100] };
  yield { name: 'like a census', data: census(), penalties: [1] };
  yield { name: 'breast cancer', data: scaled(shipped('breast_cancer')), penalties: [100] };
}

async function measure({ name, data, gamma }: Case, C: number) {
  const [ours, ...peers] = await contest(data, { kind: 'smo', C, gamma }, ['LIBSVM', 'scikit-learn']);
  const libsvm = named(peers, 'LIBSVM');
  const { ratio, worst } = lead(ours, libsvm);
  const [own = 0, ...others] = [ours, ...peers].map(({ answer }) => dualValue(data, answer, { C, gamma }));
  const row = {
    data: `${name}, ${shape(data.y.length, data.features)}`,
    C: whole(C),
    'our ms': figure(timeOf(ours)),
    'LIBSVM ×': figure(ratio),
    'fastest peer ×': `${figure(lead(ours, fastest(peers)).ratio)}, ${fastest(peers).solver}`,
    speed: verdict(worst >= 1),
    'our MB': megabytes(ours.bytes),
    'LIBSVM MB': megabytes(libsvm.bytes),
    memory: ours.bytes === null || libsvm.bytes === null ? '–' : verdict(ours.bytes <= libsvm.bytes),
    'our dual over theirs': (own / Math.max(...others) - 1).toExponential(0),
  };
  return { row, ratio, worst };
}

export async function* kernel() {
  for (const [title, cases] of Object.entries({ 'RBF kernel': rbfCases, 'linear kernel': linearCases })) {
    const results: Awaited<ReturnType<typeof measure>>[] = [];
    for (const each of cases()) for (const C of each.penalties) results.push(await measure(each, C));
    const mean = (key: 'ratio' | 'worst') => results.reduce((all, each) => all * each[key], 1) ** (1 / results.length);
    const rows = results.map(({ row }) => row);
    const summary = { data: 'geometric mean', 'LIBSVM ×': figure(mean('ratio')), speed: verdict(mean('worst') >= 2.5) };
    yield table(`SMO with the ${title}`, [...rows, summary]);
  }
}
