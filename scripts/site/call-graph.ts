// Which of a module's functions can be reached without going through some others.

export interface WasmFunction {
  /** As Binaryen writes it. */
  id: string;
  name: string;
  /** In instructions. */
  size: number;
  /** It is exported, or is in the table, so that anything might call it. */
  isEntry: boolean;
  calls: WasmFunction[];
}

/** From what `wasm-opt --nm --print-call-graph` prints. */
export function readCallGraph(text: string): WasmFunction[] {
  const all = new Map<string, WasmFunction>();
  for (const [, id = '', size] of text.matchAll(/^ +(\S+) : (\d+)$/gm)) {
    const name = id.replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    all.set(id, { id, name, size: Number(size), isEntry: false, calls: [] });
  }
  for (const [, id = '', rest = ''] of text.matchAll(/^ {2}"(\S+)" (.*)$/gm)) {
    const [own, callee] = [all.get(id), all.get(/^-> "(\S+)"/.exec(rest)?.[1] ?? '')];
    if (own && callee) own.calls.push(callee);
    else if (own && /rounded|gray/.test(rest)) own.isEntry = true;
  }
  return [...all.values()];
}

/** The later parts of a coroutine are called through the table, but only once the coroutine itself has been. */
export function reachedWithout(all: WasmFunction[], isBarred: (each: WasmFunction) => boolean): Set<WasmFunction> {
  const byName = new Map(all.map((each) => [each.name, each]));
  const later = new Map(all.map((each) => [each, byName.get(`${each.name} (.resume)`)]));
  const resumed = new Set(later.values());
  const reached = new Set(all.filter((each) => each.isEntry && !resumed.has(each) && !isBarred(each)));
  for (const each of reached) {
    for (const next of [...each.calls, later.get(each)]) if (next && !isBarred(next)) reached.add(next);
  }
  return reached;
}
