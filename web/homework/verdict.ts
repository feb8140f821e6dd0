// The module's check of an answer, in any language.

import { unwrap } from '../shared/answer';
import { Phrase, type Translate } from '../shared/phrase';
import type { Solvers } from '../shared/solvers';
import type { Plane } from '../shared/types';
import type { Subject } from './subject';
import type { Fault, Verdict } from './types';

/** What is known of a table's right lines, and the plane to draw. */
export interface Findings extends Verdict {
  plane?: Plane;
  updates: string;
  steps: number;
  weights: string;
}

type Found = Omit<Findings, 'correct' | 'faults'> & {
  faults: (Omit<Fault, 'message'> & { pattern: string; arguments: string[] })[];
};

/** `typed` has each part of the answer as text. */
export function findingsOn(solvers: Solvers, subject: Subject, typed: object, translate: Translate): Findings {
  const found = unwrap<Found>(solvers.verify(subject, typed));
  const faults = found.faults.map(({ code, pattern, arguments: parts, ...place }) => ({
    code,
    message: new Phrase(pattern, parts).in(translate),
    ...place,
  }));
  return { ...found, correct: faults.length === 0, faults };
}
