// The library's exact answers, working, checking and exercises.
import * as v from 'valibot';
import { sheetOf, workingOf } from '../homework/documents';
import { fieldsOf, subjectOf } from '../homework/subject';
import type { Attempt, ExactSettings, Homework, SheetOptions, TypedUpdate } from '../homework/types';
import { findingsOn } from '../homework/verdict';
import { unwrap } from '../shared/answer';
import { plain } from '../shared/arguments';
import { NovikoffError } from '../shared/error';
import { english } from '../shared/phrase';
import { checkArgument, listOf, record, text } from '../shared/schema';
import type { Solvers } from '../shared/solvers';
import { stoppedTooSoon, type Work } from './work';

const MOST_ITEMS = 10_000;
const NAMES = v.partial(record({ featureNames: listOf(text), classes: record({ positive: text, negative: text }) }));

/** Names the algorithm that the other settings imply. */
function withLearner(given: ExactSettings | undefined, forSvm = false): ExactSettings {
  const settings = fieldsOf(given, 'settings');
  if (settings.algorithm !== undefined) return settings;
  const { C, kernel, threshold } = settings;
  if (threshold !== undefined) return { ...settings, algorithm: 'margin-perceptron' };
  if (C !== undefined || (forSvm && kernel)) return { ...settings, algorithm: 'smo', C: C ?? 'Infinity' };
  return { ...settings, algorithm: forSvm ? 'svm' : kernel ? 'dual' : 'perceptron' };
}

const isTyped = (value: unknown) => typeof value === 'number' || typeof value === 'string';

/** Undefined unless it is a list of a sensible length. */
function itemsOf(list: unknown): unknown[] | undefined {
  const { length } = Object(list);
  return Number.isInteger(length) && length <= MOST_ITEMS ? Array.from(list as ArrayLike<unknown>) : undefined;
}

/** The module reads every part of an answer as a student would type it. */
function textOf(part: unknown, name: string): string {
  if (part === undefined) return '';
  const items = isTyped(part) ? [part] : itemsOf(part);
  if (items?.every(isTyped)) return items.join(', ');
  throw new NovikoffError('option', `${name} must be a number, text, or a list of up to 10,000 of them.`);
}

function lineOf(update: unknown): string {
  const { point, w, alpha, b } = fieldsOf(update as TypedUpdate, 'An update');
  if (typeof point !== 'number') throw new NovikoffError('option', "An update's point must be its index, from 0.");
  return `x${point + 1} ${textOf(w ?? alpha, 'w')} ${textOf(b, 'b')}`;
}

function typedOf({ updates, partial, ...parts }: Attempt): object {
  const typed = Object.entries(parts).map(([name, part]) => [name, textOf(part, name)]);
  const table = (typeof updates === 'object' ? itemsOf(updates)?.map(lineOf).join('\n') : undefined) ?? updates;
  // A table of no lines is an answer too: that the start needs no update.
  return { ...Object.fromEntries(typed), updates: table === '' ? '\n' : plain(table), partial: plain(partial) };
}

export function homework(solvers: () => Solvers): Omit<Homework, 'exerciseSheet'> {
  return {
    exact: (data, settings) => unwrap(solvers().exact(subjectOf(solvers(), data, withLearner(settings)))),
    working(data, settings, options) {
      const { split, ...rest } = fieldsOf(options, 'options');
      const subject = subjectOf(solvers(), data, withLearner(settings), split);
      checkArgument(NAMES, data, 'data');
      return workingOf(solvers(), subject, data, rest);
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
  };
}

export const exerciseSheet = (solvers: () => Solvers) =>
  function* (options?: SheetOptions): Work<ReturnType<Homework['exerciseSheet']>> {
    const { onProgress: _onProgress, timeLimit: _timeLimit, ...rest } = fieldsOf(options, 'options');
    for (const work = sheetOf(solvers(), rest, ['sheet', 'key']); ; ) {
      const { done, value } = work.next();
      if (done) return value;
      if ((yield { share: value, isMilestone: true }) && value < 1) throw stoppedTooSoon();
    }
  };
