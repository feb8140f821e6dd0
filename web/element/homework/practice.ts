// Takes the student's answers to the exact solvers, and their verdicts to the card and to the page's listeners.
import type { Question } from '../../formats/scene/types';
import type { Subject } from '../../homework/subject';
import { type Findings, findingsOn } from '../../homework/verdict';
import { unwrap } from '../../shared/answer';
import type { Solvers } from '../../shared/solvers';
import { Dialog } from '../dialogs/dialog';
import { button, create, labelled } from '../dom';
import type { Figure } from '../figure';
import type { AnswerDetail } from '../types';
import { keepProgress, keptProgress, type Progress } from './progress';
import { solversFor, subjectIn } from './solvers';

type Typed = Record<string, string>;

/** A student's work on one problem, until the scene changes or practice ends. */
class Practice {
  readonly progress: Progress = { updates: '', finished: false, table: '' };
  #kept = false;

  constructor(
    private readonly figure: Figure,
    private readonly solvers: Solvers,
    private readonly subject: Subject,
    readonly revision: number,
  ) {}

  record(change: Partial<Progress>): void {
    Object.assign(this.progress, change);
    this.#kept = Boolean(this.figure.autosave);
    if (this.#kept) keepProgress(this.subject, this.progress);
  }

  /** Takes up where this problem stood before the page was loaded. */
  restore(): void {
    const kept = this.figure.autosave && keptProgress(this.subject);
    if (kept) this.record(kept);
  }

  forget(): void {
    if (this.#kept) keepProgress(this.subject);
    this.#kept = false;
  }

  get #card(): { question: Question; typed: Typed } {
    return this.figure.engine.module.typedAnswer(this.figure.playground);
  }

  get #ending(): string {
    return this.figure.say('No point is a mistake now, so the run has ended.');
  }

  #check(answer: object): Findings {
    return findingsOn(this.solvers, this.subject, answer, this.figure.wording.translate);
  }

  #show(findings: Partial<Findings>, feedback: string): void {
    const { engine, playground } = this.figure;
    const point = findings.faults?.find((fault) => fault.point !== undefined)?.point;
    engine.module.showVerdict(playground, {
      weights: '',
      steps: 0,
      ...findings,
      point,
      feedback,
      finished: this.progress.finished && this.#card.question === 'steps',
    });
    this.figure.refresh();
  }

  /** Where the student stands, with no verdict. */
  #standing(): Partial<Findings> {
    return this.#card.question === 'steps' ? this.#check({ updates: this.progress.updates, partial: true }) : {};
  }

  /** What cannot be read or checked is told in the card. It is no answer, and loses nothing. */
  attempt(task: () => void): void {
    try {
      task();
    } catch (error) {
      let standing = {};
      try {
        standing = this.#standing();
      } catch {
        // The problem itself is refused, which is what is told.
      }
      this.#show({ ...standing, correct: false }, this.figure.explain(error));
    }
  }

  /** A question that has no answer is refused before the student spends time on it. */
  resume(): void {
    const { question } = this.#card;
    unwrap(this.solvers.solution(this.subject, { question }));
    const ended = this.progress.finished && question === 'steps';
    this.#show({ ...this.#standing(), ...(ended && { correct: true }) }, ended ? this.#ending : '');
  }

  #tell(findings: Findings, praise: string, revealed: boolean): void {
    const { correct, faults, steps } = findings;
    const said = faults.map(({ message }) => message).join('\n');
    this.#show(findings, correct ? praise : said);
    const { question } = this.#card;
    const finished = correct && (question !== 'steps' || this.progress.finished);
    const detail: AnswerDetail = { question, correct, faults, revealed, steps, finished };
    this.figure.root.host.dispatchEvent(new CustomEvent('answer', { detail }));
  }

  #answerStep(typed: Typed, revealed: boolean): void {
    const { say, engine, playground } = this.figure;
    if (!typed.point?.trim()) throw new Error(say('Choose the point first: click it on the plot, or type its number.'));
    const findings = this.#check({ ...typed, updates: this.progress.updates, partial: true });
    this.record({ updates: findings.updates });
    if (findings.correct) engine.module.setAnswer(playground, {});
    const { steps } = findings;
    this.#tell(
      findings,
      revealed
        ? say(
            'Update {} is on {}.',
            steps,
            typed.point.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'.charAt(Number(digit))),
          )
        : say('Update {} is right.', steps),
      revealed,
    );
  }

  /** The student says that no point is a mistake any more. */
  finish(revealed = false): void {
    const findings = this.#check({ updates: `${this.progress.updates}\n` });
    this.record({ finished: findings.correct });
    this.#tell(findings, this.#ending, revealed);
  }

  check(): void {
    const { question, typed } = this.#card;
    if (question === 'steps') this.#answerStep(typed, false);
    else this.#tell(this.#check(typed), this.figure.say('That is right.'), false);
  }

  checkTable(table: string): void {
    const findings = this.#check({ updates: `${table}\n` });
    const [fault] = findings.faults;
    if (fault && fault.point === undefined && findings.steps > 0)
      fault.message = this.figure.say('Every line is right. {}', fault.message);
    this.#tell(findings, this.figure.say('Every line is right, and the run ends there.'), false);
  }

  reveal(): void {
    const { say, engine, playground } = this.figure;
    const { question } = this.#card;
    const right = unwrap<Typed>(this.solvers.solution(this.subject, { question, updates: this.progress.updates }));
    if (question === 'steps') {
      if (right.point) this.#answerStep(right, true);
      else this.finish(true);
    } else if (question === 'table') {
      this.#tell(this.#check({ ...right, partial: true }), say('The updates are:\n{}', right.updates ?? ''), true);
    } else {
      engine.module.setAnswer(playground, right);
      this.#tell(this.#check(right), say('This is the answer. “Show the working”, under Homework, leads to it.'), true);
    }
  }
}

const practices = new WeakMap<Figure, Practice>();

function practiceOf(figure: Figure, solvers: Solvers): Practice {
  const revision = figure.homeworkRevision;
  const last = practices.get(figure);
  if (last?.revision === revision) return last;
  const practice = new Practice(figure, solvers, subjectIn(figure, solvers), revision);
  practices.set(figure, practice);
  if (last) {
    last.forget();
    // A typed table outlasts a change of the scene, since the scene may have been the mistake.
    if (last.progress.table) practice.record({ table: last.progress.table });
  } else {
    practice.restore();
    figure.listen(({ practice: asked }) => asked || practices.get(figure)?.forget());
  }
  return practice;
}

export function resumePractice(figure: Figure, solvers: Solvers): void {
  const practice = practiceOf(figure, solvers);
  practice.attempt(() => practice.resume());
}

function askForTable(figure: Figure, solvers: Solvers): void {
  const { say } = figure;
  const dual = figure.state.algorithm === 'dual';
  const practice = practiceOf(figure, solvers);
  const field = create('textarea', {
    rows: 10,
    spellcheck: false,
    value: practice.progress.table,
    placeholder: dual ? 'x2  (0, 1, 0)  1\nx3  (0, 1, 1)  0' : 'x2  (1, 1/2)  1\nx3  (0, -1/2)  0',
    oninput: () => practice.record({ table: field.value }),
  });
  const check = () => {
    practiceOf(figure, solvers).checkTable(field.value);
    dialog.close();
  };
  const dialog = new Dialog(
    figure,
    say('Your update table'),
    say('Close'),
    button(say('Check'), () => dialog.attempt(check), { className: 'primary', name: 'check' }),
  );
  const label = dual
    ? say('One line for each update: the point, then α, then b')
    : say('One line for each update: the point, then w, then b');
  dialog.body.append(labelled('table', label, field));
  field.focus();
}

/** `request` is the name of one of the card's buttons. */
export async function answer(figure: Figure, request: string): Promise<void> {
  const solvers = await solversFor(figure);
  await figure.homework;
  if (request === 'practice.edit') return askForTable(figure, solvers);
  const practice = practiceOf(figure, solvers);
  practice.attempt(() => {
    if (request === 'practice.done') practice.finish();
    else if (request === 'practice.reveal') practice.reveal();
    else practice.check();
  });
}
