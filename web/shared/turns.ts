/** A browser delays a timer by 4 ms, and a message not at all. */
function afterMessage(resume: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    resume();
  };
  port2.postMessage(undefined);
}

/** Lets this thread see to its other events. */
export const nextTurn = () => new Promise<void>((resume) => (globalThis.setImmediate ?? afterMessage)(resume));
