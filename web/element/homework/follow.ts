// Works out the fractions, or the start of practice, for the scene as it is now.
import { unwrap } from '../../shared/answer';
import type { Solvers } from '../../shared/solvers';
import type { Figure } from '../figure';
import { resumePractice } from './practice';
import { solversFor, subjectIn } from './solvers';

type Forms = { value: number; form: string }[];

function showFractions(figure: Figure, solvers: Solvers): void {
  const { engine, playground } = figure;
  try {
    const { margins, steps, parting } = unwrap<{ margins: Forms; steps: Forms; parting: number }>(
      solvers.screenForms(subjectIn(figure, solvers)),
    );
    for (const { value, form } of margins) engine.module.addForm(playground, true, value, form);
    for (const { value, form } of steps) engine.module.addForm(playground, false, value, form);
    engine.module.finishForms(playground, parting, '');
  } catch (error) {
    engine.module.finishForms(playground, 0, figure.say('These are decimals. {}', figure.explain(error)));
  }
}

export async function follow(figure: Figure): Promise<void> {
  const solvers = await solversFor(figure);
  const { exact, practice } = figure.sceneWithoutPoints().view ?? {};
  if (practice) resumePractice(figure, solvers);
  else if (exact) showFractions(figure, solvers);
  figure.refresh();
}
