// Lends a playground's long work to the pool of workers, which every playground on a page shares.
import type { Lender } from '../../pool/lender';
import { browserMemory, Pool, USUAL_THREADS } from '../../pool/pool';
import { unlessOutOfMemory } from '../../shared/memory';
import type { Figure } from '../figure';
import { asset, site } from '../lifecycle/assets';
import { fetchDeferred, hasDeferred } from '../lifecycle/deferred';

const SCRIPT = 'pool-thread.js';
const THREADS = Math.min(navigator.hardwareConcurrency ?? 1, USUAL_THREADS);

const attendants = new Set<() => void>();

let carried: string | undefined;

async function scriptAddress(): Promise<URL | string> {
  if (site) return new URL(SCRIPT, site.engine);
  carried ??= URL.createObjectURL(new Blob([await asset(SCRIPT)], { type: 'text/javascript' }));
  return carried;
}

const pool = new Pool({
  async start(onReport) {
    const worker = new Worker(await scriptAddress());
    worker.onmessage = ({ data }) => onReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onReport('failed');
    };
    return { send: (order, transfer = []) => worker.postMessage(order, transfer), end: () => worker.terminate() };
  },
  wasm: () => asset('solvers.wasm'),
  memory: browserMemory(),
  largestData: 2 ** 24, // copying any more would hold up the page
  ownerIsSlow: true,
  onNews() {
    for (const attend of attendants) attend();
  },
});

export async function lendWork(figure: Figure): Promise<void> {
  // A browser starts no worker from another origin's script, and a sandboxed page has no origin at all.
  if (THREADS < 2 || (site && site.root.origin !== window.origin)) return;
  await fetchDeferred();
  if (!hasDeferred() || figure.signal.aborted) return;

  const { module, playground } = figure.engine;
  let lender: Lender | undefined;
  let timer = 0;
  const nextLender = (): Lender | undefined => {
    const ticket = module.lendingTicket(playground);
    return ticket === 0 ? undefined : (request) => module.lending(playground, { ...request, ticket });
  };
  const attend = () =>
    unlessOutOfMemory(() => {
      if (figure.signal.aborted) return;
      lender ??= nextLender();
      if (lender && !pool.attend(lender, THREADS)) lender = undefined;
    });

  attendants.add(attend);
  figure.listen(({ hasPartsToSpare, pressed }) => {
    if (timer || (!lender && (!hasPartsToSpare || pressed))) return;
    // In a task of its own, apart from the frame's.
    timer = window.setTimeout(() => {
      timer = 0;
      attend();
    });
  });
  figure.signal.addEventListener('abort', () => {
    attendants.delete(attend);
    if (lender) pool.release(lender);
  });
}
