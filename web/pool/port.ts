// How a worker's script talks to the thread that started it, in Node or in a browser.
const inNode = globalThis.process?.versions?.node !== undefined;

export const port = (inNode ? (await import('node:worker_threads')).parentPort : globalThis) as unknown as MessagePort;
