// The script that a worker runs. Its calls take turns, so a short one does not wait for a long one.
import { port } from '#port';
import { NovikoffError } from '../../shared/error';
import { loadInTurns } from '../methods';
import { LOADING, type Reply, type Request } from './messages';

type Methods = Record<string, (...args: unknown[]) => Promise<unknown>>;

const reply = (message: Reply) => port.postMessage(message);
const running = new Map<number, AbortController>();
const methods = loadInTurns() as unknown as Promise<Methods>;

async function answer(call: number, work: () => Promise<unknown>): Promise<void> {
  try {
    reply({ call, value: await work() });
  } catch (error) {
    const code = error instanceof NovikoffError ? error.code : undefined;
    reply({ call, error: { code, message: error instanceof Error ? error.message : String(error) } });
  } finally {
    running.delete(call);
  }
}

port.addEventListener('message', ({ data: request }: MessageEvent<Request>) => {
  const { call } = request;
  if ('abort' in request) return running.get(call)?.abort();
  const { method, args, wantsProgress } = request;
  const controller = new AbortController();
  running.set(call, controller);
  const onProgress = (...progress: [number]) => reply({ call, progress });
  // After every argument that a method takes, so that none mistakes them for its options.
  const controls = { signal: controller.signal, ...(wantsProgress && { onProgress }) };
  const padded = [args[0], args[1], args[2], controls];
  return void answer(call, async () => (await methods)[method]?.(...padded));
});

await answer(LOADING, async () => Object.keys(await methods));
