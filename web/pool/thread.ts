// The script that each worker of the pool runs. It works in turns, so that it hears at once of work that is dropped.
import { port } from '#port';
import { type Solvers, startSolvers } from '../shared/solvers';
import { nextTurn } from '../shared/turns';
import type { Range } from './lender';
import { LOAN_TIME, type Order, type Report } from './messages';

/** In ms. */
const TURN = 10;

const report = (message: Report) => port.postMessage(message);

interface Borrowed {
  work: number;
  copy: InstanceType<Solvers['BorrowedWork']>;
  loans: Range[];
}

let solvers: Solvers | undefined;
let borrowed: Borrowed | undefined;

async function repayLoans(own: Borrowed): Promise<void> {
  const { work, copy, loans } = own;
  let turnEnds = performance.now() + TURN;
  for (let loan = loans[0]; loan; loans.shift(), loan = loans[0]) {
    const began = performance.now();
    let part = loan.first;
    while (part < loan.last) {
      const isDone = copy.advance(part);
      if (isDone) part++;
      const now = performance.now();
      if (isDone && now > began + 2 * LOAN_TIME) break;
      if (now < turnEnds) continue;
      await nextTurn();
      if (own !== borrowed) return;
      turnEnds = performance.now() + TURN;
    }
    report({ work, outcomes: copy.takeOutcomes(), count: part - loan.first, milliseconds: performance.now() - began });
  }
}

async function obey(order: Order): Promise<void> {
  if ('wasm' in order) {
    solvers = startSolvers(order.wasm)();
    report('ready');
  } else if ('work' in order) {
    const { work, description } = order;
    borrowed?.copy.delete();
    borrowed = description && solvers && { work, copy: new solvers.BorrowedWork(description), loans: [] };
  } else if (borrowed?.loans.push(order.loan) === 1) await repayLoans(borrowed);
}

// Whatever went wrong, such as running out of memory, the lender does those parts itself. A page that has loaded this
// script is no worker, and its messages are its own.
if (!('document' in globalThis))
  port.addEventListener('message', ({ data }: MessageEvent<Order>) => obey(data).catch(() => report('failed')));
