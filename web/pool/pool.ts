// Workers that take parts of long work off the thread that owns it. That thread goes on with its slices and never waits
// for them, so a worker that is forbidden, slow to load or dead costs only the time that it would have saved.
import type { Lender, Range, Standing } from './lender';
import { LOAN_TIME, type Order, type Report } from './messages';

export interface PoolThread {
  send(order: Order, transfer?: ArrayBuffer[]): void;
  end(): void;
}

/** What differs between the page and the library. */
export interface Host {
  /** Starts a thread that runs thread.ts. It may throw. */
  start(onReport: (report: Report) => void): Promise<PoolThread>;
  /** The bytes of `solvers.wasm`. */
  wasm(): Promise<Uint8Array | ArrayBuffer>;
  /** In bytes: what the workers may hold between them, and the largest data that is copied to one. */
  memory: number;
  largestData: number;
  /** The owner has only a share of its thread, so a worker with nothing else to do should race it for its own part. */
  ownerIsSlow: boolean;
  /** A worker has reported, so `attend` has something to do. */
  onNews?(): void;
}

interface Member {
  thread?: PoolThread;
  ready: boolean;
  /** The work that it has a copy of. */
  work?: number;
  loans: Range[];
  /** How many parts it is likely to do in LOAN_TIME. */
  pace: number;
}

interface Engagement {
  work: number;
  lender: Lender;
  since: number;
  doneBefore?: number;
}

/** There is seldom a gain from more threads than this, and each costs memory. */
export const USUAL_THREADS = 8;
export const MOST_THREADS = 256;
/** In ms: how long work runs alone, how much of it must seem to be left for each worker, and how long one is kept idle. */
const [HEAD_START, WORTH_A_WORKER, IDLE_LIFE] = [25, 100, 5000];

/** A quarter of the device's, where a browser tells it. */
export const browserMemory = () => (((navigator as { deviceMemory?: number }).deviceMemory ?? 4) / 4) * 2 ** 30;

/** The data as it is sent, read, cut into folds, filled, scaled and cut into problems; the kernel's cache; the code. */
const footprint = ({ points, features }: Standing) =>
  6 * 8 * points * features + Math.min(8 * points ** 2, 2 ** 27) + 2 ** 25;

export class Pool {
  #members: Member[] = [];
  #inbox: [Member, Report][] = [];
  #engagement: Engagement | undefined;
  #works = 0;
  /** After one failure no more are started, since a host that forbids one forbids them all. */
  #hasFailed = false;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Host) {}

  /** Some worker has parts, or is on its way to having them. */
  get busy(): boolean {
    return this.#engagement !== undefined && this.#members.length > 0;
  }

  /**
   * The owner calls this between its slices. `threads` counts its own. The pool serves one lender until that one's work is
   * over, and any other does without meanwhile. False once this lender's work is over.
   */
  attend(lender: Lender, threads: number): boolean {
    if (this.#engagement?.lender === lender) this.#readInbox(this.#engagement);
    const standing = lender({});
    if (!standing) {
      this.release(lender);
      return false;
    }
    if (!this.#engagement && standing.spare > 0) this.#engage(lender);
    if (this.#engagement?.lender === lender) this.#share(this.#engagement, standing, threads);
    return true;
  }

  /** The lender's work is over, and it may no longer be called. */
  release(lender: Lender): void {
    if (this.#engagement?.lender !== lender) return;
    this.#engagement = undefined;
    for (const member of this.#members) {
      if (member.work !== undefined) member.thread?.send({ work: member.work });
      Object.assign(member, { work: undefined, loans: [], pace: 0 });
    }
    if (this.#members.length === 0) return;
    // WebAssembly gives back no memory until its thread ends.
    this.#idleTimer = setTimeout(() => this.#keep(0), IDLE_LIFE);
    this.#idleTimer.unref?.();
  }

  #engage(lender: Lender): void {
    clearTimeout(this.#idleTimer);
    this.#engagement = { work: ++this.#works, lender, since: performance.now() };
    // Work that was stopped and has gone on may have parts that are still marked as lent.
    lender({ recall: { first: 0, last: 2 ** 31 - 1 } });
  }

  #keep(count: number): void {
    for (const member of this.#members.splice(count)) member.thread?.end();
    if (count === 0) this.#inbox = [];
  }

  #readInbox({ work, lender }: Engagement): void {
    for (const [member, report] of this.#inbox.splice(0)) {
      if (!this.#members.includes(member)) continue;
      if (report === 'ready') member.ready = true;
      else if (report === 'failed') {
        this.#hasFailed = true;
        this.#members = this.#members.filter((other) => other !== member);
        member.thread?.end();
        for (const loan of member.loans) lender({ recall: loan });
      } else if (report.work === work) {
        lender({ accept: report.outcomes, recall: member.loans.shift() });
        member.pace = (report.count * LOAN_TIME) / Math.max(report.milliseconds, 1);
      }
    }
  }

  #share(engagement: Engagement, standing: Standing, threads: number): void {
    const { memory, largestData, ownerIsSlow } = this.host;
    const { done, spare, points, features } = standing;
    const most =
      8 * points * features > largestData ? 0 : Math.min(threads - 1, Math.floor(memory / footprint(standing)));
    this.#keep(most);
    engagement.doneBefore ??= done;
    const elapsed = performance.now() - engagement.since;
    if (elapsed < HEAD_START) return;

    // One worker is started or sent the data at a time, so that no call takes long.
    const onOffer = spare + (ownerIsSlow ? 1 : 0);
    const timeLeft = (onOffer * elapsed) / (done - engagement.doneBefore + 1);
    const waiting = this.#members.filter(({ loans }) => loans.length === 0).length;
    const isWorthOneMore = timeLeft >= WORTH_A_WORKER * (waiting + 1) && onOffer > waiting;
    const newcomer = this.#members.find(({ ready, work }) => ready && work !== engagement.work);
    if (newcomer && onOffer > 0) this.#brief(newcomer, engagement);
    else if (isWorthOneMore && this.#members.length < most && !this.#hasFailed) this.#recruit();
    this.#lend(engagement, spare);
  }

  #recruit(): void {
    const member: Member = { ready: false, loans: [], pace: 0 };
    const onReport = (report: Report) => {
      this.#inbox.push([member, report]);
      this.host.onNews?.();
    };
    const start = async () => {
      member.thread = await this.host.start(onReport);
      if (!this.#members.includes(member)) member.thread.end();
      else member.thread.send({ wasm: await this.host.wasm() });
    };
    this.#members.push(member);
    start().catch(() => onReport('failed'));
  }

  #brief(member: Member, { work, lender }: Engagement): void {
    const description = lender({ describe: true })?.description;
    if (!description) return;
    member.thread?.send({ work, description }, [description.buffer]);
    member.work = work;
  }

  /** Each worker has a loan, and a second in hand while there is plenty left. Loans shrink towards the end. */
  #lend({ work, lender }: Engagement, spareAtFirst: number): void {
    const threads = this.#members.length + 1;
    let spare = spareAtFirst;
    for (const held of [0, 1]) {
      for (const member of this.#members) {
        if (member.work !== work || member.loans.length !== held) continue;
        if (held > 0 && (spare <= threads || member.pace === 0)) continue;
        const lend = Math.max(1, Math.floor(Math.min(member.pace, spare / (4 * threads))));
        const standing = lender({ lend, evenOwn: this.host.ownerIsSlow });
        const loan = standing?.lent;
        if (!loan || loan.first >= loan.last) return;
        spare = standing.spare;
        member.loans.push(loan);
        member.thread?.send({ loan });
      }
    }
  }
}
