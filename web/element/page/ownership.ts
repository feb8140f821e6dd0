// What the open pages tell each other, through locks that the browser frees when a page goes: which page may write to
// a work, and which works are on a screen. Over plain HTTP there are no locks, and nothing is known.
import { newId } from './work';

const OWNED = 'novikoff.owned';
const SHOWN = 'novikoff.shown';

export class Ownership {
  readonly #page = newId();
  readonly #held = new Map<string, { granted: Promise<boolean>; free: () => void }>();
  #shownLock = '';

  /** Everything is given up when `signal` aborts. */
  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      for (const name of this.#held.keys()) this.#free(name);
    });
  }

  /** True if this page, and no other, may now write to the work. */
  claim(id: string): Promise<boolean> {
    return this.#hold(`${OWNED} ${id}`);
  }

  release(id: string): void {
    this.#free(`${OWNED} ${id}`);
  }

  /** Says which work this page has on its screen. */
  show(id: string | undefined): void {
    const name = id === undefined ? '' : `${SHOWN} ${this.#page} ${id}`;
    if (name === this.#shownLock) return;
    this.#free(this.#shownLock);
    this.#shownLock = name;
    if (name) this.#hold(name, { ifAvailable: false });
  }

  /** The ids of the works that other pages show. Undefined if that cannot be known. */
  async shownElsewhere(): Promise<string[] | undefined> {
    const locks = await navigator.locks?.query().catch(() => undefined);
    return locks?.held?.flatMap(({ name = '' }) => {
      const [kind, page, id] = name.split(' ');
      return kind === SHOWN && page !== this.#page && id ? [id] : [];
    });
  }

  #hold(name: string, options: LockOptions = { ifAvailable: true }): Promise<boolean> {
    const known = this.#held.get(name);
    if (known || !navigator.locks) return known?.granted ?? Promise.resolve(false);
    let free = () => {};
    const freed = new Promise<void>((resolve) => {
      free = resolve;
    });
    const granted = new Promise<boolean>((answer) => {
      const hold = (lock: Lock | null) => {
        answer(lock !== null);
        return lock && freed;
      };
      navigator.locks.request(name, options, hold).catch(() => answer(false));
    });
    this.#held.set(name, { granted, free });
    granted.then((ours) => ours || this.#free(name));
    return granted;
  }

  #free(name: string): void {
    this.#held.get(name)?.free();
    this.#held.delete(name);
  }
}
