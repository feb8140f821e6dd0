// New problems to do by hand: a sheet of variants, its key, and the way into practice.
import { EXERCISE_RANGES, MOST_VARIANTS, practiceScene, sheetOf } from '../../homework/documents';
import type { DocumentOptions, Exercise, ExerciseOptions } from '../../homework/types';
import { unwrap } from '../../shared/answer';
import { plain } from '../../shared/arguments';
import { button, type Choice, create, labelled, select } from '../dom';
import type { Figure } from '../figure';
import { hasLinks, sharedPage } from '../files/sharing';
import { inSlices } from '../files/slices';
import { DocumentView } from './document-view';
import { solversFor } from './solvers';

const counts = (least: number, most: number): Choice[] =>
  Array.from({ length: most - least + 1 }, (_, k) => [`${least + k}`, `${least + k}`]);

/** What was last chosen, so that a key that is made later matches its sheet. */
const chosenIn = new WeakMap<Figure, string[]>();

export async function showExercises(figure: Figure): Promise<void> {
  const solvers = await solversFor(figure);
  const { say } = figure;
  const any: Choice = ['', say('Any')];
  const number = (value: number, min: number, max: number) =>
    create('input', {
      type: 'number',
      value: `${value}`,
      min: `${min}`,
      max: `${max}`,
      required: true,
      // On change, the press of a button that ends the typing would disable that button.
      oninput: update,
    });
  const kinds: Choice[] = [
    ['perceptron', say('Perceptron')],
    ['dual', say('Dual perceptron')],
    ['bound', say("Novikoff's bound")],
    ['svm', say('Hard-margin SVM')],
  ];
  const kind = select(kinds, 'perceptron', update);
  const points = select(counts(...EXERCISE_RANGES.points), '4', update);
  const updates = select([any, ...counts(...EXERCISE_RANGES.updates)], '', update);
  const support = select([any, ...counts(...EXERCISE_RANGES.supportVectors)], '', update);
  const seed = number(1, 0, 2 ** 32 - 1);
  const variants = number(1, 1, MOST_VARIANTS);
  const parts: Choice[] = [
    ['sheet', say('The problems')],
    ['key', say('Their solutions')],
  ];
  const part = select(parts, 'sheet', update);
  const controls = [kind, points, updates, support, seed, variants];
  for (const [k, control] of controls.entries()) control.value = chosenIn.get(figure)?.[k] ?? control.value;
  const updatesField = labelled('updates', say('Updates'), updates);
  const supportField = labelled('support', say('Support vectors'), support);
  const progress = create('progress', { hidden: true, ariaLabel: say('Exercises') });

  function request(): ExerciseOptions {
    if (!seed.validity.valid) throw new Error(say('A seed is a whole number from 0 to 4,294,967,295.'));
    const count = kind.value === 'svm' ? { supportVectors: support.value } : { updates: updates.value };
    const given = Object.entries(count).flatMap(([name, value]) => (value ? [[name, Number(value)]] : []));
    const chosen = {
      kind: kind.value as ExerciseOptions['kind'],
      seed: seed.valueAsNumber,
      points: Number(points.value),
    };
    return { ...chosen, ...Object.fromEntries(given) };
  }

  async function write(format: DocumentOptions['format'], signal: AbortSignal): Promise<string> {
    const wanted = part.value as 'sheet' | 'key';
    const site = hasLinks(figure) ? sharedPage(figure).href : null;
    const options = { ...request(), variants: variants.valueAsNumber, format, language: figure.language, site };
    try {
      const files = await inSlices(sheetOf(solvers, options, [wanted]), signal, (value) =>
        Object.assign(progress, { value, hidden: false }),
      );
      return files[wanted];
    } finally {
      progress.hidden = true;
    }
  }

  function practise(): void {
    const asked = request();
    figure.open(practiceScene(unwrap<Exercise>(solvers.exercise(plain(asked))), asked.kind));
    view.dialog.close();
  }

  function update(): Promise<void> {
    chosenIn.set(
      figure,
      controls.map(({ value }) => value),
    );
    updatesField.hidden = kind.value === 'svm';
    supportField.hidden = !updatesField.hidden;
    return view.show();
  }

  const name = () => `${kind.value}-${seed.value}-${part.value === 'key' ? 'key' : 'exercises'}`;
  const open = button(say('Practise variant 1'), () => view.dialog.attempt(practise), {
    className: 'primary',
    name: 'practise',
  });
  open.hidden = !figure.playground.showsControl('open');
  const view = new DocumentView(figure, say('Exercises'), { name, write }, open);
  const fields = [
    labelled('kind', say('Kind'), kind),
    labelled('points', say('Points'), points),
    updatesField,
    supportField,
    labelled('seed', say('Seed'), seed),
    labelled('variants', say('Variants'), variants),
    labelled('part', say('Show'), part),
  ];
  view.dialog.body.append(create('div', { className: 'row narrow' }, ...fields), progress, view.frame);
  kind.focus();
  await update();
}
