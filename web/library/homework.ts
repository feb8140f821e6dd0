// The library's exact answers, working, checking and exercises.
import { sheetOf, workingOf } from '../homework/documents';
import { fieldsOf, subjectOf } from '../homework/subject';
import type { Attempt, ExactSettings, Homework, TypedUpdate } from '../homework/types';
import { findingsOn } from '../homework/verdict';
import { unwrap } from '../shared/answer';
import { plain } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import { english } from '../shared/phrase';
import type { Solvers } from '../shared/solvers';

const MOST_ITEMS = 10_000;

/** Names the algorithm that the other settings imply. */
function withLearner(given: ExactSettings | undefined, forSvm = false): ExactSettings {
  const settings = fieldsOf(given, 'settings');
  if (settings.algorithm !== undefined) return settings;
  const { C, kernel } = settings;
  if (C !== undefined || (forSvm && kernel)) return { ...settings, algorithm: 'smo', C: C ?? 'Infinity' };
  return { ...settings, algorithm: forSvm ? 'svm' : kernel ? 'dual' : 'perceptron' };
}

function itemsOf<Item>(list: unknown, name: string): Item[] {
  const { length } = Object(list);
  if (Number.isInteger(length) && length <= MOST_ITEMS) return Array.from(list as ArrayLike<Item>);
  throw new NovikoffError('option', `${name} must be a number, text, or a list of up to 10,000 of them.`);
}

/** The module reads every part of an answer as a student would type it. */
function textOf(part: unknown, name: string): string {
  if (part === undefined) return '';
  return typeof part === 'number' || typeof part === 'string' ? String(part) : itemsOf(part, name).join(', ');
}

function lineOf(update: TypedUpdate): string {
  const { point, w, alpha, b } = fieldsOf(update, 'An update');
  return `x${Number(point) + 1} ${textOf(w ?? alpha, 'w')} ${textOf(b, 'b')}`;
}

function typedOf({ updates, partial, ...parts }: Attempt): object {
  const typed = Object.entries(parts).map(([name, part]) => [name, textOf(part, name)]);
  const table = typeof updates === 'object' ? itemsOf<TypedUpdate>(updates, 'updates').map(lineOf).join('\n') : updates;
  // A table of no lines is an answer too: that the start needs no update.
  return { ...Object.fromEntries(typed), updates: table === '' ? '\n' : plain(table), partial: plain(partial) };
}

export function homework(solvers: () => Solvers): Homework {
  return {
    exact: (data, settings) => unwrap(solvers().exact(subjectOf(solvers(), data, withLearner(settings)))),
    working(data, settings, options) {
      const { split, ...rest } = fieldsOf(options, 'options');
      return workingOf(solvers(), subjectOf(solvers(), data, withLearner(settings), split), data, rest);
    },
    verify(data, given, settings) {
      const attempt = fieldsOf(given, 'The answer');
      const has = (...parts: (keyof Attempt)[]) => parts.some((part) => attempt[part] !== undefined);
      const forSvm = has('w', 'b', 'alpha', 'margin') && !has('updates', 'mistakes');
      const subject = subjectOf(solvers(), data, withLearner(settings, forSvm));
      const { correct, faults } = findingsOn(solvers(), subject, typedOf(attempt), english);
      return { correct, faults };
    },
    exercise: (options) => unwrap(solvers().exercise(plain(options))),
    exerciseSheet(options) {
      const work = sheetOf(solvers(), fieldsOf(options, 'options'), ['sheet', 'key']);
      for (;;) {
        const { done, value } = work.next();
        if (done) return value;
      }
    },
  };
}
