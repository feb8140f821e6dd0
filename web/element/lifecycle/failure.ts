// Why a playground did not start, in the reader's language, with a way to try again.
import { OutOfMemory } from '../../shared/memory';
import { type Cause, FAILURE_WORDS } from '../../site/failure-words';
import { button, create } from '../dom';
import type { Language } from '../language/language';

/** The browser lacks something. */
export class Unsupported extends Error {
  constructor(readonly lack: 'old' | 'webGl') {
    super(FAILURE_WORDS.en[lack]);
  }
}

function causeOf(error: Error): Cause {
  if (error instanceof Unsupported) return error.lack;
  return error instanceof OutOfMemory ? 'memory' : 'network';
}

export function failureNotice(error: Error, language: Language, retry: () => void): HTMLElement {
  const words = FAILURE_WORDS[language];
  const cause = causeOf(error);
  return create(
    'div',
    { className: 'failure sheet stack', lang: language },
    create('p', { role: 'alert' }, [words.failed, words[cause]].join(' ')),
    cause === 'network' && create('p', { className: 'hint', lang: 'en' }, error.message),
    cause !== 'old' && button(words.retry, retry, { className: 'primary' }),
  );
}
