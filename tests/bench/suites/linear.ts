// The linear soft margin, solved directly.
import { contest, costs, lead, type Outcome, type Solver } from '../contest';
import { type Data, noisySides } from '../data';
import { dualValue, primalValue } from '../objectives';
import { guide, shipped } from '../real-data';
import { shape, table, verdict } from '../report';

/** How many times as fast as each peer we aim to be. A peer with no goal is shown all the same. */
type Goals = Partial<Record<Solver, number | null>>;

const UNSCALED: Goals = { 'scikit-learn': 50, Clarabel: 3, LIBLINEAR: null };

async function measure(name: string, data: Data, C: number, goals: Goals) {
  const outcomes = await contest(data, { kind: 'soft-margin', C }, Object.keys(goals) as Solver[]);
  const [ours] = outcomes;
  const floor = dualValue(data, ours.answer, { C });
  const excess = ({ answer }: Outcome) => Math.abs(primalValue(data, answer, C) / floor - 1);
  const goalOf = (outcome: Outcome) => {
    if (outcome === ours) return `within 1e-9: ${verdict(excess(ours) <= 1e-9)}`;
    const goal = goals[outcome.solver];
    return goal ? `${goal}×: ${verdict(lead(ours, outcome).worst >= goal)}` : '';
  };
  const rows = outcomes.map((outcome) => ({
    ...costs(outcome, ours),
    'above the optimum by': excess(outcome).toExponential(0),
    goal: goalOf(outcome),
  }));
  return table(`Soft margin, ${name}, ${shape(data.y.length, data.features)}, C = ${C}`, rows);
}

export async function* linear() {
  const { name, data } = guide();
  yield measure('unscaled breast cancer', shipped('breast_cancer'), 1, UNSCALED);
  yield measure(`unscaled ${name}`, data, 1, UNSCALED);
  for (const C of [0.01, 1]) yield measure('a noisy plane', noisySides(100_000, 20), C, { LIBLINEAR: 1 });
}
