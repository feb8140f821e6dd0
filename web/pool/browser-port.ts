// `#port` for a browser alone. A worker can then be a classic script, the only kind that a file: page may start.
export const port = globalThis as unknown as MessagePort;
