// In a bundler's output for a browser, where no file keeps its address and Node's modules do not compile.
import { browserMemory } from '../../pool/pool';
import { readPacked } from '../../shared/packed';
import type { Host } from './host';
import { startWebWorker } from './web-worker';

const addresses: Record<string, string> = {};

export const host: Host = {
  readWasm: () => readPacked('solvers.wasm'),
  async startThread(script, listeners) {
    addresses[script] ??= URL.createObjectURL(new Blob([await readPacked(script)], { type: 'text/javascript' }));
    return startWebWorker(addresses[script], listeners);
  },
  memory: async () => browserMemory(),
};
